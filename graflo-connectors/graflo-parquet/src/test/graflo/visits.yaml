schema:
  metadata: {name: visits}
  graph:
    vertex_config:
      vertices:
        - {name: visit, properties: [{name: id, type: INT}], identity: [id]}
        - {name: guest, properties: [{name: guest, type: INT}, {name: mood, type: INT}], identity: [guest]}
    edge_config:
      edges: [{source: guest, target: visit}]
resources:
  - {name: visits, pipeline: [{vertex: visit}, {vertex: guest}]}
datasets:
  - {name: log, from: api, write: {mode: append}}
bindings:
  connectors:
    - name: api
      resource_name: visits
      path: /visits
      watermark: {field: id, param: after}
      pagination: {response: {records_path: data, has_more_path: more}}
