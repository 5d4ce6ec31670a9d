# A CSV row of a daily export -> a person, a team, and the edge between them.
schema:
  metadata:
    name: staff
  graph:
    vertex_config:
      vertices:
        - name: person
          properties: [{name: id, type: INT}, {name: name, type: STRING}, {name: phone, type: STRING}, {name: hired, type: DATE}]
          identity: [id]
        - name: team
          properties: [{name: team, type: STRING}]
          identity: [team]
    edge_config:
      edges:
        - {source: person, target: team, relation: works_in}
resources:
  - name: staff
    pipeline: [{vertex: person}, {vertex: team}]
