schema:
  metadata: {name: rates}
  graph:
    vertex_config:
      vertices: [{name: rate, properties: [id], identity: [id]}]
resources:
  - {name: rates, pipeline: [{vertex: rate}]}
datasets:
  - {name: history, from: api}
bindings:
  connectors:
    - {name: api, resource_name: rates, path: /rates, retries: 0, pagination: {request: {page_size: 1}}}
