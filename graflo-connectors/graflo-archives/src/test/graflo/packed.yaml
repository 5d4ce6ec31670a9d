schema:
  metadata: {name: packed}
  graph:
    vertex_config:
      vertices: [{name: item, properties: [id], identity: [id]}]
    edge_config: {edges: []}
resources:
  - {name: items, pipeline: [{vertex: item}]}
