# Another manifest in the same target as the staff.
schema:
  metadata: {name: canteen}
  graph:
    vertex_config:
      vertices:
        - {name: person, properties: [{name: name, type: STRING}, phone, {name: pay, type: DECIMAL}], identity: [name]}
        - {name: team, properties: [region, team, motto], identity: [region, team]}
        - {name: site, identity: [site]}
    edge_config:
      edges:
        - {source: person, target: site, relation: eats_at}
resources:
  - name: meals
    pipeline: [{vertex: person, lookup_only: true}, {vertex: site}]
