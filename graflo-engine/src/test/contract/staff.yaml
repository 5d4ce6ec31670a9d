schema:
  metadata: {name: staff}
  graph:
    vertex_config:
      vertices:
        - name: person
          properties: [{name: name, type: STRING}, phone, {name: pay, type: DECIMAL}]
          identity: [name]
        - {name: team, properties: [region, team, motto], identity: [region, team]}
        - {name: site, identity: [site]}
    edge_config:
      edges:
        - {source: person, target: team, relation: in, properties: [role], identities: [[source, target]]}
        - {source: site, target: person, relation: hosts, properties: [day]}
        - {source: team, target: site, relation: seen_at, properties: [{name: name, type: STRING}]}
resources:
  - name: people
    pipeline: [{vertex: person}, {vertex: team}, {vertex: site}]
