schema:
  metadata: {name: staff}
  graph:
    vertex_config:
      vertices: [{name: person, identity: [name]}, {name: team, identity: [team]}]
    edge_config:
      edges:
        - {source: person, target: team, relation: in, properties: [salary], identities: [[salry]]}
        - {source: person, target: team, relation: led, identities: [[source, taget]]}
        - {source: person, target: team, relation: left, identities: [[]]}
        - {source: team, target: person, relation: pays, identities: [[source, target, mnth], [year]]}
resources:
  - name: pay
    pipeline: [{vertex: person}, {vertex: team}, {source: team, target: person, properties: [month]}]
