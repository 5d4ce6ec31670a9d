schema:
  metadata: {name: desks}
  graph:
    vertex_config:
      vertices:
        - name: clerk
          properties: [name, {name: tags, type: LIST, item_type: STRING, merge: union}]
          identity: [name]
        - {name: desk, identity: [desk]}
        - {name: town, identity: [town]}
    edge_config:
      edges:
        - {source: clerk, target: desk, relation: sits_at, merge: replace}
        - {source: clerk, target: town, relation: born_in, merge: exclusive}
resources:
  - name: clerks
    pipeline: [{vertex: clerk}, {vertex: desk}, {vertex: town}]
  - name: towns
    pipeline: [{vertex: town}]
