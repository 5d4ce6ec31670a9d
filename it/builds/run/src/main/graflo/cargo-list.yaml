schema:
  metadata: {name: cargo}
  graph:
    vertex_config:
      vertices:
        - name: cargo_manifest
          properties: [{name: id, type: INT}, {name: title, type: STRING}]
          identity: [id]
    edge_config: {edges: []}
ingestion_model:
  resources:
    - name: rows
      pipeline:
        - vertex: cargo_manifest
