schema:
  metadata: {name: endless}
  graph:
    vertex_config:
      vertices:
        - {name: visit, properties: [{name: id, type: INT}], identity: [id]}
        - {name: echo, properties: [{name: id, type: INT}], identity: [id]}
        - {name: door, properties: [door], identity: [door]}
resources:
  - {name: doors, pipeline: [{vertex: door}]}
  - {name: visits, pipeline: [{vertex: visit}]}
  - {name: echoes, pipeline: [{vertex: echo}]}
bindings:
  conn_proxy: bus
  connectors:
    - {sub_path: in, resource_name: doors}
    - {topics: [visits], group_id: first, idle_ms: 0, poll_timeout_ms: 50, resource_name: visits}
    - {topics: [visits], group_id: loaders, idle_ms: 0, poll_timeout_ms: 50, resource_name: echoes}
