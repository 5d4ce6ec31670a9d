# Rules in combination, and the rarer clauses of each. The form is that of graph-flat.yaml.

- name: a-group-of-one-field-takes-no-bare-item
  manifest: |
    resources:
      - name: r
        pipeline:
          - {key: k, pipeline: [{call: {module: builtins, foo: str, input_groups: [x], output: g}}, {call: {module: builtins, foo: str, input: x, strategy: each, output: e}}, {vertex: a}]}
  resource: r
  records:
    - in: {k: [1, {x: 2}]}
      vertices: [{type: a, properties: {e: "1"}}, {type: a, properties: {x: 2, g: "2", e: "2"}}]

- name: a-router-step-that-refuses-a-label-still-stops-inference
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
            - {source: a, target: b}
    resources:
      - name: r
        pipeline:
          - vertex: a
          - {key: kept, pipeline: [{type_field: t}]}
          - {key: left, pipeline: [{type_field: t}]}
          - {from: a, target_role: t, exclude_target: left}
  resource: r
  records:
    - in: {x: 1, left: [{t: b, z: 2}]}
      edges: []
    - in: {x: 1, left: [{t: b, z: 2}], kept: {t: b, z: 3}}
      edges: [{relation: null, source: {type: a, key: {x: 1}}, target: {type: b, key: {z: 3}}, properties: {}}]

- name: a-router-step-with-an-empty-key-still-stops-inference
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: a, identity: [x]}
            - {name: b, identity: [z], secondary_identities: [s]}
        edge_config:
          edges:
            - {source: a, target: b}
            - {source: b, target: a}
    resources:
      - name: r
        pipeline:
          - {any_key: true, pipeline: [{type_field: t}]}
          - {key: l, pipeline: [{type_field: u}]}
          - {source_role: t, target_role: u, target_match: {b: secondary}}
  resource: r
  records:
    - in: {m: {t: a, x: 1}, l: [{u: b, z: 2}]}
      edges: []
    - in: {m: {t: a, x: 1}, l: [{u: b, z: 2, s: 3}]}
      edges: [{relation: null, source: {type: a, key: {x: 1}}, target: {type: b, key: {s: 3}}, properties: {}}]
    - in: {m: {t: a, x: 1}, l: {u: a, x: 5}, o: {t: b, z: 2}}
      edges: [{relation: null, source: {type: a, key: {x: 1}}, target: {type: a, key: {x: 5}}, properties: {}},
        {relation: null, source: {type: b, key: {z: 2}}, target: {type: a, key: {x: 5}}, properties: {}}]

- name: one-router-end-stops-inference-in-its-direction-only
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
            - {source: a, target: b}
            - {source: b, target: a}
    resources:
      - name: r
        pipeline:
          - vertex: a
          - type_field: t
          - {from: a, target_role: t, relation_field: r, relation_map: {p: q}, relation_map_only: true}
  resource: r
  records:
    - in: {x: 1, t: b, z: 2, r: other}
      edges: [{relation: null, source: {type: b, key: {z: 2}}, target: {type: a, key: {x: 1}}, properties: {}}]
    - in: {x: 1, t: b, z: 2, r: p}
      edges: [{relation: null, source: {type: b, key: {z: 2}}, target: {type: a, key: {x: 1}}, properties: {}},
        {relation: q, source: {type: a, key: {x: 1}}, target: {type: b, key: {z: 2}}, properties: {}}]
    - in: {x: 1, t: b, z: 2, r: 5}
      rejected: true

- name: an-emitted-inverse-is-not-inferred-but-other-reverse-edges-are
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: a, identity: [x]}
            - {name: b, identity: [z]}
        edge_config:
          inverses: [{relation: held_by, inverse: holds}]
          edges:
            - {source: a, target: b, relation: holds, properties: [{name: w, type: INT}]}
            - {source: b, target: a, relation: held_by}
            - {source: b, target: a, relation: likes}
    resources:
      - name: r
        pipeline:
          - vertex: a
          - {key: k, pipeline: [{vertex: b}]}
          - {links: [{from: a, to: b, match_target: k}], relation: holds, emit_inverse: true}
  resource: r
  records:
    - in: {x: 1, k: {z: 2, w: "7"}}
      edges: [{relation: holds, source: {type: a, key: {x: 1}}, target: {type: b, key: {z: 2}}, properties: {w: 7}},
        {relation: held_by, source: {type: b, key: {z: 2}}, target: {type: a, key: {x: 1}}, properties: {w: 7}},
        {relation: likes, source: {type: b, key: {z: 2}}, target: {type: a, key: {x: 1}}, properties: {}}]
    - in: {x: 1, k: {z: 2, w: bad}}
      failures: 1
      edges: [{relation: likes, source: {type: b, key: {z: 2}}, target: {type: a, key: {x: 1}}, properties: {}}]

- name: a-weight-filter-picks-the-first-vertex-with-equal-properties
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: a, identity: [x]}
            - {name: b, identity: [z]}
            - {name: c, properties: [kind, {name: size, type: INT}], identity: [id]}
        edge_config:
          edges:
            - {source: a, target: b}
    resources:
      - name: r
        pipeline:
          - vertex: a
          - vertex: b
          - {key: cs, pipeline: [{vertex: c}]}
          - {from: a, to: b, vertex_weights: [{name: c, filter: {kind: 7}, fields: [size], map: {id: w}}, {name: c}]}
  resource: r
  records:
    - in: {x: 1, z: 2, cs: [{id: p, kind: "7"}, {id: q, kind: 7, size: "3"}, {id: s, kind: 7}]}
      edges: [{relation: null, source: {type: a, key: {x: 1}}, target: {type: b, key: {z: 2}}, properties: {c@size: 3, w: q, c.id: p}}]
    - in: {x: 1, z: 2}
      edges: [{relation: null, source: {type: a, key: {x: 1}}, target: {type: b, key: {z: 2}}, properties: {}}]

- name: descends-and-edges-see-the-record-after-its-options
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
            - {source: a, target: b, properties: [w, blank]}
    resources:
      - name: r
        types: {w: builtins.int, s: list}
        drop_trivial_input_fields: true
        pipeline:
          - rename: {w: gone}
          - {any_key: true, pipeline: [{rename: {item: z}}, {vertex: b}]}
          - {key: k, pipeline: [{vertex: a}, {vertex: b}, {from: a, to: b}]}
  resource: r
  records:
    - in: {w: "4", s: pq, blank: "", k: {x: 1, z: 2}}
      vertices: [{type: a, properties: {x: 1}}, {type: b, properties: {z: 2}}, {type: b, properties: {z: 4}}, {type: b, properties: {z: p}}, {type: b, properties: {z: q}}]
      edges: [{relation: null, source: {type: a, key: {x: 1}}, target: {type: b, key: {z: 2}}, properties: {w: 4}}]

- name: blank-and-assigned-ids-by-type
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: a, blank: true, properties: [{name: id, type: UUID}, p]}
            - {name: b, assigned: true, identity: [ref]}
    resources:
      - name: r
        pipeline:
          - vertex: a
          - vertex: b
  resource: r
  records:
    - in: {id: nope, p: "", ref: ""}
      vertices: [{type: a, properties: {id: <uuid>, p: ""}}, {type: b, properties: {ref: <uuid>}}]
    - in: {}
      vertices: [{type: b, properties: {ref: <uuid>}}]
    - in: {ref: 7}
      rejected: true

- name: each-dressed-vertex-records-its-own-conversion-failure
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: a, properties: [val, {name: at, type: DATE}], identity: [key]}
    resources:
      - name: r
        pipeline:
          - call: {input: p, dress: {key: key, value: val}}
          - call: {module: builtins, foo: int, input: q, dress: {key: key, value: val}}
          - vertex: a
  resource: r
  records:
    - in: {p: 1, q: "2", at: never}
      failures: 2
      vertices: [{type: a, properties: {key: p, val: 1}}, {type: a, properties: {key: q, val: 2}}]
    - in: {q: bad, key: old, at: never}
      failures: 2
      vertices: []

- name: from-and-keep-fields-work-without-a-schema
  manifest: |
    resources:
      - name: r
        pipeline:
          - rename: {p: q}
          - {vertex: a, from: {id: k}, keep_fields: [m]}
          - {vertex: a, role: later, keep_fields: [m]}
          - {vertex: b, from: {m: absent}}
  resource: r
  records:
    - in: {p: 1, k: 2, m: 3}
      vertices: [{type: a, properties: {q: 1, id: 2, m: 3}}, {type: a, properties: {m: 3}}, {type: b, properties: {q: 1, k: 2}}]

- name: a-list-in-a-typed-identity-is-a-failed-conversion
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: a, properties: [{name: x, type: STRING}]}
            - {name: b, identity: [z]}
        edge_config:
          edges:
            - {source: a, target: b}
    resources:
      - name: r
        pipeline:
          - vertex: a
          - vertex: b
  resource: r
  records:
    - in: {x: [1], z: 2}
      failures: 1
      vertices: [{type: b, properties: {z: 2}}]
      edges: []

- name: a-failure-follows-its-field-through-renames-and-key-transforms
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: a, identity: [x_id, z]}
    resources:
      - name: r
        pipeline:
          - call: {module: builtins, foo: int, input: p}
          - rename: {p: xId}
          - call: {module: graflo.util.transform, foo: camel_to_snake, target: keys}
          - call: {module: builtins, foo: dict, strategy: all, output: copy}
          - vertex: a
  resource: r
  records:
    - in: {p: bad, z: 1}
      failures: 1
      vertices: []
    - in: {z: 1}
      vertices: [{type: a, properties: {z: 1}}]

- name: params-of-unusual-names-and-kinds
  manifest: |
    transforms:
      - {name: cut, module: graflo.util.transform, foo: split_keep_part, params: {keep: []}, target: keys, keys: t}
      - {name: unused, module: graflo.util.transform, foo: gated_tagged_key, output_groups: [[p, q]], params: {value: 1}}
    resources:
      - name: r
        pipeline:
          - call: {module: builtins, foo: dict, input: m, params: {x: null, "a b": [1, {c: 2.0}]}}
          - call: {module: builtins, foo: sum, input: l, output: s, params: {start: true}}
          - call: {module: builtins, foo: max, input: e, params: {default: null}}
          - call: {module: builtins, foo: int, input: t, output: i, params: {base: 1}}
          - call: {use: cut, input: t, target: values}
          - call: {module: builtins, foo: len, input: l, output: [p, q]}
          - call: {input: absent, dress: {key: k, value: w}, output: [k, w], params: {}, spread: true}
  resource: r
  records:
    - in: {m: {}, l: [1], e: [], t: "0"}
      failures: 2
      view: {m: {x: null, "a b": [1, {c: 2.0}]}, l: [1], s: 2, e: null, t: "", i: null, p: null, q: null}

- name: filters-take-dates-and-compare-only-like-kinds
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: a, identity: [x], properties: [{name: d, type: date}, f, s], filters: [[">=", 2031-05-01, d], {field: f, operator: __ne__, value: [true, 5]}, {field: s, unary_op: __contains__, cmp_operator: IN, value: [1, "2"]}]}
    resources:
      - name: r
        pipeline:
          - vertex: a
  resource: r
  records:
    - in: {x: 1, d: "May 1, 2031", f: false, s: " 1.0"}
      vertices: [{type: a, properties: {x: 1, d: "2031-05-01", f: false, s: " 1.0"}}]
    - in: {x: 1, d: "2031/04/30"}
      vertices: []
    - in: {x: 1, f: 0}
      vertices: []
    - in: {x: 1, s: 2}
      vertices: []

- name: a-router-and-a-vertex-step-of-one-role-merge
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: a, identity: [x], properties: [p]}
            - {name: b, identity: [z]}
        edge_config:
          edges:
            - {source: a, target: a}
    resources:
      - name: r
        pipeline:
          - {vertex: a, role: t, from: {x: other, p: q}}
          - {type_field: t, lookup_only: [b]}
  resource: r
  records:
    - in: {t: a, x: 1, other: 1, p: old, q: new}
      vertices: [{type: a, properties: {x: 1, p: new}}]
      edges: []
    - in: {t: a, x: 1, other: 2}
      edges: [{relation: null, source: {type: a, key: {x: 1}}, target: {type: a, key: {x: 2}}, properties: {}}]
    - in: {t: b, z: 1}
      vertices: []

- name: a-value-that-can-never-convert-is-only-a-failure
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: a, identity: [x], properties: [{name: l, type: LIST, item_type: INT}, {name: d, type: DATE}, {name: i, type: INT}]}
            - {name: b, identity: [z]}
        edge_config:
          edges:
            - {source: a, target: b, properties: [{name: l, type: UUID}], identities: [[source, target]]}
    resources:
      - name: r
        types: {d: int}
        pipeline:
          - call: {module: builtins, foo: len, input: s, output: l}
          - call: {module: builtins, foo: list, input: s, output: i, spread: false}
          - call: {module: operator, foo: neg, input: i, output: j}
          - {rename: {s: t}, when: {field: d, in: ["1"]}}
          - {vertex: a, from: {l: l}}
          - vertex: b
          - type_field: l
  resource: r
  records:
    - in: {x: 1, z: 2, s: pq, d: "1"}
      failures: 5
      edges: [{relation: null, source: {type: a, key: {x: 1}}, target: {type: b, key: {z: 2}}, properties: {}}]

- name: every-key-without-effect-is-accepted
  manifest: |
    metadata: {any: [thing]}
    graph_schema:
      metadata: {name: g, version: 1.0.0-rc.1+b5, naming: {a: b}, provenance: {}, semantics: {iri: i, exact_match: [j], synonyms: []}}
      core_schema:
        vertex_config:
          force_types: {a: [int]}
          vertices:
            - &a {name: a, identity: [x], blank: no, properties: [{name: x, semantics: {unit: m}}], filters: [], secondary_identities: []}
            - {<<: *a, name: b, hash_identity_properties: [], identity_funnel: null}
        edge_config: {symmetric: [near], inverses: [], edges: [{source: a, target: b, relation: near, directed: off, type: indirect, by: a, identities: []}]}
      db_profile:
        db_flavor: sparql
        vertex_indexes: {a: [{fields: [x], type: hash, unique: yes}]}
        edge_specs: [{source: a, target: b, purpose: p, indexes_mode: append, indexes: [{}]}]
        default_property_values: {vertices: {a: {x: 0}}, edges: [{source: a, target: b, properties: {w: 1}}]}
    resources:
      - {name: r, encoding: ISO-8859-1, merge_collections: [a], infer_edge_only: [], infer_edge_except: [], apply: [{type: vertex, vertex: a}]}
      - {name: idle, pipeline: []}
    bindings:
      staging_proxy: [{name: s, conn_proxy: p}]
      connector_templates: [{name: t, conn_proxy: p, path: /v, headers: {h: i}}]
      connectors:
        - {base: t, conn_proxy: q, row_annotations: {k: 1}, timeout: 2.5, pagination: {request: {}}}
        - {topics: [t], group_id: g, value_encoding: json}
        - {rdf_class: 'urn:c', rdf_file: f.ttl}
        - {row_annotations: {}, time_filter: {column: c, start: 2031-05-01}}
        - {table: t, schema: s, time_filter: {column: c, start: 2031-05-01 08:30:00, interval: 2h}, filters: [[IS_NULL, null, j.c]]}
  resource: r
  records:
    - in: {x: 1}
      vertices: [{type: a, properties: {x: 1}}]

- name: groups-and-replacements-that-fit-their-pattern
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: graflo.text, foo: regex_extract, input: s, output: y, params: {pattern: '(?i)Y(?<year>\d+)', group: year}}
          - call: {module: graflo.text, foo: regex_replace, input: s, params: {pattern: '^(y)(?<year>\d+)', replacement: '${year}\$$1'}}
  resource: r
  records:
    - in: {s: y31}
      view: {s: 31$y, y: "31"}

- name: a-filter-can-order-a-number-that-the-step-never-fills

  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: part
              properties: [sku, kind, {name: weight, type: INT}]
              identity: [sku]
              filters:
                - or: [{field: weight, cmp_operator: ">", value: 0}, {field: kind, cmp_operator: "==", value: bolt}]
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {vertex: part, keep_fields: [sku, kind]}
  resource: r
  records:
    - in: {"sku": "a", "kind": "bolt", "weight": 1}
      vertices: [{"type": "part", "properties": {"sku": "a", "kind": "bolt"}}]
      edges: []
    - in: {"sku": "b", "kind": "nut", "weight": 1}
      vertices: []
      edges: []
