schema:
  metadata: {name: sales}
  graph:
    vertex_config:
      vertices:
        - name: customer
          properties: [{name: email, type: STRING}, {name: name, type: STRING}]
          identity: [email]
        - name: product
          properties: [{name: sku, type: STRING}]
          identity: [sku]
    edge_config:
      edges:
        - {source: customer, target: product, relation: bought, properties: [{name: quantity, type: INT}]}
resources:
  - name: orders
    input: com.acme.sales.Order
    pipeline:
      - rename: {buyer: name}
      - call: {module: graflo.text, foo: lower, input: email}
      - vertex: customer
      - key: lines
        pipeline:
          - call: {module: com.acme.sales.Order, foo: sku_of, input: article, output: sku}
          - vertex: product
