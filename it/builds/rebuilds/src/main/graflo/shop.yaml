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
        - call: {module: com.acme.Names, foo: tidy, input: [title]}
        - call: {module: org.apache.commons.lang3.StringUtils, foo: capitalize, input: [title]}
        - vertex: item
