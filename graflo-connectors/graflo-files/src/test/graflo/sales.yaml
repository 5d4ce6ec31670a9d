schema:
  metadata: {name: sales}
  graph:
    vertex_config:
      vertices:
        - name: customer
          properties: [{name: email, type: STRING}, {name: name, type: STRING}]
          identity: [email]
        - name: product
          properties: [{name: sku, type: INT}, {name: price, type: DECIMAL}, size, label]
          identity: [sku]
    edge_config:
      edges:
        - {source: customer, target: product, relation: bought, properties: [{name: day, type: DATE}]}
ingestion_model:
  resources:
    - name: products
      pipeline: [{vertex: product}]
    - name: orders
      input: io.graflo.cli.Order
      infer_edges: false
      pipeline:
        - {vertex: customer}
        - {key: lines, pipeline: [{vertex: product, lookup_only: true, keep_fields: [sku]}]}
        - {source: customer, target: product, relation: bought}
