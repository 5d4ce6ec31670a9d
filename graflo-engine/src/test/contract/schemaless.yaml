resources:
  - {name: rows, pipeline: [{vertex: row}]}
