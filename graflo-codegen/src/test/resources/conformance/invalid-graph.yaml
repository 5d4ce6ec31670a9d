# Manifests that must not build. The diagnostics are listed in docs/diagnostics.md.
# error.line is 1-based within the manifest; a list gives lines that are equally right.

- name: resources-at-top-level-and-in-the-model
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
    resources:
      - {name: other, pipeline: [{vertex: van}]}
  error: {line: [10, 14], mentions: ["resources"]}

- name: unknown-key-on-a-vertex
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: van
              properties: [plate]
              identiy: [plate]
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
  error: {line: 8, mentions: ["identiy"]}

- name: unknown-key-on-a-nested-step
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - key: fleet
              pipeline:
                - vertex: van
                  keep: [plate]
  error: {line: 16, mentions: ["keep"]}

- name: two-spellings-of-one-key
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
            - {name: yard, properties: [town], identity: [town]}
        edge_config:
          edges:
            - {source: van, target: yard}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
            - vertex: yard
            - edge:
                from: van
                source: van
                to: yard
  error: {line: [18, 19], mentions: ["from", "source"]}

- name: identity-is-not-a-list
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: van
              identity: plate
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
  error: {line: 7, mentions: ["identity"]}

- name: extraction-scope-is-not-one-of-its-words
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
              extraction_scope: mapped
  error: {line: 14, mentions: ["mapped"]}

- name: repeated-vertex-name
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
            - {name: yard, properties: [town], identity: [town]}
            - {name: van, properties: [vin], identity: [vin]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
  error: {line: 8, mentions: ["van"]}

- name: repeated-edge-type
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
            - {name: yard, properties: [town], identity: [town]}
        edge_config:
          edges:
            - {source: van, target: yard, relation: parks_at}
            - {source: yard, target: van}
            - {source: van, target: yard, relation: parks_at, properties: [bay]}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
            - vertex: yard
  error: {line: 12, mentions: ["parks_at"]}

- name: unknown-property-type
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: van
              properties:
                - plate
                - {name: seats, type: INTEGER}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
  error: {line: 9, mentions: ["INTEGER"]}

- name: list-without-item-type
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: van
              identity: [plate]
              properties:
                - {name: stops, type: LIST}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
  error: {line: 9, mentions: ["LIST"]}

- name: one-property-with-two-types
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: van
              properties:
                - {name: seats, type: INT}
                - {name: seats, type: STRING}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
  error: {line: [8, 9], mentions: ["seats"]}

- name: two-identity-modes
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: van
              blank: true
              assigned: true
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
  error: {line: [7, 8], mentions: ["blank", "assigned"]}

- name: identity-required-but-missing
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          identity_from_all_properties: false
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
            - {name: yard, properties: [town]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
            - vertex: yard
  error: {line: [5, 8], mentions: ["yard"]}

- name: list-property-in-an-identity
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: van
              properties: [{name: stops, type: LIST, item_type: STRING}]
              identity: [stops]
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
  error: {line: [7, 8], mentions: ["stops"]}

- name: funnel-condition-outside-its-fields
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: van
              properties: [colour]
              identity_funnel:
                branches:
                  - {id: reg, fields: [plate], when_all_present: [colour]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
  error: {line: 10, mentions: ["colour"]}

- name: secondary-identity-repeats-the-primary
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: van
              identity: [plate]
              secondary_identities: [{name: again, fields: [plate]}]
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
  error: {line: [7, 8], mentions: ["plate"]}

- name: filter-on-an-unknown-property
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: van
              properties: [plate, seats]
              filters:
                - {field: seets, foo: __gt__, value: 0}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
  error: {line: 9, mentions: ["seets"]}

- name: edge-to-an-undeclared-vertex
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
            - {name: yard, properties: [town], identity: [town]}
        edge_config:
          edges:
            - {source: van, target: depot}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
            - vertex: yard
  error: {line: 10, mentions: ["depot"]}

- name: step-names-an-undeclared-vertex
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
            - key: trailers
              pipeline:
                - vertex: lorry
  error: {line: 16, mentions: ["lorry"]}

- name: type-map-names-an-undeclared-vertex
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex_router:
                type_field: kind
                type_map:
                  V: van
                  L: lorry
  error: {line: 17, mentions: ["lorry"]}

- name: from-names-an-unknown-property
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
              from: {plait: reg}
  error: {line: 14, mentions: ["plait"]}

- name: edge-end-is-both-type-and-role
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
            - {name: yard, properties: [town], identity: [town]}
        edge_config:
          edges:
            - {source: van, target: yard}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {vertex: van, role: mover}
            - vertex: yard
            - edge: {from: van, source_role: mover, to: yard}
  error: {line: 17, mentions: ["source_role"]}

- name: edge-names-an-unknown-role
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
        edge_config:
          edges:
            - {source: van, target: van}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {vertex: van, role: tug}
            - {vertex: van, role: load, from: {plate: other}}
            - edge:
                source_role: tug
                target_role: towed
  error: {line: 18, mentions: ["towed"]}

- name: step-must-choose-among-several-relations
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
            - {name: yard, properties: [town], identity: [town]}
        edge_config:
          edges:
            - {source: van, target: yard, relation: parks_at}
            - {source: van, target: yard, relation: left}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
            - vertex: yard
            - {from: van, to: yard}
  error: {line: 18, mentions: ["van", "yard"]}

- name: unknown-secondary-identity
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, identity: [plate], secondary_identities: [{name: by_tag, fields: [tag]}]}
            - {name: yard, properties: [town], identity: [town]}
        edge_config:
          edges:
            - {source: van, target: yard}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
            - vertex: yard
            - edge:
                from: van
                to: yard
                source_match: by_vin
  error: {line: 20, mentions: ["by_vin"]}

- name: emit-inverse-without-a-declared-inverse
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
            - {name: yard, properties: [town], identity: [town]}
        edge_config:
          edges:
            - {source: van, target: yard, relation: parks_at}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
            - vertex: yard
            - {from: van, to: yard, relation: parks_at, emit_inverse: true}
  error: {line: 17, mentions: ["parks_at"]}

- name: infer-only-beside-infer-except
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
            - {name: yard, properties: [town], identity: [town]}
        edge_config:
          edges:
            - {source: van, target: yard}
    ingestion_model:
      resources:
        - name: r
          infer_edge_only: [{source: van, target: yard}]
          infer_edge_except: [{source: van, target: yard}]
          pipeline:
            - vertex: van
            - vertex: yard
  error: {line: [14, 15], mentions: ["infer_edge_only", "infer_edge_except"]}

- name: binding-names-an-unknown-connector
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
    bindings:
      connectors: [{name: fleet_files, regex: '^fleet'}]
      resource_connector:
        - {resource: r, connector: fleet_csv}
  error: {line: 17, mentions: ["fleet_csv"]}
