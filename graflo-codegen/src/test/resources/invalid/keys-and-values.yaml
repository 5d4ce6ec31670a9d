schema:
  metadata: {name: depot, version: "1.4"}
  db_profile: {db_flavor: neo4J}
  graph:
    vertex_config:
      vertices:
        - name: van
          fields: [plate]
          dbname: vans
        - name: country
          properties: [code, NO, 007, 2031-05-01]
          identity: code
        - name: yard
          properties: [town]
          blank: "true"
          properties: [size]
    edge_config:
      edges:
        - {source: van}
resources:
  - name: fleet
    pipeline:
      vertex: van
  - name: yards
    pipeline: []
    apply: []
  - name: towns
    pipeline:
