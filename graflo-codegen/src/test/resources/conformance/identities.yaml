# Generated ids, the keys and properties of edges, and records that show a manifest to be ambiguous.

- name: only-a-digest-stands-in-for-absent-hashed-fields
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: address, properties: [street], hash_identity_properties: [street]}
    resources:
      - name: r
        pipeline:
          - vertex: address
  resource: r
  records:
    - in: {id: 1, street: Elm}
      vertices: [{type: address, properties: {street: Elm, id: "ec83406e62c7c8dbdf34a014f1b7bab3b58380df4a8ca66a9e8158bd04c0893a"}}]
    - in: {id: "df0acc496c07922206b2c7fe94777fa0d7f4ebc7b45ea56212bea11a69bbdcd2", street: Elm}
      vertices: [{type: address, properties: {street: Elm, id: "ec83406e62c7c8dbdf34a014f1b7bab3b58380df4a8ca66a9e8158bd04c0893a"}}]
    - in: {id: "df0acc496c07922206b2c7fe94777fa0d7f4ebc7b45ea56212bea11a69bbdcd2"}
      vertices: [{type: address, properties: {id: "df0acc496c07922206b2c7fe94777fa0d7f4ebc7b45ea56212bea11a69bbdcd2"}}]
    - in: {id: "17"}
      vertices: []

- name: a-mapped-id-replaces-a-generated-one
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: address, properties: [street], hash_identity_properties: [street]}
            - {name: note, properties: [text], blank: true}
            - {name: memo, properties: [body], blank: true}
    resources:
      - name: r
        pipeline:
          - {vertex: address, from: {id: id}}
          - {vertex: note, from: {id: ref}}
          - vertex: memo
  resource: r
  records:
    - in: {id: A1, street: Elm, ref: N1, text: t, body: b}
      vertices: [{type: address, properties: {street: Elm, id: A1}},
        {type: note, properties: {text: t, id: N1}},
        {type: memo, properties: {body: b, id: <uuid>}}]

- name: a-rename-maps-an-id-that-no-other-step-reads
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: address, properties: [street], hash_identity_properties: [street]}
    resources:
      - name: r
        pipeline:
          - rename: {ref: id}
          - vertex: address
  resource: r
  records:
    - in: {ref: A1, street: Elm}
      vertices: [{type: address, properties: {street: Elm, id: A1}}]

- name: a-rename-for-another-step-maps-no-id
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: address, properties: [street], hash_identity_properties: [street]}
            - {name: order, identity: [id]}
    resources:
      - name: r
        pipeline:
          - rename: {ref: id}
          - vertex: order
          - vertex: address
  resource: r
  records:
    - in: {ref: O1, street: Elm}
      vertices: [{type: order, properties: {id: O1}},
        {type: address, properties: {street: Elm, id: "ec83406e62c7c8dbdf34a014f1b7bab3b58380df4a8ca66a9e8158bd04c0893a"}}]

- name: a-typed-property-hashes-the-same-in-any-spelling
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: box, properties: [{name: grams, type: INT}], hash_identity_properties: [grams]}
    resources:
      - name: r
        pipeline:
          - vertex: box
  resource: r
  records:
    - in: {grams: 150}
      vertices: [{type: box, properties: {grams: 150, id: "3534279ec84e4dd77c724122a2de93aaf03f7355d912b483fa5edab4bd50d9da"}}]
    - in: {grams: "150"}
      vertices: [{type: box, properties: {grams: 150, id: "3534279ec84e4dd77c724122a2de93aaf03f7355d912b483fa5edab4bd50d9da"}}]
    - in: {grams: " 150.0"}
      vertices: [{type: box, properties: {grams: 150, id: "3534279ec84e4dd77c724122a2de93aaf03f7355d912b483fa5edab4bd50d9da"}}]
    - in: {grams: heavy}
      failures: 1
      vertices: []

- name: an-edge-takes-the-field-before-a-mapped-property
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: order, identity: [ref]}
            - {name: item, properties: [sku, price], identity: [sku]}
        edge_config:
          edges:
            - {source: order, target: item, relation: has, properties: [price]}
    resources:
      - name: r
        pipeline:
          - vertex: order
          - {vertex: item, from: {price: list_price}}
  resource: r
  records:
    - in: {ref: O1, sku: a, price: 8, list_price: 10}
      edges: [{relation: has, source: {type: order, key: {ref: O1}}, target: {type: item, key: {sku: a}}, properties: {price: 8}}]
    - in: {ref: O1, sku: a, price: null, list_price: 10}
      edges: [{relation: has, source: {type: order, key: {ref: O1}}, target: {type: item, key: {sku: a}}, properties: {}}]
    - in: {ref: O1, sku: a, list_price: 10}
      edges: [{relation: has, source: {type: order, key: {ref: O1}}, target: {type: item, key: {sku: a}}, properties: {price: 10}}]

- name: an-edge-with-a-failed-key-is-not-made
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: a, identity: [x]}
            - {name: b, identity: [z]}
        edge_config:
          edges:
            - {source: a, target: b, relation: to, properties: [{name: day, type: INT}, {name: qty, type: INT}], identities: [[day]]}
    resources:
      - name: r
        pipeline:
          - vertex: a
          - vertex: b
  resource: r
  records:
    - in: {x: 1, z: 2, day: 3, qty: bad}
      failures: 1
      edges: [{relation: to, source: {type: a, key: {x: 1}}, target: {type: b, key: {z: 2}}, properties: {day: 3}}]
    - in: {x: 1, z: 2, day: bad, qty: 4}
      failures: 1
      edges: []

- name: a-record-that-gives-a-routed-vertex-a-shared-field-is-rejected
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: person, properties: [id, name], identity: [id]}
            - {name: film, properties: [id, name], identity: [id]}
            - {name: city, identity: [town]}
    resources:
      - name: r
        pipeline:
          - {type_field: kind, vertex_types: [film, city], from: {id: other}}
          - vertex: person
  resource: r
  records:
    - in: {kind: film, other: 2, id: 1, name: Ann}
      rejected: true
    - in: {kind: film, other: 2, id: 1, name: ""}
      vertices: [{type: film, properties: {id: 2, name: ""}},
        {type: person, properties: {id: 1, name: ""}}]
    - in: {kind: film, id: 1, name: Ann}
      vertices: [{type: person, properties: {id: 1, name: Ann}}]
    - in: {kind: city, town: Oslo, id: 1, name: Ann}
      vertices: [{type: city, properties: {town: Oslo}},
        {type: person, properties: {id: 1, name: Ann}}]

- name: a-routed-end-takes-no-field-of-its-edge-and-no-identity-of-the-other-end
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: order, identity: [number]}
            - {name: track, properties: [sku, price], identity: [sku]}
            - {name: gift, identity: [sku]}
            - {name: shop, identity: [number]}
        edge_config:
          edges:
            - {source: order, target: track, properties: [price]}
            - {source: order, target: gift, properties: [price]}
            - {source: order, target: shop}
    resources:
      - name: r
        pipeline:
          - vertex: order
          - {type_field: kind, vertex_types: [track, gift, shop], lookup_only: [shop]}
  resource: r
  records:
    - in: {number: 1, kind: track, sku: a, price: 5}
      rejected: true
    - in: {number: 1, kind: shop}
      rejected: true
    - in: {kind: track, sku: a, price: 5}
      vertices: [{type: track, properties: {sku: a, price: 5}}]
    - in: {number: 1, kind: track, sku: a}
      vertices: [{type: order, properties: {number: 1}}, {type: track, properties: {sku: a}}]
    - in: {number: 1, kind: gift, sku: a, price: 5}
      vertices: [{type: order, properties: {number: 1}}, {type: gift, properties: {sku: a}}]

- name: two-routers-may-share-a-field-that-both-name
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: person, properties: [id, name], identity: [id]}
            - {name: film, properties: [id, name], identity: [id]}
            - {name: city, identity: [town]}
    resources:
      - name: r
        pipeline:
          - {type_field: a, from: {id: i, name: name}}
          - {type_field: b, vertex_from_map: {film: {id: j, name: name}, person: {id: j}}}
  resource: r
  records:
    - in: {a: person, i: 1, b: film, j: 2, name: x}
      vertices: [{type: person, properties: {id: 1, name: x}},
        {type: film, properties: {id: 2, name: x}}]
    - in: {a: film, i: 1, b: person, j: 2, name: x}
      rejected: true

- name: a-record-that-would-get-several-inferred-relations-is-rejected
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: person, properties: [id, name], identity: [id]}
            - {name: film, properties: [id, name], identity: [id]}
            - {name: city, identity: [town]}
        edge_config:
          edges:
            - {source: person, target: city, relation: born_in}
            - {source: person, target: city, relation: lives_in}
            - {source: film, target: city, relation: set_in}
    resources:
      - name: r
        pipeline:
          - {type_field: kind, vertex_types: [person, film]}
          - vertex: city
  resource: r
  records:
    - in: {kind: person, id: 1, town: Oslo}
      rejected: true
    - in: {kind: person, id: 1}
      edges: []
    - in: {kind: film, id: 1, town: Oslo}
      edges: [{relation: set_in, source: {type: film, key: {id: 1}}, target: {type: city, key: {town: Oslo}}, properties: {}}]

- name: a-routers-edge-step-chooses-among-relations
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: person, properties: [id, name], identity: [id]}
            - {name: film, properties: [id, name], identity: [id]}
            - {name: city, identity: [town]}
        edge_config:
          edges:
            - {source: person, target: city, relation: born_in}
            - {source: person, target: city, relation: lives_in}
    resources:
      - name: r
        pipeline:
          - {type_field: kind, vertex_types: [person, film]}
          - vertex: city
          - {source_role: kind, target: city, relation_field: how}
  resource: r
  records:
    - in: {kind: person, id: 1, town: Oslo, how: born_in}
      edges: [{relation: born_in, source: {type: person, key: {id: 1}}, target: {type: city, key: {town: Oslo}}, properties: {}}]

- name: a-vertex-beside-a-routers-edge-step-is-rejected-only-where-inference-would-run
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: person, properties: [id, name], identity: [id]}
            - {name: film, properties: [id, name], identity: [id]}
            - {name: city, identity: [town]}
        edge_config:
          edges:
            - {source: person, target: city, relation: born_in}
            - {source: person, target: city, relation: lives_in}
    resources:
      - name: r
        pipeline:
          - {type_field: kind, vertex_types: [person], role: who}
          - {key: near, pipeline: [{vertex: city}]}
          - {vertex: city, role: home}
          - {source_role: who, target_role: home, relation: lives_in}
  resource: r
  records:
    - in: {kind: person, id: 1, town: Oslo, near: [Moss]}
      edges: [{relation: lives_in, source: {type: person, key: {id: 1}}, target: {type: city, key: {town: Oslo}}, properties: {}}]
    - in: {kind: person, id: 1, near: [Moss]}
      rejected: true

- name: inference-does-not-link-another-role-where-a-routers-step-finds-no-pair
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: person, properties: [id, name], identity: [id]}
            - {name: film, properties: [id, name], identity: [id]}
            - {name: city, identity: [town]}
        edge_config:
          edges:
            - {source: person, target: city, relation: born_in}
    resources:
      - name: r
        pipeline:
          - {type_field: kind, vertex_types: [person], role: who}
          - {vertex: city, role: birth, from: {town: born}}
          - {vertex: city, role: work, from: {town: works}}
          - {source_role: who, target_role: birth}
  resource: r
  records:
    - in: {kind: person, id: 1, works: Oslo}
      edges: []
    - in: {kind: person, id: 1, born: Moss, works: Oslo}
      edges: [{relation: born_in, source: {type: person, key: {id: 1}}, target: {type: city, key: {town: Moss}}, properties: {}}]

- name: inference-does-not-cross-two-lists
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: person, properties: [id, name], identity: [id]}
            - {name: film, properties: [id, name], identity: [id]}
            - {name: city, identity: [town]}
        edge_config:
          edges:
            - {source: person, target: city, relation: born_in}
    resources:
      - name: r
        pipeline:
          - {key: people, pipeline: [{vertex: person}]}
          - {key: towns, pipeline: [{vertex: city}]}
  resource: r
  records:
    - in: {people: [1, 2], towns: Oslo}
      edges: [{relation: born_in, source: {type: person, key: {id: 1}}, target: {type: city, key: {town: Oslo}}, properties: {}},
        {relation: born_in, source: {type: person, key: {id: 2}}, target: {type: city, key: {town: Oslo}}, properties: {}}]
    - in: {people: {id: 1}, towns: [Oslo, Moss]}
      edges: [{relation: born_in, source: {type: person, key: {id: 1}}, target: {type: city, key: {town: Oslo}}, properties: {}},
        {relation: born_in, source: {type: person, key: {id: 1}}, target: {type: city, key: {town: Moss}}, properties: {}}]
    - in: {people: [1, 2], towns: [Oslo, Moss]}
      rejected: true

- name: an-edge-takes-an-items-field-before-the-enclosing-ends-property
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: ship, properties: [id, {name: berth, type: INT}], identity: [id]}
            - {name: port, identity: [code]}
        edge_config:
          edges:
            - {source: port, target: ship, relation: serves, properties: [id, berth]}
    resources:
      - name: r
        pipeline:
          - vertex: ship
          - {key: calls, pipeline: [{vertex: port}]}
  resource: r
  records:
    - in: {id: 1, berth: "4", calls: [{id: 50, code: a, berth: 9}, {id: 51, code: a}, {id: 52, code: a, berth: null}]}
      edges:
        - {relation: serves, source: {type: port, key: {code: a}}, target: {type: ship, key: {id: 1}}, properties: {id: 50, berth: 9}}
        - {relation: serves, source: {type: port, key: {code: a}}, target: {type: ship, key: {id: 1}}, properties: {id: 51, berth: 4}}
        - {relation: serves, source: {type: port, key: {code: a}}, target: {type: ship, key: {id: 1}}, properties: {id: 52}}

- name: looked-up-references-pair-with-the-records-vertex-and-not-with-each-other
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [id, label], identity: [id]}
        edge_config:
          edges:
            - {source: part, target: part, relation: needs}
    resources:
      - name: r
        pipeline:
          - vertex: part
          - {vertex: part, from: {id: bolt}, lookup_only: true}
          - {vertex: part, from: {id: nut}, lookup_only: true}
          - {key: tools, pipeline: [{vertex: part}]}
  resource: r
  records:
    - in: {id: 3, bolt: 1, nut: 2}
      edges:
        - {relation: needs, source: {type: part, key: {id: 3}}, target: {type: part, key: {id: 1}}, properties: {}}
        - {relation: needs, source: {type: part, key: {id: 3}}, target: {type: part, key: {id: 2}}, properties: {}}
    - in: {id: 3, bolt: 1, nut: 1}
      edges:
        - {relation: needs, source: {type: part, key: {id: 3}}, target: {type: part, key: {id: 1}}, properties: {}}
    - in: {id: 3, bolt: 3, nut: 2}
      edges:
        - {relation: needs, source: {type: part, key: {id: 3}}, target: {type: part, key: {id: 3}}, properties: {}}
        - {relation: needs, source: {type: part, key: {id: 3}}, target: {type: part, key: {id: 2}}, properties: {}}
    - in: {id: 3, bolt: 1, tools: [{id: 4}]}
      edges:
        - {relation: needs, source: {type: part, key: {id: 3}}, target: {type: part, key: {id: 1}}, properties: {}}
        - {relation: needs, source: {type: part, key: {id: 3}}, target: {type: part, key: {id: 4}}, properties: {}}
    - in: {bolt: 1, nut: 2}
      edges: []

- name: stored-references-pair-with-the-records-vertex-and-not-with-each-other
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [id, label], identity: [id]}
        edge_config:
          edges:
            - {source: part, target: part, relation: needs}
    resources:
      - name: r
        pipeline:
          - vertex: part
          - {vertex: part, from: {id: bolt}, extraction_scope: mapped_only}
          - {vertex: part, from: {id: nut}, extraction_scope: mapped_only}
          - {key: tools, pipeline: [{vertex: part}]}
  resource: r
  records:
    - in: {id: 3, bolt: 1, nut: 2}
      edges:
        - {relation: needs, source: {type: part, key: {id: 3}}, target: {type: part, key: {id: 1}}, properties: {}}
        - {relation: needs, source: {type: part, key: {id: 3}}, target: {type: part, key: {id: 2}}, properties: {}}
    - in: {id: 3, bolt: 1, nut: 1}
      edges:
        - {relation: needs, source: {type: part, key: {id: 3}}, target: {type: part, key: {id: 1}}, properties: {}}
    - in: {id: 3, bolt: 3, nut: 2}
      edges:
        - {relation: needs, source: {type: part, key: {id: 3}}, target: {type: part, key: {id: 3}}, properties: {}}
        - {relation: needs, source: {type: part, key: {id: 3}}, target: {type: part, key: {id: 2}}, properties: {}}
    - in: {id: 3, bolt: 1, tools: [{id: 4}]}
      edges:
        - {relation: needs, source: {type: part, key: {id: 3}}, target: {type: part, key: {id: 1}}, properties: {}}
        - {relation: needs, source: {type: part, key: {id: 3}}, target: {type: part, key: {id: 4}}, properties: {}}
    - in: {bolt: 1, nut: 2}
      edges: []

- name: references-alone-pair-from-the-earlier-to-the-later
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [id, label], identity: [id]}
        edge_config:
          edges:
            - {source: part, target: part, relation: needs}
    resources:
      - name: r
        pipeline:
          - {vertex: part, from: {id: a}, lookup_only: true}
          - {vertex: part, from: {id: b}, lookup_only: true}
          - {vertex: part, from: {id: c}, lookup_only: true}
  resource: r
  records:
    - in: {a: 1, b: 2, c: 3}
      edges:
        - {relation: needs, source: {type: part, key: {id: 1}}, target: {type: part, key: {id: 2}}, properties: {}}
        - {relation: needs, source: {type: part, key: {id: 1}}, target: {type: part, key: {id: 3}}, properties: {}}
        - {relation: needs, source: {type: part, key: {id: 2}}, target: {type: part, key: {id: 3}}, properties: {}}
    - in: {a: 1, b: 1}
      edges: []

- name: two-steps-that-read-one-identity-give-no-loop
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [id, label], identity: [id]}
        edge_config:
          edges:
            - {source: part, target: part, relation: needs}
    resources:
      - name: r
        pipeline:
          - vertex: part
          - {vertex: part, from: {label: alias}}
  resource: r
  records:
    - in: {id: 1, alias: x}
      edges: []
