# Paths, descends into computed fields, bare items and constants.

- name: a-delimited-cell-becomes-vertices
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: film, identity: [title]}
            - {name: genre, identity: [label]}
        edge_config:
          edges:
            - {source: film, target: genre, relation: is}
    resources:
      - name: r
        pipeline:
          - {call: {module: graflo.text, foo: split, input: genres, params: {sep: "|"}, spread: false}}
          - vertex: film
          - {key: genres, pipeline: [{vertex: genre}]}
  resource: r
  records:
    - in: {title: Heat, genres: "Crime|Drama"}
      edges: [{relation: is, source: {type: film, key: {title: Heat}}, target: {type: genre, key: {label: Crime}}, properties: {}},
        {relation: is, source: {type: film, key: {title: Heat}}, target: {type: genre, key: {label: Drama}}, properties: {}}]
    - in: {title: Up}
      vertices: [{type: film, properties: {title: Up}}]
    - in: {title: Up, genres: 7}
      failures: 1
      vertices: [{type: film, properties: {title: Up}}]

- name: a-descend-does-not-see-a-transform-below-it
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: film, identity: [title]}
            - {name: genre, identity: [label]}
    resources:
      - name: r
        pipeline:
          - {key: genres, pipeline: [{vertex: genre}]}
          - {call: {module: graflo.text, foo: split, input: genres, params: {sep: "|"}, spread: false}}
  resource: r
  records:
    - in: {genres: "Crime|Drama"}
      vertices: [{type: genre, properties: {label: "Crime|Drama"}}]

- name: a-descend-follows-a-rename-and-still-finds-the-old-name
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: film, identity: [title]}
            - {name: genre, identity: [label]}
    resources:
      - name: r
        infer_edges: false
        pipeline:
          - rename: {a: b}
          - {key: a, pipeline: [{vertex: film}]}
          - {key: b, pipeline: [{vertex: genre}]}
  resource: r
  records:
    - in: {a: [x]}
      vertices: [{type: film, properties: {title: x}},
        {type: genre, properties: {label: x}}]

- name: a-bare-item-fills-only-the-step-that-can-mean-it
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: film, identity: [title]}
            - {name: genre, identity: [label]}
    resources:
      - name: r
        pipeline:
          - {key: genres, pipeline: [{vertex: genre}, {vertex: film, from: {title: ../name}}]}
          - {key: either, pipeline: [{vertex: genre}, {vertex: film}]}
  resource: r
  records:
    - in: {name: Heat, genres: [Crime, {label: Drama}, [Noir], ""], either: [x]}
      vertices: [{type: film, properties: {title: Heat}},
        {type: genre, properties: {label: Crime}},
        {type: genre, properties: {label: Drama}}]
    - in: {genres: [Crime]}
      vertices: [{type: genre, properties: {label: Crime}}]

- name: a-field-with-the-name-of-a-path-wins
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: user, properties: [login, tag, mail], identity: [login]}
    resources:
      - name: r
        pipeline:
          - {vertex: user, from: {login: actor.login, tag: "tags[1].name", mail: "$.actor['e.mail']"}}
  resource: r
  records:
    - in: {actor: {login: ann, e.mail: a}, tags: [{name: x}, {name: z}]}
      vertices: [{type: user, properties: {login: ann, tag: z, mail: a}}]
    - in: {actor.login: bo, actor: {login: ann}, tags: [{name: x}]}
      vertices: [{type: user, properties: {login: bo}}]
    - in: {actor: [{login: ann}]}
      vertices: []
    - in: {actor: ann}
      vertices: []

- name: transforms-and-routers-read-paths
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: film, identity: [title]}
            - {name: genre, identity: [label]}
    resources:
      - name: r
        pipeline:
          - rename: {meta.name: label}
          - {when: {field: meta.kind, in: [film]}, call: {module: graflo.text, foo: upper, input: meta.name2, output: title}}
          - {type_field: meta.kind}
  resource: r
  records:
    - in: {meta: {kind: genre, name: Noir}}
      vertices: [{type: genre, properties: {label: Noir}}]
    - in: {meta: {kind: film, name2: up}}
      vertices: [{type: film, properties: {title: UP}}]

- name: a-level-reads-the-final-view-of-those-above
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: line, properties: [shop, order_id, number], identity: [order_id, number]}
    resources:
      - name: r
        pipeline:
          - {key: data.orders, pipeline: [{key: lines, pipeline: [{vertex: line, from: {order_id: ../id, shop: $.shop.name}}]}, {call: {module: graflo.text, foo: lower, input: id}}]}
  resource: r
  records:
    - in: {shop: {name: S}, data: {orders: [{id: A, lines: [{number: 1}]}, {id: B, lines: [{number: 1}, {number: 2, ../id: own}]}]}}
      vertices: [{type: line, properties: {shop: S, order_id: a, number: 1}},
        {type: line, properties: {shop: S, order_id: b, number: 1}},
        {type: line, properties: {shop: S, order_id: own, number: 2}}]

- name: a-relation-comes-from-a-level-above
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: film, identity: [title]}
            - {name: genre, identity: [label]}
        edge_config:
          edges:
            - {source: film, target: genre}
    resources:
      - name: r
        pipeline:
          - rename: {how: kind}
          - {key: rows, pipeline: [{vertex: film}, {vertex: genre}, {source: film, target: genre, relation_field: ../kind}]}
  resource: r
  records:
    - in: {how: is, rows: [{title: Up, label: Fun, kind: other}]}
      edges: [{relation: is, source: {type: film, key: {title: Up}}, target: {type: genre, key: {label: Fun}}, properties: {}}]

- name: a-path-is-converted-as-the-input-declares
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: user, identity: [id]}
    resources:
      - name: r
        input: [{name: actor, fields: [{name: id, type: INT}]}]
        pipeline:
          - {vertex: user, from: {id: actor.id}}
  resource: r
  records:
    - in: {actor: {id: "07"}}
      vertices: [{type: user, properties: {id: 7}}]
    - in: {actor: {id: x}}
      failures: 1
      vertices: []

- name: set-writes-constants
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: user, properties: [login, origin, rank, tags], identity: [login]}
    resources:
      - name: r
        pipeline:
          - transform: {set: {origin: forum, rank: 1, tags: [a, b], note: null}}
          - {when: {field: login, in: [bo]}, set: {rank: 2.5}}
          - vertex: user
  resource: r
  records:
    - in: {login: ann, origin: other, note: x}
      view: {login: ann, origin: forum, rank: 1, tags: [a, b], note: null}
      vertices: [{type: user, properties: {login: ann, origin: forum, rank: 1, tags: [a, b]}}]
    - in: {login: bo}
      vertices: [{type: user, properties: {login: bo, origin: forum, rank: 2.5, tags: [a, b]}}]
