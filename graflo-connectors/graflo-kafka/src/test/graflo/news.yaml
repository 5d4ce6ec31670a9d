schema:
  metadata: {name: news}
  graph:
    vertex_config:
      vertices: [{name: visit, properties: [{name: id, type: INT}], identity: [id]}]
resources:
  - name: visits
    pipeline: [{vertex: visit}]
    sync: {owns: visit, deleted_when: {field: gone, cmp_operator: '==', value: true}}
bindings:
  conn_proxy: bus
  connectors:
    - {topics: [visits], group_id: loaders, auto_offset_reset: latest, idle_ms: 100, poll_timeout_ms: 50, resource_name: visits}
