schema:
  metadata: {name: staff}
  graph:
    vertex_config:
      vertices:
        - {name: person, properties: [{name: id, type: INT}, name, phone], identity: [id]}
        - {name: team, properties: [team], identity: [team]}
    edge_config:
      edges:
        - {source: person, target: team, relation: in}
resources:
  - name: people
    pipeline: [{vertex: person}, {vertex: team}]
