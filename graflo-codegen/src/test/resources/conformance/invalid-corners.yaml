# The rarer clauses of each check. The form is that of invalid-graph.yaml.

- name: named-transform-with-an-empty-name
  manifest: |
    transforms:
      - {name: "", module: builtins, foo: str}
  error: {line: 2, mentions: ["name"]}

- name: named-transform-with-a-guard
  manifest: |
    transforms:
      - {name: t, module: builtins, foo: str, when: {field: f, in: [a]}}
  error: {line: 2, mentions: ["when"]}

- name: unused-transform-with-an-unknown-parameter
  manifest: |
    transforms:
      - {name: t, module: builtins, foo: str, params: {base: 2}}
  error: {line: 2, mentions: ["str", "base"]}

- name: unused-dress-with-params
  manifest: |
    transforms:
      - {name: t, dress: {key: k, value: v}, params: {sep: x}}
  error: {line: 2, mentions: ["params"]}

- name: python-keyword-without-its-underscore
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: operator, foo: and, input: [a, b], output: c}
  error: {line: 4, mentions: ["and"]}

- name: empty-group
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: builtins, foo: str, input_groups: [a, []]}
  error: {line: 4, mentions: ["input_groups"]}

- name: dress-with-one-name-twice
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {input: a, dress: {key: same, value: same}}
  error: {line: 4, mentions: ["same"]}

- name: nested-each-without-input
  manifest: |
    resources:
      - name: r
        pipeline:
          - {key: k, pipeline: [{call: {module: builtins, foo: str, strategy: each, output: a}}]}
  error: {line: 4, mentions: ["input"]}

- name: all-with-dress
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: builtins, foo: str, strategy: all, dress: {key: k, value: v}}
  error: {line: 4, mentions: ["strategy", "dress"]}

- name: all-with-inherited-input
  manifest: |
    transforms:
      - {name: t, module: builtins, foo: str, input: a}
    resources:
      - name: r
        pipeline:
          - call: {use: t, strategy: all}
  error: {line: 6, mentions: ["strategy", "input"]}

- name: mode-all-with-names
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: builtins, foo: str, target: keys, keys: {names: a}}
  error: {line: 4, mentions: ["names", "all"]}

- name: written-back-twice
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: builtins, foo: divmod, input: [twice, twice]}
  error: {line: 4, mentions: ["twice"]}

- name: unnameable-parameter
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: operator, foo: add, input: x, params: {b: 1}}
  error: {line: 4, mentions: ["add", "b"]}

- name: parameter-given-both-ways
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: graflo.util.transform, foo: remove_prefix, input: [a, b], output: c, params: {prefix: p}}
  error: {line: 4, mentions: ["remove_prefix", "prefix"]}

- name: default-with-two-arguments
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: builtins, foo: min, input: [a, b], output: c, params: {default: 0}}
  error: {line: 4, mentions: ["min", "default"]}

- name: each-passes-one-argument
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: operator, foo: add, input: [a, b], strategy: each}
  error: {line: 4, mentions: ["add"]}

- name: boolean-for-an-integer
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: builtins, foo: round, input: a, params: {ndigits: true}}
  error: {line: 4, mentions: ["ndigits"]}

- name: wide-integer-inside-a-parameter
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: builtins, foo: min, input: a, params: {default: [9223372036854775808]}}
  error: {line: 4, mentions: ["default"]}

- name: spread-false-on-keys
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: builtins, foo: str, target: keys, spread: false}
  error: {line: 4, mentions: ["spread"]}

- name: spread-false-without-a-target
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: builtins, foo: dict, strategy: all, spread: false}
  error: {line: 4, mentions: ["spread"]}

- name: group-number-that-the-pattern-lacks
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: graflo.text, input: [a, b], strategy: each, foo: regex_extract, params: {pattern: "(a)b", group: 2}}
  error: {line: 4, mentions: ["group", "2"]}

- name: group-name-that-the-pattern-lacks
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: graflo.text, input: [a, b], strategy: each, foo: regex_extract, params: {pattern: "(?<year>a)", group: yaer}}
  error: {line: 4, mentions: ["group", "yaer"]}

- name: replacement-with-a-group-that-the-pattern-lacks
  manifest: |
    resources:
      - name: r
        pipeline:
          - call: {module: graflo.text, input: [a, b], strategy: each, foo: regex_replace, params: {pattern: "(?i)(a)", replacement: "$2"}}
  error: {line: 4, mentions: ["replacement", "$2"]}

- name: guard-lists-null
  manifest: |
    resources:
      - name: r
        pipeline:
          - {rename: {a: b}, when: {field: f, in: [a, null]}}
  error: {line: 4, mentions: ["in", "null"]}

- name: manifest-with-only-metadata
  manifest: |
    metadata: {a: b}
  error: {line: 1, mentions: ["schema"]}

- name: router-without-a-schema
  manifest: |
    resources:
      - name: r
        pipeline:
          - type_field: t
  error: {line: 4, mentions: ["schema"]}

- name: version-is-a-number
  manifest: |
    schema:
      metadata: {name: g, version: 1.4}
      graph: {vertex_config: {vertices: []}}
  error: {line: 2, mentions: ["version", "1.4"]}

- name: item-type-on-a-scalar
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van, properties: [{name: seats, type: INT, item_type: INT}]}]}
  error: {line: 4, mentions: ["item_type", "seats"]}

- name: list-in-the-default-identity
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van, properties: [{name: stops, type: LIST, item_type: INT}]}]}
  error: {line: 4, mentions: ["van", "stops"]}

- name: digest-in-a-uuid-field
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van, properties: [{name: id, type: UUID}], hash_identity_properties: [p]}]}
  error: {line: 4, mentions: ["id", "UUID"]}

- name: repeated-branch-id
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van, identity_funnel: {branches: [{id: one, fields: [p]}, {id: one, fields: [q]}]}}]}
  error: {line: 4, mentions: ["one"]}

- name: secondary-name-clashes-with-a-default-one
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van, identity: [x], secondary_identities: [p, {name: secondary_0, fields: [q]}]}]}
  error: {line: 4, mentions: ["secondary_0"]}

- name: blank-with-a-secondary-identity
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van, blank: true, secondary_identities: [p]}]}
  error: {line: 4, mentions: ["blank", "secondary_identities"]}

- name: comparison-without-a-value
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van, properties: [seats], filters: [{field: seats, cmp_operator: ">"}]}]}
  error: {line: 4, mentions: ["value", "seats"]}

- name: if-then-with-one-operand
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van, properties: [p], filters: [{if_then: [[">", 0, p]]}]}]}
  error: {line: 4, mentions: ["if_then"]}

- name: relation-in-two-inverse-entries
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van}, {name: yard, identity: [z], secondary_identities: [p]}]}
        edge_config: {inverses: [{relation: has, inverse: of}, {relation: in, inverse: has}]}
  error: {line: 5, mentions: ["has", "inverses"]}

- name: symmetric-relation-with-a-directed-edge
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van}, {name: yard, identity: [z], secondary_identities: [p]}]}
        edge_config: {symmetric: [near], edges: [{source: van, target: yard, relation: near}]}
  error: {line: 5, mentions: ["near", "symmetric"]}

- name: step-type-contradicts-the-schema
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van}, {name: yard, identity: [z], secondary_identities: [p]}]}
        edge_config: {edges: [{source: van, target: yard, relation: parks, properties: [{name: fee, type: INT}]}]}
    resources: [{name: r, pipeline: [{vertex: van}, {vertex: yard}, {from: van, to: yard, properties: [{name: fee, type: BOOL}]}]}]
  error: {line: 6, mentions: ["fee"]}

- name: step-type-contradicts-the-schema-without-vertices
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van}, {name: yard, identity: [z], secondary_identities: [p]}]}
        edge_config: {edges: [{source: van, target: yard, relation: parks, properties: [{name: fee, type: INT}]}]}
    resources: [{name: r, pipeline: [{from: van, to: yard, properties: [{name: fee, type: BOOL}]}]}]
  error: {line: 6, mentions: ["fee"]}

- name: one-step-gives-a-property-two-types
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van}, {name: yard, identity: [z], secondary_identities: [p]}]}
        edge_config: {edges: [{source: van, target: yard, relation: parks, properties: [{name: fee, type: INT}]}]}
    resources: [{name: r, pipeline: [{from: van, to: yard, properties: [{name: toll, type: BOOL}, {name: toll, type: INT}]}]}]
  error: {line: 6, mentions: ["toll"]}

- name: role-spellings-differ
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van}, {name: yard, identity: [z], secondary_identities: [p]}]}
        edge_config: {edges: [{source: van, target: yard, relation: parks, properties: [{name: fee, type: INT}]}]}
    resources: [{name: r, pipeline: [{vertex: van, role: p}, {source_role: p, source_type_field: q, to: yard}]}]
  error: {line: 6, mentions: ["source_role", "source_type_field"]}

- name: step-of-two-kinds
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van}, {name: yard, identity: [z], secondary_identities: [p]}]}
        edge_config: {edges: [{source: van, target: yard, relation: parks, properties: [{name: fee, type: INT}]}]}
    resources: [{name: r, pipeline: [{vertex: van, rename: {a: b}}]}]
  error: {line: 6, mentions: ["vertex", "rename"]}

- name: router-from-fits-no-type-that-it-makes
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van}, {name: yard, identity: [z], secondary_identities: [p]}]}
        edge_config: {edges: [{source: van, target: yard, relation: parks, properties: [{name: fee, type: INT}]}]}
    resources: [{name: r, pipeline: [{type_field: t, vertex_types: [van], from: {z: f}}]}]
  error: {line: 6, mentions: ["z"]}

- name: links-beside-an-end
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van}, {name: yard, identity: [z], secondary_identities: [p]}]}
        edge_config: {edges: [{source: van, target: yard, relation: parks, properties: [{name: fee, type: INT}]}]}
    resources: [{name: r, pipeline: [{from: van, links: [{to: yard}]}]}]
  error: {line: 6, mentions: ["links", "from"]}

- name: role-of-an-outer-level
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van}, {name: yard, identity: [z], secondary_identities: [p]}]}
        edge_config: {edges: [{source: van, target: yard, relation: parks, properties: [{name: fee, type: INT}]}]}
    resources: [{name: r, pipeline: [{vertex: van, role: outer}, {key: k, pipeline: [{source_role: outer, to: yard}]}]}]
  error: {line: 6, mentions: ["outer"]}

- name: selector-does-not-fit-every-routed-type
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van}, {name: yard, identity: [z], secondary_identities: [p]}]}
        edge_config: {edges: [{source: van, target: yard, relation: parks, properties: [{name: fee, type: INT}]}]}
    resources: [{name: r, pipeline: [{type_field: t}, {from: van, target_role: t, target_match: secondary}]}]
  error: {line: 6, mentions: ["target_match", "van"]}

- name: selector-map-names-an-undeclared-type
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van}, {name: yard, identity: [z], secondary_identities: [p]}]}
        edge_config: {edges: [{source: van, target: yard, relation: parks, properties: [{name: fee, type: INT}]}]}
    resources: [{name: r, pipeline: [{from: van, to: yard, target_match: {lorry: identity}}]}]
  error: {line: 6, mentions: ["lorry"]}

- name: relation-map-only-without-its-map
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van}, {name: yard, identity: [z], secondary_identities: [p]}]}
        edge_config: {edges: [{source: van, target: yard, relation: parks, properties: [{name: fee, type: INT}]}]}
    resources: [{name: r, pipeline: [{from: van, to: yard, relation_map_only: true}]}]
  error: {line: 6, mentions: ["relation_map_only"]}

- name: inference-entry-matches-no-edge
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config: {vertices: [{name: van}, {name: yard, identity: [z], secondary_identities: [p]}]}
        edge_config: {edges: [{source: van, target: yard, relation: parks, properties: [{name: fee, type: INT}]}]}
    resources: [{name: r, pipeline: [{vertex: van}], infer_edge_except: [{source: van, target: yard, relation: leaves}]}]
  error: {line: 6, mentions: ["leaves"]}

- name: connector-of-two-kinds
  manifest: |
    bindings:
      connectors: [{table: t, path: /p}]
  error: {line: 2, mentions: ["table", "path"]}

- name: connector-with-two-proxies
  manifest: |
    bindings:
      connectors: [{name: db, table: t}]
      connector_connection:
        - {connector: db, conn_proxy: p}
        - {connector: db, conn_proxy: q}
  error: {line: 5, mentions: ["db"]}
