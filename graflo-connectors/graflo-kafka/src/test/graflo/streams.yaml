schema:
  metadata: {name: streams}
  graph:
    vertex_config:
      vertices:
        - {name: visit, properties: [{name: id, type: INT}], identity: [id]}
        - {name: guest, properties: [{name: guest, type: INT}, {name: last, type: INT}], identity: [guest]}
    edge_config:
      edges: [{source: guest, target: visit}]
resources:
  - {name: visits, pipeline: [{vertex: visit}, {vertex: guest}]}
datasets:
  - {name: log, from: feed, write: {mode: append}}
  - {name: copy, from: log, write: {mode: append}}
  - {name: snapshot, from: endless}
  - {name: follower, from: endless, write: {mode: append}}
  - {name: news, from: latest, write: {mode: append}}
  - name: guests
    from: keyed
    columns: [_kafka_key, name, shop, _kafka_headers]
    write: {mode: upsert, key: [_kafka_key], deleted_when: {field: _kafka_tombstone, cmp_operator: '==', value: true}}
bindings:
  conn_proxy: bus
  connector_templates:
    - {name: quick, topics: [visits], group_id: loaders, idle_ms: 100, poll_timeout_ms: 50}
  connectors:
    - {name: feed, base: quick, resource_name: visits}
    - {name: endless, base: quick, idle_ms: 0}
    - {name: latest, base: quick, idle_ms: 0, max_wait_ms: 300, auto_offset_reset: latest}
    - {name: keyed, base: quick, include_headers: true, row_annotations: {shop: north}}
