schema:
  metadata: {name: members}
  graph:
    vertex_config:
      vertices:
        - {name: member, properties: [_kafka_key, phone, town], identity: [_kafka_key]}
        - {name: team, properties: [team, motto], identity: [team]}
    edge_config:
      edges: [{source: member, target: team, relation: in}]
resources:
  - name: members
    pipeline: [{vertex: member}, {vertex: team}]
    sync:
      owns: member
      edges: [{source: member, target: team, relation: in}]
      deleted_when: {field: _kafka_tombstone, in: [true]}
bindings:
  conn_proxy: bus
  connectors:
    - {topics: [visits], group_id: loaders, idle_ms: 100, poll_timeout_ms: 50, resource_name: members}
