schema:
  metadata: {name: broken}
  graph:
    vertex_config:
      vertices:
        - {name: thing, properties: [id], identity: [id]}
ingestion_model:
  resources:
    - {name: things, pipeline: [{vertex: thing}]}
bindings:
  connectors:
    - {name: ids, sub_path: ids.broken, resource_name: things}
datasets:
  - {name: appended, from: ids, write: {mode: append}}
  - {name: replaced, from: ids}
