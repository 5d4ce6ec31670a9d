# The depot, with one more property on vans and on edges.
schema:
  metadata: {name: wider}
  graph:
    vertex_config:
      vertices:
        - name: van
          properties: [{name: plate, type: STRING}, {name: seats, type: INT}, {name: built, type: DATE}]
          identity: [plate]
        - {name: yard, properties: [town]}
    edge_config:
      edges:
        - source: van
          target: yard
          relation: parks_at
          properties: [bay, note, fee]
          identities: [[source, target, bay]]
ingestion_model:
  edges_on_duplicate: upsert
  resources:
    - {name: fleet, pipeline: [{vertex: van}, {vertex: yard}]}
