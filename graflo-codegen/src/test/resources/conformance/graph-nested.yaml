# Descend, pairing, roles, routers, identities and inference. The rules are in docs/schema.md and docs/steps.md.
# Each record is cast on its own. Vertices and edges compare as sets; a null property equals an absent one; 1 and 1.0
# differ; "<uuid>" is any generated UUID; key holds the fields an end is matched on; failures defaults to 0.
# Dates, instants and UUIDs are written as text, and a DECIMAL as a JSON string of its plain digits.

- name: descend-visits-a-map-or-each-item-of-a-list
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
        edge_config:
          edges:
            - {source: order, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - key: lines
              pipeline:
                - vertex: part
  resource: r
  records:
    - in: {"ref": "O1", "lines": [{"sku": "a"}, {"sku": "b"}]}
      vertices: [
        {"type": "order", "properties": {"ref": "O1"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}}]
      edges: [
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}}]
    - in: {"ref": "O1", "lines": {"sku": "a"}}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}, {"type": "part", "properties": {"sku": "a"}}]
      edges: [{"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}}]
    - in: {"ref": "O1", "lines": []}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}]
      edges: []
    - in: {"ref": "O1"}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}]
      edges: []
    - in: {"ref": "O1", "lines": null}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}]
      edges: []
    - in: {"ref": "O1", "lines": [{"sku": "a"}, null, {}, "a"]}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}, {"type": "part", "properties": {"sku": "a"}}]
      edges: [{"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}}]

- name: an-item-does-not-see-its-parents-fields
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref, note], identity: [ref]}
            - {name: part, properties: [sku, note, ref], identity: [sku]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - key: lines
              pipeline:
                - vertex: part
  resource: r
  records:
    - in: {"ref": "O1", "note": "rush", "sku": "top", "lines": [{"sku": "a"}, {"note": "loose"}]}
      vertices: [
        {"type": "order", "properties": {"note": "rush", "ref": "O1"}},
        {"type": "part", "properties": {"sku": "a"}}]
      edges: []

- name: transforms-stay-at-their-level
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref, grade], identity: [ref]}
            - {name: part, properties: [sku, region], identity: [sku]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {rename: {area: region}}
            - vertex: order
            - key: lines
              pipeline:
                - transform: {rename: {g: grade}}
                - vertex: part
  resource: r
  records:
    - in: {"ref": "O1", "area": "east", "lines": [{"sku": "a", "g": 1}]}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}, {"type": "part", "properties": {"sku": "a"}}]
      edges: []

- name: descend-reads-a-renamed-value-under-both-names
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
            - {name: tag, properties: [word], identity: [word]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {rename: {lines: rows}}
            - vertex: order
            - key: lines
              pipeline:
                - vertex: part
            - key: rows
              pipeline:
                - vertex: tag
  resource: r
  records:
    - in: {"ref": "O1", "lines": [{"sku": "a", "word": "w"}]}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}, {"type": "part", "properties": {"sku": "a"}}, {"type": "tag", "properties": {"word": "w"}}]
      edges: []

- name: any-key-visits-every-value
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
        edge_config:
          edges:
            - {source: order, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - key: bins
              pipeline:
                - any_key: true
                  pipeline:
                    - vertex: part
  resource: r
  records:
    - in: {"ref": "O1", "bins": {"left": [{"sku": "a"}, {"sku": "b"}], "right": {"sku": "c"}, "count": 3, "spare": null}}
      vertices: [
        {"type": "order", "properties": {"ref": "O1"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}},
        {"type": "part", "properties": {"sku": "c"}}]
      edges: [
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}},
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "c"}}, "properties": {}}]

- name: bare-values-become-vertices-through-a-transform
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: tag, properties: [word], identity: [word]}
        edge_config:
          edges:
            - {source: order, target: tag}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - key: words
              pipeline:
                - transform: {call: {module: builtins, foo: str, input: [w], output: [word]}}
                - vertex: tag
  resource: r
  records:
    - in: {"ref": "O1", "words": ["new", 0, false, ""]}
      vertices: [
        {"type": "order", "properties": {"ref": "O1"}},
        {"type": "tag", "properties": {"word": "0"}},
        {"type": "tag", "properties": {"word": "False"}},
        {"type": "tag", "properties": {"word": "new"}}]
      edges: [
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "tag", "key": {"word": "0"}}, "properties": {}},
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "tag", "key": {"word": "False"}}, "properties": {}},
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "tag", "key": {"word": "new"}}, "properties": {}}]
    - in: {"ref": "O1", "words": "solo"}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}, {"type": "tag", "properties": {"word": "solo"}}]
      edges: [{"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "tag", "key": {"word": "solo"}}, "properties": {}}]

- name: a-bare-value-fills-an-identity-of-one-property
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: tag, properties: [word], identity: [word]}
        edge_config:
          edges:
            - {source: order, target: tag}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - key: words
              pipeline:
                - vertex: tag
  resource: r
  records:
    - in: {"ref": "O1", "words": ["new", {"word": "old"}]}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}, {"type": "tag", "properties": {"word": "old"}}, {"type": "tag", "properties": {"word": "new"}}]
      edges: [{"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "tag", "key": {"word": "old"}}, "properties": {}},
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "tag", "key": {"word": "new"}}, "properties": {}}]

- name: null-and-text-where-a-map-is-expected-are-skipped
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: order, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - key: lines
              pipeline:
                - transform: {rename: {code: sku, brand: firm}}
                - vertex: part
                - key: by
                  pipeline:
                    - vertex: maker
  resource: r
  records:
    - in: {"ref": "O1", "lines": null}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}]
      edges: []
    - in: {"ref": "O1", "lines": [null, {"code": "a", "by": null}, "n/a", {"code": "b", "by": {"firm": "Acme"}}]}
      vertices: [
        {"type": "maker", "properties": {"firm": "Acme"}},
        {"type": "order", "properties": {"ref": "O1"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}}]
      edges: [
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}}]

- name: a-keyless-descend-unpacks-a-list-in-a-list
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
        edge_config:
          edges:
            - {source: order, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - key: grid
              pipeline:
                - pipeline:
                    - vertex: part
  resource: r
  records:
    - in: {"ref": "O1", "grid": [[{"sku": "a"}, {"sku": "b"}], [], {"sku": "c"}]}
      vertices: [
        {"type": "order", "properties": {"ref": "O1"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}},
        {"type": "part", "properties": {"sku": "c"}}]
      edges: [
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}},
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "c"}}, "properties": {}}]

- name: a-keyless-descend-keeps-its-transforms-to-itself
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref, sku], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
        edge_config:
          edges:
            - {source: order, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - pipeline:
                - transform: {rename: {item: sku}}
                - vertex: part
  resource: r
  records:
    - in: {"ref": "O1", "item": "a"}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}, {"type": "part", "properties": {"sku": "a"}}]
      edges: [{"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}}]

- name: every-spelling-of-blocks-and-steps
  expected_from: python-1.10.5
  manifest: |
    graph_schema:
      metadata: {name: demo, version: 1.4.0, description: Spellings.}
      core_schema:
        vertex_config:
          vertices:
            - {name: order, properties: [{name: ref, description: Order number.}], semantics: {synonyms: [purchase]}}
            - {name: part, identity: [sku]}
            - {name: maker, properties: [firm]}
            - {name: tag, properties: [word]}
        edge_config:
          edges:
            - {source: order, target: part, type: direct}
            - {source: order, target: maker}
            - {source: order, target: tag}
      db_profile:
        db_flavor: neo4j
        vertex_storage_names: {order: orders}
        vertex_indexes: {part: [{fields: [sku], unique: false, type: hash}]}
        edge_specs: [{source: order, target: part, purpose: null, relation_name: HAS}]
    ingestion_model:
      edges_on_duplicate: upsert
      resources:
        - name: r
          infer_edges: no
          encoding: utf-8
          apply:
            - {type: vertex, vertex: order, from_doc: {ref: number}}
            - descend: {key: lines, apply: [{vertex: part}]}
            - {type: descend, key: by, pipeline: [{type: vertex, vertex: maker}]}
            - {key: labels, apply: {vertex: tag}}
            - create_edge: {source: order, target: part}
            - {type: edge, from: order, to: maker}
            - {from: order, target: tag}
    bindings:
      connectors: [{name: files, regex: '^orders', sub_path: data}]
      resource_connector: [{resource: r, connector: files}]
  resource: r
  records:
    - in: {"number": "O1", "lines": [{"sku": "a"}], "by": {"firm": "Acme"}, "labels": [{"word": "new"}]}
      vertices: [
        {"type": "maker", "properties": {"firm": "Acme"}},
        {"type": "order", "properties": {"ref": "O1"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "tag", "properties": {"word": "new"}}]
      edges: [
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "maker", "key": {"firm": "Acme"}}, "properties": {}},
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "tag", "key": {"word": "new"}}, "properties": {}}]

- name: top-level-transforms-beside-ingestion-model
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
    transforms:
      - {name: whole, module: builtins, foo: int}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {use: whole, input: [ref]}}
            - vertex: order
  resource: r
  records:
    - in: {"ref": "17"}
      vertices: [{"type": "order", "properties": {"ref": 17}}]
      edges: []

- name: filter-combinations-in-every-form
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: reading
              properties: [metric, amount]
              filters:
                - operator: OR
                  deps:
                    - {field: metric, cmp_operator: IN, value: [swell, tide]}
                    - [AND, [[">", 10, amount], {not: [{field: amount, operator: __eq__, value: 99}]}]]
                - {kind: leaf, field: amount, cmp_operator: IS_NOT_NULL}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {input: [swell], dress: {key: metric, value: amount}}}
            - transform: {call: {input: [tide], dress: {key: metric, value: amount}}}
            - transform: {call: {input: [gusts], dress: {key: metric, value: amount}}}
            - transform: {call: {input: [depth], dress: {key: metric, value: amount}}}
            - vertex: reading
  resource: r
  records:
    - in: {"swell": 1, "tide": null, "gusts": 99, "depth": 11}
      vertices: [
        {"type": "reading", "properties": {"amount": 1, "metric": "swell"}},
        {"type": "reading", "properties": {"amount": 11, "metric": "depth"}}]
      edges: []
    - in: {"tide": 2, "gusts": 10}
      vertices: [{"type": "reading", "properties": {"amount": 2, "metric": "tide"}}]
      edges: []

- name: a-rename-implies-a-vertex-step
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: order, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - key: lines
              pipeline:
                - transform: {rename: {code: sku, brand: firm}}
            - {from: order, to: part}
  resource: r
  records:
    - in: {"ref": "O1", "lines": [{"code": "a", "brand": "Acme"}]}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}, {"type": "part", "properties": {"sku": "a"}}]
      edges: [{"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}}]

- name: sibling-lists-pair-all-with-all
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [sku], identity: [sku]}
            - {name: tag, properties: [word], identity: [word]}
        edge_config:
          edges:
            - {source: part, target: tag}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - key: lines
              pipeline:
                - vertex: part
            - key: labels
              pipeline:
                - vertex: tag
            - {source: part, target: tag}
  resource: r
  records:
    - in: {"lines": [{"sku": "a"}, {"sku": "b"}], "labels": [{"word": "x"}, {"word": "z"}]}
      vertices: [
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}},
        {"type": "tag", "properties": {"word": "x"}},
        {"type": "tag", "properties": {"word": "z"}}]
      edges: [
        {"relation": null, "source": {"type": "part", "key": {"sku": "a"}}, "target": {"type": "tag", "key": {"word": "x"}}, "properties": {}},
        {"relation": null, "source": {"type": "part", "key": {"sku": "a"}}, "target": {"type": "tag", "key": {"word": "z"}}, "properties": {}},
        {"relation": null, "source": {"type": "part", "key": {"sku": "b"}}, "target": {"type": "tag", "key": {"word": "x"}}, "properties": {}},
        {"relation": null, "source": {"type": "part", "key": {"sku": "b"}}, "target": {"type": "tag", "key": {"word": "z"}}, "properties": {}}]
    - in: {"lines": [{"sku": "a"}], "labels": []}
      vertices: [{"type": "part", "properties": {"sku": "a"}}]
      edges: []

- name: maps-under-one-item-pair-within-the-item
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [sku], identity: [sku]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: maker, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - key: lines
              pipeline:
                - key: what
                  pipeline:
                    - vertex: part
                - key: by
                  pipeline:
                    - vertex: maker
  resource: r
  records:
    - in: {"lines": [{"what": {"sku": "a"}, "by": {"firm": "Acme"}}, {"what": [{"sku": "b"}, {"sku": "c"}], "by": {"firm": "Bolt"}}]}
      vertices: [
        {"type": "maker", "properties": {"firm": "Acme"}},
        {"type": "maker", "properties": {"firm": "Bolt"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}},
        {"type": "part", "properties": {"sku": "c"}}]
      edges: [
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Bolt"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}},
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Bolt"}}, "target": {"type": "part", "key": {"sku": "c"}}, "properties": {}}]

- name: an-edge-step-in-a-list-pairs-within-the-item
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [sku], identity: [sku]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: maker, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - key: lines
              pipeline:
                - vertex: part
                - vertex: maker
                - {from: maker, to: part}
  resource: r
  records:
    - in: {"lines": [{"sku": "a", "firm": "Acme"}, {"sku": "b", "firm": "Bolt"}]}
      vertices: [
        {"type": "maker", "properties": {"firm": "Acme"}},
        {"type": "maker", "properties": {"firm": "Bolt"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}}]
      edges: [
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Bolt"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}}]

- name: an-inferred-edge-does-not-cross-list-items
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [sku], identity: [sku]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: maker, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - key: lines
              pipeline:
                - vertex: part
                - vertex: maker
  resource: r
  records:
    - in: {"lines": [{"sku": "a", "firm": "Acme"}, {"sku": "b", "firm": "Bolt"}]}
      vertices: [
        {"type": "maker", "properties": {"firm": "Acme"}},
        {"type": "maker", "properties": {"firm": "Bolt"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}}]
      edges: [
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Bolt"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}}]

- name: an-outer-edge-step-does-not-cross-list-items
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [sku], identity: [sku]}
            - {name: tag, properties: [word], identity: [word]}
        edge_config:
          edges:
            - {source: part, target: tag}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - key: lines
              pipeline:
                - vertex: part
                - key: labels
                  pipeline:
                    - vertex: tag
            - {from: part, to: tag}
  resource: r
  records:
    - in: {"lines": [{"sku": "a", "labels": [{"word": "x"}, {"word": "z"}]}, {"sku": "b", "labels": [{"word": "q"}]}, {"sku": "c"}]}
      vertices: [
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}},
        {"type": "part", "properties": {"sku": "c"}},
        {"type": "tag", "properties": {"word": "q"}},
        {"type": "tag", "properties": {"word": "x"}},
        {"type": "tag", "properties": {"word": "z"}}]
      edges: [
        {"relation": null, "source": {"type": "part", "key": {"sku": "a"}}, "target": {"type": "tag", "key": {"word": "x"}}, "properties": {}},
        {"relation": null, "source": {"type": "part", "key": {"sku": "a"}}, "target": {"type": "tag", "key": {"word": "z"}}, "properties": {}},
        {"relation": null, "source": {"type": "part", "key": {"sku": "b"}}, "target": {"type": "tag", "key": {"word": "q"}}, "properties": {}}]

- name: an-item-with-a-missing-end-pairs-with-no-other
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [sku], identity: [sku]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: maker, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - key: lines
              pipeline:
                - key: what
                  pipeline:
                    - vertex: part
                - key: by
                  pipeline:
                    - vertex: maker
  resource: r
  records:
    - in: {"lines": [{"what": {"sku": "a"}}, {"what": {"sku": "b"}, "by": {"firm": "Bolt"}}, {"by": {"firm": "Cogs"}}]}
      vertices: [
        {"type": "maker", "properties": {"firm": "Bolt"}},
        {"type": "maker", "properties": {"firm": "Cogs"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}}]
      edges: [{"relation": null, "source": {"type": "maker", "key": {"firm": "Bolt"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}}]

- name: unrelated-lists-of-equal-length-are-not-zipped
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [sku], identity: [sku]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: maker, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - key: lines
              pipeline:
                - key: what
                  pipeline:
                    - vertex: part
            - key: bids
              pipeline:
                - key: by
                  pipeline:
                    - vertex: maker
            - {source: maker, target: part}
  resource: r
  records:
    - in: {"lines": [{"what": {"sku": "a"}}, {"what": {"sku": "b"}}], "bids": [{"by": {"firm": "Acme"}}, {"by": {"firm": "Bolt"}}]}
      vertices: [
        {"type": "maker", "properties": {"firm": "Acme"}},
        {"type": "maker", "properties": {"firm": "Bolt"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}}]
      edges: [
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}},
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Bolt"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Bolt"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}}]

- name: the-top-pairs-with-every-depth
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: tag, properties: [word], identity: [word]}
        edge_config:
          edges:
            - {source: tag, target: order}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - key: lines
              pipeline:
                - key: labels
                  pipeline:
                    - vertex: tag
  resource: r
  records:
    - in: {"ref": "O1", "lines": [{"labels": [{"word": "x"}, {"word": "z"}]}, {"labels": {"word": "q"}}]}
      vertices: [
        {"type": "order", "properties": {"ref": "O1"}},
        {"type": "tag", "properties": {"word": "q"}},
        {"type": "tag", "properties": {"word": "x"}},
        {"type": "tag", "properties": {"word": "z"}}]
      edges: [
        {"relation": null, "source": {"type": "tag", "key": {"word": "q"}}, "target": {"type": "order", "key": {"ref": "O1"}}, "properties": {}},
        {"relation": null, "source": {"type": "tag", "key": {"word": "x"}}, "target": {"type": "order", "key": {"ref": "O1"}}, "properties": {}},
        {"relation": null, "source": {"type": "tag", "key": {"word": "z"}}, "target": {"type": "order", "key": {"ref": "O1"}}, "properties": {}}]

- name: two-descends-on-one-key-are-two-levels
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [sku], identity: [sku]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: maker, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - key: lines
              pipeline:
                - vertex: part
            - key: lines
              pipeline:
                - vertex: maker
            - {source: maker, target: part}
  resource: r
  records:
    - in: {"lines": [{"sku": "a", "firm": "Acme"}, {"sku": "b", "firm": "Bolt"}]}
      vertices: [
        {"type": "maker", "properties": {"firm": "Acme"}},
        {"type": "maker", "properties": {"firm": "Bolt"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}}]
      edges: [
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}},
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Bolt"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Bolt"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}}]

- name: a-third-type-is-linked-to-every-vertex-of-the-type
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [sku], identity: [sku]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: maker, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: part
            - vertex: maker
            - key: needs
              pipeline:
                - vertex: part
            - {source: maker, target: part}
  resource: r
  records:
    - in: {"sku": "kit", "firm": "Acme", "needs": [{"sku": "a"}, {"sku": "b"}], "fits": [{"sku": "c"}]}
      vertices: [
        {"type": "maker", "properties": {"firm": "Acme"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}},
        {"type": "part", "properties": {"sku": "kit"}}]
      edges: [
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}},
        {"relation": null, "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "kit"}}, "properties": {}}]

- name: labels-select-the-ends
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [sku], identity: [sku]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: maker, target: part, relation: makes}
            - {source: maker, target: part, relation: buys}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: part
            - vertex: maker
            - key: needs
              pipeline:
                - vertex: part
            - key: fits
              pipeline:
                - vertex: part
            - {from: maker, to: part, relation: makes, exclude_target: needs}
            - {from: maker, to: part, relation: buys, match_target: needs}
  resource: r
  records:
    - in: {"sku": "kit", "firm": "Acme", "needs": [{"sku": "a"}, {"sku": "b"}], "fits": [{"sku": "c"}]}
      vertices: [
        {"type": "maker", "properties": {"firm": "Acme"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}},
        {"type": "part", "properties": {"sku": "c"}},
        {"type": "part", "properties": {"sku": "kit"}}]
      edges: [
        {"relation": "buys", "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}},
        {"relation": "buys", "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}},
        {"relation": "makes", "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "c"}}, "properties": {}},
        {"relation": "makes", "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "kit"}}, "properties": {}}]

- name: match-requires-the-label-on-both-ends
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [sku], identity: [sku]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: maker, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: part
            - vertex: maker
            - key: spare
              pipeline:
                - vertex: part
                - vertex: maker
            - {from: maker, to: part, match: spare}
  resource: r
  records:
    - in: {"sku": "kit", "firm": "Acme", "spare": {"sku": "a", "firm": "Bolt"}}
      vertices: [
        {"type": "maker", "properties": {"firm": "Acme"}},
        {"type": "maker", "properties": {"firm": "Bolt"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "kit"}}]
      edges: [{"relation": null, "source": {"type": "maker", "key": {"firm": "Bolt"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}}]

- name: an-any-key-label-is-matched-at-run-time
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
        edge_config:
          edges:
            - {source: order, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - key: bins
              pipeline:
                - any_key: true
                  pipeline:
                    - vertex: part
            - {from: order, to: part, exclude_target: scrap}
  resource: r
  records:
    - in: {"ref": "O1", "bins": {"left": [{"sku": "a"}], "scrap": [{"sku": "b"}]}}
      vertices: [
        {"type": "order", "properties": {"ref": "O1"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}}]
      edges: [{"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}}]

- name: same-type-edges-start-at-the-outermost-vertex
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: page, properties: [url], identity: [url]}
        edge_config:
          edges:
            - {source: page, target: page}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: page
            - key: links
              pipeline:
                - vertex: page
                - key: links
                  pipeline:
                    - vertex: page
            - {from: page, to: page}
  resource: r
  records:
    - in: {"url": "home", "links": [{"url": "a", "links": [{"url": "a1"}]}, {"url": "b"}]}
      vertices: [
        {"type": "page", "properties": {"url": "a"}},
        {"type": "page", "properties": {"url": "a1"}},
        {"type": "page", "properties": {"url": "b"}},
        {"type": "page", "properties": {"url": "home"}}]
      edges: [
        {"relation": null, "source": {"type": "page", "key": {"url": "home"}}, "target": {"type": "page", "key": {"url": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "page", "key": {"url": "home"}}, "target": {"type": "page", "key": {"url": "a1"}}, "properties": {}},
        {"relation": null, "source": {"type": "page", "key": {"url": "home"}}, "target": {"type": "page", "key": {"url": "b"}}, "properties": {}}]
    - in: {"url": "home"}
      vertices: [{"type": "page", "properties": {"url": "home"}}]
      edges: []
    - in: {"url": "home", "links": [{"url": "home"}]}
      vertices: [{"type": "page", "properties": {"url": "home"}}]
      edges: [{"relation": null, "source": {"type": "page", "key": {"url": "home"}}, "target": {"type": "page", "key": {"url": "home"}}, "properties": {}}]

- name: an-inferred-same-type-edge-starts-at-the-outer-vertex
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: page, properties: [url], identity: [url]}
        edge_config:
          edges:
            - {source: page, target: page, relation: cites}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: page
            - key: links
              pipeline:
                - vertex: page
  resource: r
  records:
    - in: {"url": "home", "links": [{"url": "a"}, {"url": "b"}]}
      vertices: [
        {"type": "page", "properties": {"url": "a"}},
        {"type": "page", "properties": {"url": "b"}},
        {"type": "page", "properties": {"url": "home"}}]
      edges: [
        {"relation": "cites", "source": {"type": "page", "key": {"url": "home"}}, "target": {"type": "page", "key": {"url": "a"}}, "properties": {}},
        {"relation": "cites", "source": {"type": "page", "key": {"url": "home"}}, "target": {"type": "page", "key": {"url": "b"}}, "properties": {}}]

- name: no-anchor-vertex-means-no-edge
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: page, properties: [url], identity: [url]}
        edge_config:
          edges:
            - {source: page, target: page}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: page
            - key: links
              pipeline:
                - vertex: page
            - {from: page, to: page}
  resource: r
  records:
    - in: {"links": [{"url": "a"}, {"url": "b"}]}
      vertices: [{"type": "page", "properties": {"url": "a"}}, {"type": "page", "properties": {"url": "b"}}]
      edges: []

- name: an-edge-step-per-level-builds-a-tree
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: page, properties: [url], identity: [url]}
        edge_config:
          edges:
            - {source: page, target: page}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: page
            - key: parts
              pipeline:
                - vertex: page
                - key: notes
                  pipeline:
                    - vertex: page
                - {from: page, to: page}
            - {from: page, to: page, exclude_target: notes}
  resource: r
  records:
    - in: {"url": "home", "parts": [{"url": "a", "notes": [{"url": "a1"}, {"url": "a2"}]}, {"url": "b", "notes": [{"url": "b1"}]}]}
      vertices: [
        {"type": "page", "properties": {"url": "a"}},
        {"type": "page", "properties": {"url": "a1"}},
        {"type": "page", "properties": {"url": "a2"}},
        {"type": "page", "properties": {"url": "b"}},
        {"type": "page", "properties": {"url": "b1"}},
        {"type": "page", "properties": {"url": "home"}}]
      edges: [
        {"relation": null, "source": {"type": "page", "key": {"url": "a"}}, "target": {"type": "page", "key": {"url": "a1"}}, "properties": {}},
        {"relation": null, "source": {"type": "page", "key": {"url": "a"}}, "target": {"type": "page", "key": {"url": "a2"}}, "properties": {}},
        {"relation": null, "source": {"type": "page", "key": {"url": "b"}}, "target": {"type": "page", "key": {"url": "b1"}}, "properties": {}},
        {"relation": null, "source": {"type": "page", "key": {"url": "home"}}, "target": {"type": "page", "key": {"url": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "page", "key": {"url": "home"}}, "target": {"type": "page", "key": {"url": "b"}}, "properties": {}}]

- name: two-named-ends-pair-two-lists-of-one-type
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: page, properties: [url], identity: [url]}
        edge_config:
          edges:
            - {source: page, target: page}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: page
            - key: old
              pipeline:
                - vertex: page
            - key: new
              pipeline:
                - vertex: page
            - {from: page, to: page, match_source: old, match_target: new}
  resource: r
  records:
    - in: {"url": "home", "old": [{"url": "a"}, {"url": "b"}], "new": [{"url": "c"}, {"url": "d"}]}
      vertices: [
        {"type": "page", "properties": {"url": "a"}},
        {"type": "page", "properties": {"url": "b"}},
        {"type": "page", "properties": {"url": "c"}},
        {"type": "page", "properties": {"url": "d"}},
        {"type": "page", "properties": {"url": "home"}}]
      edges: [
        {"relation": null, "source": {"type": "page", "key": {"url": "a"}}, "target": {"type": "page", "key": {"url": "c"}}, "properties": {}},
        {"relation": null, "source": {"type": "page", "key": {"url": "a"}}, "target": {"type": "page", "key": {"url": "d"}}, "properties": {}},
        {"relation": null, "source": {"type": "page", "key": {"url": "b"}}, "target": {"type": "page", "key": {"url": "c"}}, "properties": {}},
        {"relation": null, "source": {"type": "page", "key": {"url": "b"}}, "target": {"type": "page", "key": {"url": "d"}}, "properties": {}}]

- name: one-list-named-on-both-ends-pairs-both-ways
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: page, properties: [url], identity: [url]}
        edge_config:
          edges:
            - {source: page, target: page}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - key: ring
              pipeline:
                - vertex: page
            - {from: page, to: page, match_source: ring, match_target: ring}
  resource: r
  records:
    - in: {"ring": [{"url": "a"}, {"url": "b"}, {"url": "c"}]}
      vertices: [
        {"type": "page", "properties": {"url": "a"}},
        {"type": "page", "properties": {"url": "b"}},
        {"type": "page", "properties": {"url": "c"}}]
      edges: [
        {"relation": null, "source": {"type": "page", "key": {"url": "a"}}, "target": {"type": "page", "key": {"url": "b"}}, "properties": {}},
        {"relation": null, "source": {"type": "page", "key": {"url": "a"}}, "target": {"type": "page", "key": {"url": "c"}}, "properties": {}},
        {"relation": null, "source": {"type": "page", "key": {"url": "b"}}, "target": {"type": "page", "key": {"url": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "page", "key": {"url": "b"}}, "target": {"type": "page", "key": {"url": "c"}}, "properties": {}},
        {"relation": null, "source": {"type": "page", "key": {"url": "c"}}, "target": {"type": "page", "key": {"url": "a"}}, "properties": {}},
        {"relation": null, "source": {"type": "page", "key": {"url": "c"}}, "target": {"type": "page", "key": {"url": "b"}}, "properties": {}}]

- name: match-source-alone-reverses-the-star
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: page, properties: [url], identity: [url]}
        edge_config:
          edges:
            - {source: page, target: page}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: page
            - key: backlinks
              pipeline:
                - vertex: page
            - {from: page, to: page, match_source: backlinks}
  resource: r
  records:
    - in: {"url": "home", "backlinks": [{"url": "a"}, {"url": "b"}]}
      vertices: [
        {"type": "page", "properties": {"url": "a"}},
        {"type": "page", "properties": {"url": "b"}},
        {"type": "page", "properties": {"url": "home"}}]
      edges: [
        {"relation": null, "source": {"type": "page", "key": {"url": "a"}}, "target": {"type": "page", "key": {"url": "home"}}, "properties": {}},
        {"relation": null, "source": {"type": "page", "key": {"url": "b"}}, "target": {"type": "page", "key": {"url": "home"}}, "properties": {}}]

- name: equal-identities-in-one-slot-merge-without-an-edge
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: page, properties: [url, title, lang], identity: [url]}
        edge_config:
          edges:
            - {source: page, target: page}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {vertex: page, from: {url: src, title: src_title}}
            - {vertex: page, from: {url: dst, lang: dst_lang}}
  resource: r
  records:
    - in: {"src": "a", "dst": "b", "src_title": "A", "dst_lang": "fi"}
      vertices: [
        {"type": "page", "properties": {"lang": "fi", "url": "b"}},
        {"type": "page", "properties": {"title": "A", "url": "a"}}]
      edges: [{"relation": null, "source": {"type": "page", "key": {"url": "a"}}, "target": {"type": "page", "key": {"url": "b"}}, "properties": {}}]
    - in: {"src": "a", "dst": "a", "src_title": "A", "dst_lang": "fi"}
      vertices: [{"type": "page", "properties": {"lang": "fi", "title": "A", "url": "a"}}]
      edges: []

- name: one-and-true-are-different-identities
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: page, properties: [url], identity: [url]}
        edge_config:
          edges:
            - {source: page, target: page}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {vertex: page, from: {url: src}}
            - {vertex: page, from: {url: dst}}
  resource: r
  records:
    - in: {"src": 1, "dst": true}
      vertices: [{"type": "page", "properties": {"url": 1}}, {"type": "page", "properties": {"url": true}}]
      edges: [{"relation": null, "source": {"type": "page", "key": {"url": 1}}, "target": {"type": "page", "key": {"url": true}}, "properties": {}}]
    - in: {"src": 0, "dst": 0.0}
      vertices: [{"type": "page", "properties": {"url": 0.0}}, {"type": "page", "properties": {"url": 0}}]
      edges: [{"relation": null, "source": {"type": "page", "key": {"url": 0}}, "target": {"type": "page", "key": {"url": 0.0}}, "properties": {}}]

- name: relation-from-key-uses-the-deeper-ends-last-label
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [sku, rev], identity: [sku]}
        edge_config:
          edges:
            - {source: part, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: part
            - key: uses
              pipeline:
                - any_key: true
                  pipeline:
                    - {vertex: part, keep_fields: [sku]}
            - {from: part, to: part, relation_from_key: true}
  resource: r
  records:
    - in: {"sku": "kit", "rev": 2, "uses": {"must-have": [{"sku": "a", "rev": ">1"}, {"sku": "b"}], "Extra": {"sku": "a"}}}
      vertices: [
        {"type": "part", "properties": {"rev": 2, "sku": "kit"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}}]
      edges: [
        {"relation": "Extra", "source": {"type": "part", "key": {"sku": "kit"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}},
        {"relation": "must_have", "source": {"type": "part", "key": {"sku": "kit"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}},
        {"relation": "must_have", "source": {"type": "part", "key": {"sku": "kit"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}}]

- name: relation-from-key-towards-the-top-level
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: maker, target: order}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - key: roles
              pipeline:
                - any_key: true
                  pipeline:
                    - vertex: maker
            - {from: maker, to: order, relation_from_key: true}
  resource: r
  records:
    - in: {"ref": "O1", "roles": {"ships": {"firm": "Acme"}, "signs-off": [{"firm": "Bolt"}]}}
      vertices: [
        {"type": "maker", "properties": {"firm": "Acme"}},
        {"type": "maker", "properties": {"firm": "Bolt"}},
        {"type": "order", "properties": {"ref": "O1"}}]
      edges: [
        {"relation": "ships", "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "order", "key": {"ref": "O1"}}, "properties": {}},
        {"relation": "signs_off", "source": {"type": "maker", "key": {"firm": "Bolt"}}, "target": {"type": "order", "key": {"ref": "O1"}}, "properties": {}}]

- name: an-outer-edge-reads-each-items-fields
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
        edge_config:
          edges:
            - {source: order, target: part, properties: [qty, day]}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - key: lines
              pipeline:
                - transform: {call: {module: builtins, foo: int, input: [count], output: [qty]}}
                - vertex: part
            - {from: order, to: part, relation_field: how}
  resource: r
  records:
    - in: {"ref": "O1", "day": "mon", "lines": [{"sku": "a", "count": "2", "how": "buys"}, {"sku": "b", "how": "rents"}]}
      vertices: [
        {"type": "order", "properties": {"ref": "O1"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}}]
      edges: [
        {"relation": "buys", "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {"day": "mon", "qty": 2}},
        {"relation": "rents", "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {"day": "mon"}}]

- name: the-items-field-outranks-the-records
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
        edge_config:
          edges:
            - {source: order, target: part, properties: [qty]}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - key: lines
              pipeline:
                - vertex: part
  resource: r
  records:
    - in: {"ref": "O1", "qty": 9, "lines": [{"sku": "a", "qty": 2}, {"sku": "b"}, {"sku": "c", "qty": null}]}
      vertices: [
        {"type": "order", "properties": {"ref": "O1"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}},
        {"type": "part", "properties": {"sku": "c"}}]
      edges: [
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {"qty": 2}},
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {"qty": 9}},
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "c"}}, "properties": {}}]

- name: an-inner-edge-reads-outer-fields-but-not-outer-transforms
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: maker, target: part, properties: [day, fee]}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {module: builtins, foo: int, input: [cost], output: [fee]}}
            - vertex: order
            - key: lines
              pipeline:
                - vertex: part
                - vertex: maker
                - {from: maker, to: part}
  resource: r
  records:
    - in: {"ref": "O1", "day": "mon", "cost": "4", "lines": [{"sku": "a", "firm": "Acme"}]}
      vertices: [
        {"type": "maker", "properties": {"firm": "Acme"}},
        {"type": "order", "properties": {"ref": "O1"}},
        {"type": "part", "properties": {"sku": "a"}}]
      edges: [{"relation": null, "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {"day": "mon"}}]

- name: a-weight-comes-from-the-edges-own-list-item
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: order, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - key: lines
              pipeline:
                - vertex: part
                - vertex: maker
            - {from: order, to: part, vertex_weights: [{name: maker, fields: [firm]}]}
  resource: r
  records:
    - in: {"ref": "O1", "lines": [{"sku": "a", "firm": "Acme"}, {"sku": "b"}, {"sku": "c", "firm": "Cogs"}]}
      vertices: [
        {"type": "maker", "properties": {"firm": "Acme"}},
        {"type": "maker", "properties": {"firm": "Cogs"}},
        {"type": "order", "properties": {"ref": "O1"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}},
        {"type": "part", "properties": {"sku": "c"}}]
      edges: [
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {"maker@firm": "Acme"}},
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "c"}}, "properties": {"maker@firm": "Cogs"}},
        {"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}}]

- name: a-token-of-identities-is-an-edge-property
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
        edge_config:
          edges:
            - {source: order, target: part, identities: [[source, target, shift]]}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - vertex: part
  resource: r
  records:
    - in: {"ref": "O1", "sku": "a", "shift": 2}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}, {"type": "part", "properties": {"sku": "a"}}]
      edges: [{"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {"shift": 2}}]

- name: an-undirected-edge-is-cast-once
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
        edge_config:
          edges:
            - {source: order, target: part, directed: false}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - vertex: part
  resource: r
  records:
    - in: {"ref": "O1", "sku": "a"}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}, {"type": "part", "properties": {"sku": "a"}}]
      edges: [{"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}}]

- name: extra-weights-apply-to-inferred-edges
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref, day], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
        edge_config:
          edges:
            - {source: order, target: part}
    ingestion_model:
      resources:
        - name: r
          extra_weights:
            - {source: order, target: part, vertex_weights: [{name: order, fields: [day]}]}
          pipeline:
            - vertex: order
            - vertex: part
  resource: r
  records:
    - in: {"ref": "O1", "day": "mon", "sku": "a"}
      vertices: [
        {"type": "order", "properties": {"day": "mon", "ref": "O1"}},
        {"type": "part", "properties": {"sku": "a"}}]
      edges: [{"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {"order@day": "mon"}}]

- name: links-connect-roles
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: team, properties: [code, city, rank], identity: [code]}
        edge_config:
          edges:
            - {source: team, target: team, relation: hosts}
            - {source: team, target: team, relation: judges}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {vertex: team, role: host}
            - {vertex: team, role: guest, from: {code: guest}, extraction_scope: mapped_only}
            - {vertex: team, role: judge, from: {code: judge}, keep_fields: [code]}
            - edge:
                links:
                  - {source_role: host, target_role: guest, relation: hosts}
                  - {source_type_field: judge, target_type_field: host, relation: judges}
  resource: r
  records:
    - in: {"code": "A", "city": "Riga", "guest": "B", "judge": "C"}
      vertices: [
        {"type": "team", "properties": {"city": "Riga", "code": "A"}},
        {"type": "team", "properties": {"code": "B"}},
        {"type": "team", "properties": {"code": "C"}}]
      edges: [
        {"relation": "hosts", "source": {"type": "team", "key": {"code": "A"}}, "target": {"type": "team", "key": {"code": "B"}}, "properties": {}},
        {"relation": "judges", "source": {"type": "team", "key": {"code": "C"}}, "target": {"type": "team", "key": {"code": "A"}}, "properties": {}}]
    - in: {"code": "A", "guest": "A", "judge": ""}
      vertices: [{"type": "team", "properties": {"code": "A"}}]
      edges: [{"relation": "hosts", "source": {"type": "team", "key": {"code": "A"}}, "target": {"type": "team", "key": {"code": "A"}}, "properties": {}}]

- name: a-later-restricted-step-leaves-transform-outputs-alone
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: team, properties: [code, city, rank], identity: [code]}
        edge_config:
          edges:
            - {source: team, target: team, relation: hosts}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {module: builtins, foo: int, input: [rank]}}
            - {vertex: team, role: host}
            - {vertex: team, role: guest, from: {code: guest}, extraction_scope: mapped_only}
            - {vertex: team, role: judge, from: {code: judge}, keep_fields: [code]}
            - {source_role: host, target_role: guest, relation: hosts}
  resource: r
  records:
    - in: {"code": "A", "rank": "3", "guest": "B", "judge": "C"}
      vertices: [
        {"type": "team", "properties": {"code": "A", "rank": 3}},
        {"type": "team", "properties": {"code": "B"}},
        {"type": "team", "properties": {"code": "C"}}]
      edges: [{"relation": "hosts", "source": {"type": "team", "key": {"code": "A"}}, "target": {"type": "team", "key": {"code": "B"}}, "properties": {}}]

- name: a-role-step-turns-inference-off-even-without-an-edge
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: team, properties: [code, city, rank], identity: [code]}
        edge_config:
          edges:
            - {source: team, target: team, relation: hosts}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {vertex: team, role: host}
            - {vertex: team, role: guest, from: {code: guest}, extraction_scope: mapped_only}
            - {vertex: team, role: judge, from: {code: judge}, keep_fields: [code]}
            - {source_role: host, target_role: guest, relation: hosts}
  resource: r
  records:
    - in: {"code": "A", "judge": "C"}
      vertices: [{"type": "team", "properties": {"code": "A"}}, {"type": "team", "properties": {"code": "C"}}]
      edges: []

- name: roles-without-an-edge-step-link-from-the-first
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: team, properties: [code, city, rank], identity: [code]}
        edge_config:
          edges:
            - {source: team, target: team, relation: meets}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {vertex: team, role: host}
            - {vertex: team, role: guest, from: {code: guest}, extraction_scope: mapped_only}
            - {vertex: team, role: judge, from: {code: judge}, keep_fields: [code]}
  resource: r
  records:
    - in: {"code": "A", "guest": "B", "judge": "C"}
      vertices: [
        {"type": "team", "properties": {"code": "A"}},
        {"type": "team", "properties": {"code": "B"}},
        {"type": "team", "properties": {"code": "C"}}]
      edges: [
        {"relation": "meets", "source": {"type": "team", "key": {"code": "A"}}, "target": {"type": "team", "key": {"code": "B"}}, "properties": {}},
        {"relation": "meets", "source": {"type": "team", "key": {"code": "A"}}, "target": {"type": "team", "key": {"code": "C"}}, "properties": {}}]

- name: role-edges-carry-properties
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: team, properties: [code, city, rank], identity: [code]}
        edge_config:
          edges:
            - {source: team, target: team, relation: hosts, properties: [score]}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {vertex: team, role: host}
            - {vertex: team, role: guest, from: {code: guest}, extraction_scope: mapped_only}
            - {vertex: team, role: judge, from: {code: judge}, keep_fields: [code]}
            - edge:
                properties: [round]
                links: [{source_role: host, target_role: guest, relation: hosts}]
  resource: r
  records:
    - in: {"code": "A", "guest": "B", "score": "2:1", "round": 5}
      vertices: [{"type": "team", "properties": {"code": "A"}}, {"type": "team", "properties": {"code": "B"}}]
      edges: [{"relation": "hosts", "source": {"type": "team", "key": {"code": "A"}}, "target": {"type": "team", "key": {"code": "B"}}, "properties": {"round": 5, "score": "2:1"}}]

- name: one-end-a-type-and-the-other-a-role
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: team, properties: [code, city, rank], identity: [code]}
            - {name: cup, properties: [title], identity: [title]}
        edge_config:
          edges:
            - {source: cup, target: team, relation: won_by}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {vertex: team, role: host}
            - {vertex: team, role: guest, from: {code: guest}, extraction_scope: mapped_only}
            - {vertex: team, role: judge, from: {code: judge}, keep_fields: [code]}
            - vertex: cup
            - edge: {from: cup, target_role: guest, relation: won_by}
  resource: r
  records:
    - in: {"title": "Spring", "code": "A", "guest": "B"}
      vertices: [
        {"type": "team", "properties": {"code": "A"}},
        {"type": "team", "properties": {"code": "B"}},
        {"type": "cup", "properties": {"title": "Spring"}}]
      edges: [{"relation": "won_by", "source": {"type": "cup", "key": {"title": "Spring"}}, "target": {"type": "team", "key": {"code": "B"}}, "properties": {}}]

- name: roles-in-a-list-pair-within-the-item
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: team, properties: [code, city, rank], identity: [code]}
        edge_config:
          edges:
            - {source: team, target: team, relation: hosts}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - key: games
              pipeline:
                - {vertex: team, role: host}
                - {vertex: team, role: guest, from: {code: guest}, extraction_scope: mapped_only}
                - {vertex: team, role: judge, from: {code: judge}, keep_fields: [code]}
                - edge: {source_role: host, target_role: guest, relation: hosts}
  resource: r
  records:
    - in: {"games": [{"code": "A", "guest": "B"}, {"code": "C", "guest": "D"}]}
      vertices: [
        {"type": "team", "properties": {"code": "A"}},
        {"type": "team", "properties": {"code": "B"}},
        {"type": "team", "properties": {"code": "C"}},
        {"type": "team", "properties": {"code": "D"}}]
      edges: [
        {"relation": "hosts", "source": {"type": "team", "key": {"code": "A"}}, "target": {"type": "team", "key": {"code": "B"}}, "properties": {}},
        {"relation": "hosts", "source": {"type": "team", "key": {"code": "C"}}, "target": {"type": "team", "key": {"code": "D"}}, "properties": {}}]

- name: a-router-picks-the-type-from-a-field
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: cat, properties: [chip, coat], identity: [chip]}
            - {name: dog, properties: [chip, breed], identity: [chip]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex_router: {type_field: species, type_map: {C: cat, D: dog}}
  resource: r
  records:
    - in: {"species": "C", "chip": 1, "coat": "tabby", "breed": "x"}
      vertices: [{"type": "cat", "properties": {"chip": 1, "coat": "tabby"}}]
      edges: []
    - in: {"species": "dog", "chip": 2, "breed": "pug"}
      vertices: [{"type": "dog", "properties": {"breed": "pug", "chip": 2}}]
      edges: []
    - in: {"species": "eel", "chip": 3}
      vertices: []
      edges: []
    - in: {"species": 4, "chip": 4}
      vertices: []
      edges: []
    - in: {"chip": 5}
      vertices: []
      edges: []

- name: a-router-reads-the-view-and-projects-per-type
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: cat, properties: [chip, coat], identity: [chip]}
            - {name: dog, properties: [chip, breed], identity: [chip]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex_router:
                type_field: species
                from: {chip: id, coat: fur}
                vertex_from_map: {dog: {chip: collar}}
                type_map: {C: cat}
            - transform: {rename: {sp: species}}
  resource: r
  records:
    - in: {"sp": "C", "id": 1, "fur": "black", "collar": 8}
      vertices: [{"type": "cat", "properties": {"chip": 1, "coat": "black"}}]
      edges: []
    - in: {"sp": "dog", "id": 1, "collar": 8, "breed": "pug"}
      vertices: [{"type": "dog", "properties": {"breed": "pug", "chip": 8}}]
      edges: []

- name: type-map-only-and-vertex-types-bound-a-router
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: cat, properties: [chip, coat], identity: [chip]}
            - {name: dog, properties: [chip, breed], identity: [chip]}
            - {name: vet, properties: [licence], identity: [licence]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {type_field: a, type_map: {C: cat}, type_map_only: true, from: {chip: a_id}}
            - {type_field: b, type_map: {C: cat}, vertex_types: [dog], from: {chip: b_id}}
  resource: r
  records:
    - in: {"a": "C", "a_id": 1, "b": "C", "b_id": 2}
      vertices: [{"type": "cat", "properties": {"chip": 1}}]
      edges: []
    - in: {"a": "cat", "a_id": 1, "b": "dog", "b_id": 2}
      vertices: [{"type": "dog", "properties": {"chip": 2}}]
      edges: []

- name: a-router-can-make-any-declared-type
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: cat, properties: [chip, coat], identity: [chip]}
            - {name: dog, properties: [chip, breed], identity: [chip]}
            - {name: vet, properties: [licence], identity: [licence]}
        edge_config:
          edges:
            - {source: vet, target: dog, relation: treats}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: vet
            - vertex_router: {type_field: species, type_map: {C: cat}}
  resource: r
  records:
    - in: {"licence": "V1", "species": "dog", "chip": 2}
      vertices: [{"type": "dog", "properties": {"chip": 2}}, {"type": "vet", "properties": {"licence": "V1"}}]
      edges: [{"relation": "treats", "source": {"type": "vet", "key": {"licence": "V1"}}, "target": {"type": "dog", "key": {"chip": 2}}, "properties": {}}]

- name: routers-give-an-edge-its-types
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: cat, properties: [chip, coat], identity: [chip]}
            - {name: dog, properties: [chip, breed], identity: [chip]}
        edge_config:
          edges:
            - {source: dog, target: cat, relation: chases}
            - {source: cat, target: cat, relation: grooms}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex_router: {type_field: a_kind, from: {chip: a}}
            - vertex_router: {type_field: b_kind, role: other, from: {chip: b}}
            - edge: {source_type_field: a_kind, target_role: other, relation_field: act, relation_map: {CH: chases}, relation: grooms}
  resource: r
  records:
    - in: {"a_kind": "dog", "a": 1, "b_kind": "cat", "b": 2, "act": "CH"}
      vertices: [{"type": "dog", "properties": {"chip": 1}}, {"type": "cat", "properties": {"chip": 2}}]
      edges: [{"relation": "chases", "source": {"type": "dog", "key": {"chip": 1}}, "target": {"type": "cat", "key": {"chip": 2}}, "properties": {}}]
    - in: {"a_kind": "cat", "a": 1, "b_kind": "cat", "b": 2}
      vertices: [{"type": "cat", "properties": {"chip": 1}}, {"type": "cat", "properties": {"chip": 2}}]
      edges: [{"relation": "grooms", "source": {"type": "cat", "key": {"chip": 1}}, "target": {"type": "cat", "key": {"chip": 2}}, "properties": {}}]
    - in: {"a_kind": "dog", "a": 1, "b_kind": "dog", "b": 2, "act": "sniffs"}
      vertices: [{"type": "dog", "properties": {"chip": 1}}, {"type": "dog", "properties": {"chip": 2}}]
      edges: [{"relation": "sniffs", "source": {"type": "dog", "key": {"chip": 1}}, "target": {"type": "dog", "key": {"chip": 2}}, "properties": {}}]
    - in: {"a_kind": "dog", "a": 1, "b_kind": "eel", "b": 2, "act": "CH"}
      vertices: [{"type": "dog", "properties": {"chip": 1}}]
      edges: []

- name: strict-edge-types-skips-undeclared-edges
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: cat, properties: [chip, coat], identity: [chip]}
            - {name: dog, properties: [chip, breed], identity: [chip]}
        edge_config:
          edges:
            - {source: dog, target: cat, relation: chases}
    ingestion_model:
      resources:
        - name: r
          infer_edges: false
          pipeline:
            - vertex_router: {type_field: a_kind, from: {chip: a}}
            - vertex_router: {type_field: b_kind, role: other, from: {chip: b}}
            - edge: {source_role: a_kind, target_role: other, relation_field: act, strict_edge_types: true}
  resource: r
  records:
    - in: {"a_kind": "dog", "a": 1, "b_kind": "cat", "b": 2, "act": "chases"}
      vertices: [{"type": "dog", "properties": {"chip": 1}}, {"type": "cat", "properties": {"chip": 2}}]
      edges: [{"relation": "chases", "source": {"type": "dog", "key": {"chip": 1}}, "target": {"type": "cat", "key": {"chip": 2}}, "properties": {}}]
    - in: {"a_kind": "dog", "a": 1, "b_kind": "cat", "b": 2, "act": "feeds"}
      vertices: [{"type": "dog", "properties": {"chip": 1}}, {"type": "cat", "properties": {"chip": 2}}]
      edges: []

- name: inference-does-not-undo-a-router-edge-step
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: cat, properties: [chip, coat], identity: [chip]}
            - {name: dog, properties: [chip, breed], identity: [chip]}
        edge_config:
          edges:
            - {source: dog, target: cat, relation: chases}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex_router: {type_field: a_kind, from: {chip: a}}
            - vertex_router: {type_field: b_kind, role: other, from: {chip: b}}
            - edge: {source_role: a_kind, target_role: other, relation_field: act, strict_edge_types: true}
  resource: r
  records:
    - in: {"a_kind": "dog", "a": 1, "b_kind": "cat", "b": 2, "act": "feeds"}
      vertices: [{"type": "dog", "properties": {"chip": 1}}, {"type": "cat", "properties": {"chip": 2}}]
      edges: []
    - in: {"a_kind": "cat", "a": 1, "b_kind": "dog", "b": 2, "act": "chases"}
      vertices: [{"type": "cat", "properties": {"chip": 1}}, {"type": "dog", "properties": {"chip": 2}}]
      edges: []

- name: routed-vertices-take-part-in-inference
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: cat, properties: [chip, coat], identity: [chip]}
            - {name: dog, properties: [chip, breed], identity: [chip]}
            - {name: vet, properties: [licence], identity: [licence]}
        edge_config:
          edges:
            - {source: vet, target: cat, relation: treats}
            - {source: vet, target: dog, relation: walks}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: vet
            - key: pets
              pipeline:
                - vertex_router: {type_field: species, type_map: {C: cat, D: dog}}
  resource: r
  records:
    - in: {"licence": "V1", "pets": [{"species": "C", "chip": 1}, {"species": "D", "chip": 2}, {"species": "C", "chip": 3}]}
      vertices: [
        {"type": "cat", "properties": {"chip": 1}},
        {"type": "dog", "properties": {"chip": 2}},
        {"type": "cat", "properties": {"chip": 3}},
        {"type": "vet", "properties": {"licence": "V1"}}]
      edges: [
        {"relation": "treats", "source": {"type": "vet", "key": {"licence": "V1"}}, "target": {"type": "cat", "key": {"chip": 1}}, "properties": {}},
        {"relation": "treats", "source": {"type": "vet", "key": {"licence": "V1"}}, "target": {"type": "cat", "key": {"chip": 3}}, "properties": {}},
        {"relation": "walks", "source": {"type": "vet", "key": {"licence": "V1"}}, "target": {"type": "dog", "key": {"chip": 2}}, "properties": {}}]

- name: hash-identity-digests-the-listed-fields
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: ping, properties: [lag], hash_identity_properties: [tag, at]}
            - {name: host, properties: [addr], identity: [addr]}
        edge_config:
          edges:
            - {source: host, target: ping}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: ping
            - vertex: host
  resource: r
  records:
    - in: {"tag": "a", "at": 1, "lag": 5, "addr": "h"}
      vertices: [
        {"type": "host", "properties": {"addr": "h"}},
        {"type": "ping", "properties": {"at": 1, "id": "a69618041eb4f7c7a4cdd459b40cd807b44f47ce057ad9234d0c6d66f39bb588", "lag": 5, "tag": "a"}}]
      edges: [{"relation": null, "source": {"type": "host", "key": {"addr": "h"}}, "target": {"type": "ping", "key": {"id": "a69618041eb4f7c7a4cdd459b40cd807b44f47ce057ad9234d0c6d66f39bb588"}}, "properties": {}}]
    - in: {"tag": "a", "at": 1.0}
      vertices: [{"type": "ping", "properties": {"at": 1.0, "id": "6f211452e1f11b6b2b67bb68872e6fd3d555285b29ef8a320af723951e1050f2", "tag": "a"}}]
      edges: []
    - in: {"tag": "café \"x\"/\n😀"}
      vertices: [{"type": "ping", "properties": {"id": "2dfd30b040427fa4124f858f9900473e8f7aa4f3a3bc4984478c41d6f6c9530d", "tag": "café \"x\"/\n😀"}}]
      edges: []
    - in: {"tag": "", "at": false}
      vertices: [{"type": "ping", "properties": {"at": false, "id": "a4e8bb81a9c809417e0898c15a4035563b149e1f2ded19755d76335962b1a93f", "tag": ""}}]
      edges: []
    - in: {"tag": "", "lag": 5, "addr": "h"}
      vertices: [{"type": "host", "properties": {"addr": "h"}}]
      edges: []
    - in: {"id": "given", "tag": "a", "at": 1}
      vertices: [{"type": "ping", "properties": {"at": 1, "id": "a69618041eb4f7c7a4cdd459b40cd807b44f47ce057ad9234d0c6d66f39bb588", "tag": "a"}}]
      edges: []

- name: hash-bytes-of-floats-and-nested-values
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: ping, hash_identity_properties: [at]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: ping
  resource: r
  records:
    - in: {"at": 1.0e-05}
      vertices: [{"type": "ping", "properties": {"at": 1.0e-05, "id": "afa79de27cca80d790cf9b78afbd83f5e123d0579a3fd19c885744dbb479a83f"}}]
      edges: []
    - in: {"at": 12345678.5}
      vertices: [{"type": "ping", "properties": {"at": 12345678.5, "id": "8a6d431464135c6d8e668b85050bf98f38c0a40cdbe2bfdd6c8ecea1370c9059"}}]
      edges: []
    - in: {"at": 2.0e+23}
      vertices: [{"type": "ping", "properties": {"at": 2.0e+23, "id": "921b6f8d487ae285950b1eda70bc7cda9b9473aff1d415b2baf166103932f207"}}]
      edges: []
    - in: {"at": {"z": [1, null], "Z": true}}
      vertices: [{"type": "ping", "properties": {"at": {"z": [1, null], "Z": true}, "id": "55698ac937e85d8e66a9ed92675d3e1a2e43751d8a409c81ae0e0c47992d50a3"}}]
      edges: []

- name: a-hash-is-taken-after-conversion
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: ping, properties: [{name: at, type: INT}], hash_identity_properties: [at]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: ping
  resource: r
  records:
    - in: {"at": "7"}
      vertices: [{"type": "ping", "properties": {"at": 7, "id": "2506d354e00c8efe66b93c92dcce97fb553eee0a72d03b8d4e7935e1ea9833ef"}}]
      edges: []
    - in: {"at": 7}
      vertices: [{"type": "ping", "properties": {"at": 7, "id": "2506d354e00c8efe66b93c92dcce97fb553eee0a72d03b8d4e7935e1ea9833ef"}}]
      edges: []
    - in: {"at": "soon"}
      vertices: []
      edges: []
      failures: 1

- name: each-measurement-gets-its-own-hash
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: ping, properties: [amount], hash_identity_properties: [addr, metric]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {input: [lag], dress: {key: metric, value: amount}}}
            - transform: {call: {input: [loss], dress: {key: metric, value: amount}}}
            - vertex: ping
  resource: r
  records:
    - in: {"addr": "h", "lag": 5, "loss": 0}
      vertices: [
        {"type": "ping", "properties": {"addr": "h", "amount": 0, "id": "70a0d4677b2753ace564a7eac8312295962f2089111aab76ec948ad0c081a706", "metric": "loss"}},
        {"type": "ping", "properties": {"addr": "h", "amount": 5, "id": "941581c6b23dceec0f19245f2bda06106dc0f6236f5fcec16b9efbea00b9fe06", "metric": "lag"}}]
      edges: []

- name: a-funnel-takes-the-first-complete-branch
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: guest
              identity_funnel:
                branches:
                  - {id: card, fields: [card]}
                  - {id: stay, fields: [surname, room, night], when_all_present: [surname, room]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: guest
  resource: r
  records:
    - in: {"card": "C1", "surname": "Aho", "room": 4}
      vertices: [{"type": "guest", "properties": {"card": "C1", "id": "07217794e44426e4e9fc536d3eed7c47b0fe9aed6cf1fad9a04c5ae4c3c2612d", "room": 4, "surname": "Aho"}}]
      edges: []
    - in: {"card": "", "surname": "Aho", "room": 0}
      vertices: [{"type": "guest", "properties": {"card": "", "id": "e453bc38c5baf2e1de168ad740f3a3f47525920006c651c4c7f541abae45f146", "room": 0, "surname": "Aho"}}]
      edges: []
    - in: {"surname": "Aho", "night": "mon"}
      vertices: []
      edges: []

- name: a-funnel-without-branch-ids
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: guest
              identity_funnel:
                include_branch_id: false
                branches:
                  - {id: card, fields: [card]}
                  - {id: stay, fields: [surname, room, night], when_all_present: [surname, room]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: guest
  resource: r
  records:
    - in: {"card": "C1"}
      vertices: [{"type": "guest", "properties": {"card": "C1", "id": "753e2057d2973dfe2d1066fc5ce90dc3952dda5da31108084753278ad22cb9d2"}}]
      edges: []

- name: an-assigned-vertex-keeps-or-gets-a-uuid
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: visit, properties: [reason], assigned: true}
            - {name: vet, properties: [licence], identity: [licence]}
        edge_config:
          edges:
            - {source: vet, target: visit}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: visit
            - vertex: vet
  resource: r
  records:
    - in: {"licence": "V1", "reason": "cough"}
      vertices: [
        {"type": "visit", "properties": {"id": "<uuid>", "reason": "cough"}},
        {"type": "vet", "properties": {"licence": "V1"}}]
      edges: [{"relation": null, "source": {"type": "vet", "key": {"licence": "V1"}}, "target": {"type": "visit", "key": {"id": "<uuid>"}}, "properties": {}}]
    - in: {"licence": "V1", "id": "7c9e6679-7425-40de-944b-e07fc1f90ae7"}
      vertices: [
        {"type": "visit", "properties": {"id": "7c9e6679-7425-40de-944b-e07fc1f90ae7"}},
        {"type": "vet", "properties": {"licence": "V1"}}]
      edges: [{"relation": null, "source": {"type": "vet", "key": {"licence": "V1"}}, "target": {"type": "visit", "key": {"id": "7c9e6679-7425-40de-944b-e07fc1f90ae7"}}, "properties": {}}]
    - in: {"licence": "V1", "id": "17", "reason": "cough"}
      rejected: true
    - in: {"licence": "V1"}
      vertices: [{"type": "vet", "properties": {"licence": "V1"}}]
      edges: []

- name: a-blank-vertex-gets-its-id-and-edges-when-cast
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: remark, properties: [text], blank: true}
            - {name: vet, properties: [licence], identity: [licence]}
        edge_config:
          edges:
            - {source: vet, target: remark, properties: [text]}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: vet
            - key: notes
              pipeline:
                - vertex: remark
  resource: r
  records:
    - in: {"licence": "V1", "notes": [{"text": "calm"}, {"text": null}, {"text": "thin"}]}
      vertices: [
        {"type": "remark", "properties": {"id": "<uuid>", "text": "calm"}},
        {"type": "remark", "properties": {"id": "<uuid>", "text": "thin"}},
        {"type": "vet", "properties": {"licence": "V1"}}]
      edges: [
        {"relation": null, "source": {"type": "vet", "key": {"licence": "V1"}}, "target": {"type": "remark", "key": {"id": "<uuid>"}}, "properties": {"text": "calm"}},
        {"relation": null, "source": {"type": "vet", "key": {"licence": "V1"}}, "target": {"type": "remark", "key": {"id": "<uuid>"}}, "properties": {"text": "thin"}}]

- name: lookup-only-vertices-are-ends-but-not-output
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: cat, properties: [chip, coat], identity: [chip]}
            - {name: vet, properties: [licence], identity: [licence]}
        edge_config:
          edges:
            - {source: vet, target: cat}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: vet
            - {vertex: cat, lookup_only: true}
  resource: r
  records:
    - in: {"licence": "V1", "chip": 1, "coat": "grey"}
      vertices: [{"type": "vet", "properties": {"licence": "V1"}}]
      edges: [{"relation": null, "source": {"type": "vet", "key": {"licence": "V1"}}, "target": {"type": "cat", "key": {"chip": 1}}, "properties": {}}]

- name: an-end-is-keyed-by-a-secondary-identity
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: cat
              identity: [chip]
              secondary_identities:
                - {name: by_passport, fields: [passport]}
                - [owner, called]
            - {name: vet, properties: [licence], identity: [licence]}
        edge_config:
          edges:
            - {source: vet, target: cat, relation: treats}
            - {source: cat, target: vet, relation: visits}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: vet
            - {vertex: cat, lookup_only: true}
            - {from: vet, to: cat, relation: treats, target_match: by_passport}
            - {from: cat, to: vet, relation: visits, source_match: [called, owner], on_ambiguous: skip}
  resource: r
  records:
    - in: {"licence": "V1", "passport": "P1", "owner": "Aho", "called": "Miu"}
      vertices: [{"type": "vet", "properties": {"licence": "V1"}}]
      edges: [
        {"relation": "treats", "source": {"type": "vet", "key": {"licence": "V1"}}, "target": {"type": "cat", "key": {"passport": "P1"}}, "properties": {}},
        {"relation": "visits", "source": {"type": "cat", "key": {"called": "Miu", "owner": "Aho"}}, "target": {"type": "vet", "key": {"licence": "V1"}}, "properties": {}}]
    - in: {"licence": "V1", "passport": "", "owner": "Aho"}
      vertices: [{"type": "vet", "properties": {"licence": "V1"}}]
      edges: [{"relation": "visits", "source": {"type": "cat", "key": {"owner": "Aho"}}, "target": {"type": "vet", "key": {"licence": "V1"}}, "properties": {}}]

- name: a-router-end-has-a-selector-per-type
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: cat
              identity: [chip]
              secondary_identities:
                - {name: by_passport, fields: [passport]}
                - [owner, called]
            - {name: dog, properties: [chip, breed], identity: [chip]}
            - {name: vet, properties: [licence], identity: [licence]}
        edge_config:
          edges:
            - {source: vet, target: cat, relation: treats}
            - {source: vet, target: dog, relation: treats}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: vet
            - type_field: species
              vertex_from_map: {cat: {passport: pet}, dog: {chip: pet}}
              lookup_only: [cat]
            - {from: vet, target_role: species, relation: treats, target_match: {cat: by_passport}}
  resource: r
  records:
    - in: {"licence": "V1", "species": "cat", "pet": "P1", "chip": 9}
      vertices: [{"type": "vet", "properties": {"licence": "V1"}}]
      edges: [{"relation": "treats", "source": {"type": "vet", "key": {"licence": "V1"}}, "target": {"type": "cat", "key": {"passport": "P1"}}, "properties": {}}]
    - in: {"licence": "V1", "species": "dog", "pet": 2}
      vertices: [{"type": "dog", "properties": {"chip": 2}}, {"type": "vet", "properties": {"licence": "V1"}}]
      edges: [{"relation": "treats", "source": {"type": "vet", "key": {"licence": "V1"}}, "target": {"type": "dog", "key": {"chip": 2}}, "properties": {}}]

- name: infer-edges-off-leaves-edge-steps
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: order, target: part, relation: lists}
            - {source: order, target: part, relation: bills}
            - {source: maker, target: part}
    ingestion_model:
      resources:
        - name: r
          infer_edges: false
          pipeline:
            - vertex: order
            - vertex: part
            - vertex: maker
            - {from: maker, to: part}
  resource: r
  records:
    - in: {"ref": "O1", "sku": "a", "firm": "Acme"}
      vertices: [
        {"type": "maker", "properties": {"firm": "Acme"}},
        {"type": "order", "properties": {"ref": "O1"}},
        {"type": "part", "properties": {"sku": "a"}}]
      edges: [{"relation": null, "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}}]

- name: infer-edge-only-selects-one-relation
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: order, target: part, relation: lists}
            - {source: order, target: part, relation: bills}
            - {source: maker, target: part}
    ingestion_model:
      resources:
        - name: r
          infer_edge_only: [{source: order, target: part, relation: bills}]
          pipeline:
            - vertex: order
            - vertex: part
            - vertex: maker
  resource: r
  records:
    - in: {"ref": "O1", "sku": "a", "firm": "Acme"}
      vertices: [
        {"type": "maker", "properties": {"firm": "Acme"}},
        {"type": "order", "properties": {"ref": "O1"}},
        {"type": "part", "properties": {"sku": "a"}}]
      edges: [{"relation": "bills", "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}}]

- name: infer-edge-except-without-relation-covers-all
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
            - {name: maker, properties: [firm], identity: [firm]}
        edge_config:
          edges:
            - {source: order, target: part, relation: lists}
            - {source: order, target: part, relation: bills}
            - {source: maker, target: part}
    ingestion_model:
      resources:
        - name: r
          infer_edge_except: [{source: order, target: part}]
          pipeline:
            - vertex: order
            - vertex: part
            - vertex: maker
  resource: r
  records:
    - in: {"ref": "O1", "sku": "a", "firm": "Acme"}
      vertices: [
        {"type": "maker", "properties": {"firm": "Acme"}},
        {"type": "order", "properties": {"ref": "O1"}},
        {"type": "part", "properties": {"sku": "a"}}]
      edges: [{"relation": null, "source": {"type": "maker", "key": {"firm": "Acme"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}}]

- name: an-undeclared-edge-is-still-cast
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - vertex: part
            - {from: order, to: part, relation: lists}
  resource: r
  records:
    - in: {"ref": "O1", "sku": "a", "firm": "Acme"}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}, {"type": "part", "properties": {"sku": "a"}}]
      edges: [{"relation": "lists", "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}}]

- name: emit-inverse-adds-the-declared-reverse-edge
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
        edge_config:
          edges:
            - {source: order, target: part, relation: lists, properties: [qty]}
            - {source: part, target: order, relation: listed_in, properties: [qty]}
            - {source: order, target: part, relation: bills}
          inverses:
            - {relation: lists, inverse: listed_in}
            - {relation: bills, inverse: billed_in}
    ingestion_model:
      resources:
        - name: r
          infer_edges: false
          pipeline:
            - vertex: order
            - key: lines
              pipeline:
                - vertex: part
            - {from: order, to: part, relation_field: how, emit_inverse: true}
  resource: r
  records:
    - in: {"ref": "O1", "lines": [{"sku": "a", "how": "lists", "qty": 2}, {"sku": "b", "how": "bills"}]}
      vertices: [
        {"type": "order", "properties": {"ref": "O1"}},
        {"type": "part", "properties": {"sku": "a"}},
        {"type": "part", "properties": {"sku": "b"}}]
      edges: [
        {"relation": "listed_in", "source": {"type": "part", "key": {"sku": "a"}}, "target": {"type": "order", "key": {"ref": "O1"}}, "properties": {"qty": 2}},
        {"relation": "lists", "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {"qty": 2}},
        {"relation": "bills", "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "b"}}, "properties": {}}]

- name: a-declared-inverse-alone-adds-nothing
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
        edge_config:
          edges:
            - {source: order, target: part, relation: lists}
          inverses: [{relation: lists, inverse: listed_in}]
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - vertex: part
  resource: r
  records:
    - in: {"ref": "O1", "sku": "a", "firm": "Acme"}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}, {"type": "part", "properties": {"sku": "a"}}]
      edges: [{"relation": "lists", "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}}]

- name: tigergraph-reads-a-missing-relation-from-the-record
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      db_profile: {db_flavor: tigergraph}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [ref], identity: [ref]}
            - {name: part, properties: [sku], identity: [sku]}
        edge_config:
          edges:
            - {source: order, target: part}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: order
            - vertex: part
  resource: r
  records:
    - in: {"ref": "O1", "sku": "a", "relation": "lists"}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}, {"type": "part", "properties": {"sku": "a"}}]
      edges: [{"relation": "lists", "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}}]
    - in: {"ref": "O1", "sku": "a"}
      vertices: [{"type": "order", "properties": {"ref": "O1"}}, {"type": "part", "properties": {"sku": "a"}}]
      edges: [{"relation": null, "source": {"type": "order", "key": {"ref": "O1"}}, "target": {"type": "part", "key": {"sku": "a"}}, "properties": {}}]
