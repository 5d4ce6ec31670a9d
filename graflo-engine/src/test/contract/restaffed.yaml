# The staff, where phone is renamed, pay retyped, site dropped, and team has another identity.
schema:
  metadata: {name: staff}
  graph:
    vertex_config:
      vertices:
        - name: person
          properties: [{name: name, type: STRING}, mobile, {name: pay, type: INT}]
          identity: [name]
        - {name: team, properties: [{name: team, type: STRING}, motto], identity: [team]}
    edge_config:
      edges:
        - {source: person, target: team, relation: in, properties: [role], identities: [[source, target]]}
resources:
  - name: people
    pipeline: [{vertex: person}, {vertex: team}]
