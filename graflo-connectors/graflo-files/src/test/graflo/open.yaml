resources:
  - {name: rows, pipeline: [{vertex: row}]}
bindings:
  connectors:
    - {name: feed, topics: [rows], group_id: loaders, resource_name: rows}
