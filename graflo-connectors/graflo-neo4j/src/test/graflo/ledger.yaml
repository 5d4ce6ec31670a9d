# A later version of a part of awkward.yaml, with which the first release wrote layout-1.cypher.
schema:
  metadata: {name: ledger}
  graph:
    vertex_config:
      vertices:
        - name: typed
          properties:
            - {name: id, type: STRING}
            - {name: text, type: STRING}
            - {name: price, type: DECIMAL}
            - {name: prices, type: LIST, item_type: DECIMAL}
          identity: [id]
        - name: coin
          properties: [{name: worth, type: DECIMAL}]
          identity: [worth]
    edge_config:
      edges:
        - source: typed
          target: coin
          relation: pays
          properties: [{name: amount, type: DECIMAL}]
          identities: [[source, target]]
  db_profile:
    vertex_storage_names: {typed: Account, coin: Coin}
    vertex_property_names: {typed: {id: accountId, price: total}}
    vertex_indexes:
      typed: [{fields: [price], name: by_total}, {fields: [text], unique: true}]
    edge_specs:
      - source: typed
        target: coin
        relation: pays
        relation_name: PAYS
        property_names: {amount: paid}
        indexes: [{fields: [amount], exclude_edge_endpoints: true}]
ingestion_model:
  resources:
    - {name: typed, infer_edges: false, pipeline: [{vertex: typed}]}
    - {name: payments, pipeline: [{vertex: typed}, {vertex: coin}]}
