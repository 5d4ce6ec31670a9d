schema:
  metadata: {name: lines}
  graph:
    vertex_config:
      vertices:
        - {name: thing, properties: [a, b, extra], identity: [a, b]}
        - {name: keeper, properties: [{name: id, type: INT}, name, mail], identity: [id]}
        - name: price
          properties: [{name: amount, type: DECIMAL}, {name: text, type: STRING}, {name: real, type: FLOAT}, raw]
          identity: [amount]
        - {name: "it's a `tag`/é", properties: ["the \"key\""], identity: ["the \"key\""]}
    edge_config:
      edges:
        - {source: thing, target: "it's a `tag`/é", properties: [weight, note], identities: [weight]}
        - {source: thing, target: price, properties: [detail]}
ingestion_model:
  edges_on_duplicate: upsert
  resources:
    - {name: things, pipeline: [{vertex: thing}]}
    - {name: keepers, pipeline: [{vertex: keeper}]}
    - {name: prices, pipeline: [{vertex: price}]}
    - {name: priced, pipeline: [{vertex: thing}, {vertex: price}]}
    - name: tags
      pipeline:
        - {vertex: thing}
        - {vertex: "it's a `tag`/é", from: {"the \"key\"": tag}}
        - {source: thing, target: "it's a `tag`/é", relation_field: how}
