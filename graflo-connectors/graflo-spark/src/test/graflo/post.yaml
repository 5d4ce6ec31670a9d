schema:
  metadata: {name: post}
  graph:
    vertex_config:
      vertices: [{name: letter, properties: [sack, number], identity: [sack, number]}]
resources:
  - {name: sacks, pipeline: [{key: letters, pipeline: [{vertex: letter}]}]}
