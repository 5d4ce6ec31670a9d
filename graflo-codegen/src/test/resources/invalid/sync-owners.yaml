schema:
  metadata: {name: staff}
  graph:
    vertex_config:
      vertices:
        - {name: person, identity: [name]}
        - {name: team, identity: [team]}
    edge_config:
      edges:
        - {source: person, target: team, relation: in}
resources:
  - name: people
    sync: {owns: person, edges: [{source: person, target: team, relation: in}]}
    pipeline:
      - {vertex: person}
      - {vertex: person, role: boss, from: {name: boss}}
  - name: members
    sync: {owns: person}
    pipeline: [{vertex: person}, {vertex: team}]
  - name: teams
    sync: {owns: team}
    pipeline: [{vertex: person}]
