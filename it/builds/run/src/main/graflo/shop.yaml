schema:
  metadata: {name: shop}
  graph:
    vertex_config:
      vertices:
        - name: item
          properties: [{name: id, type: INT}, {name: title, type: STRING}]
          identity: [id]
    edge_config: {edges: []}
ingestion_model:
  resources:
    - name: rows
      pipeline:
        - call: {module: java.lang.System, foo: getProperty, input: [title]}
        - vertex: item
