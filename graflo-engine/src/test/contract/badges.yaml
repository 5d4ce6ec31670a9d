# A door finds its keeper by a badge number, which is not the keeper's identity. Keepers are read last.
schema:
  metadata: {name: badges}
  graph:
    vertex_config:
      vertices:
        - name: keeper
          properties: [{name: name, type: STRING}, {name: badge, type: INT}]
          identity: [name]
          secondary_identities: [{name: by_badge, fields: [badge]}]
        - {name: door, properties: [{name: door, type: STRING}], identity: [door]}
    edge_config:
      edges: [{source: keeper, target: door, relation: opens}]
resources:
  - name: doors
    pipeline:
      - vertex: door
      - {vertex: keeper, lookup_only: true}
      - {source: keeper, target: door, relation: opens, source_match: by_badge}
  - {name: keepers, pipeline: [{vertex: keeper}]}
