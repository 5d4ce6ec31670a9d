# The depot, with another identity for edges.
schema:
  metadata: {name: relinked}
  graph:
    vertex_config:
      vertices:
        - name: van
          properties: [{name: plate, type: STRING}, {name: seats, type: INT}]
          identity: [plate]
        - {name: yard, properties: [town]}
    edge_config:
      edges:
        - source: van
          target: yard
          relation: parks_at
          properties: [bay, note]
          identities: [[source, target, note]]
ingestion_model:
  edges_on_duplicate: upsert
  resources:
    - {name: fleet, pipeline: [{vertex: van}, {vertex: yard}]}
