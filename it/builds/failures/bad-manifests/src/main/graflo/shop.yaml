schema:
  metadata: {name: shop}
  graph:
    vertex_config:
      vertices:
        - name: item
          properties: [{name: id, type: INT}, {name: title, type: STRING}]
          identity: [id]
          filtres: []
    edge_config: {edges: []}
ingestion_model:
  resources:
    - name: rows
      pipeline:
        - call: {module: graflo.text, foo: lowr, input: [title]}
        - vertex: item
