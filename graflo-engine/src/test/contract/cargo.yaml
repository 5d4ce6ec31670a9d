schema:
  metadata: {name: cargo}
  graph:
    vertex_config:
      vertices:
        - {name: line, properties: [order_id, number, sku], identity: [order_id, number]}
resources:
  - {name: orders, pipeline: [{key: lines, pipeline: [{vertex: line}]}]}
