# One typed object -> a customer, a product, and the edge between them.
schema:
  metadata:
    name: orders
  graph:
    vertex_config:
      vertices:
        - name: customer
          properties: [{name: email, type: STRING}, {name: name, type: STRING}]
          identity: [email]
        - name: product
          properties: [{name: sku, type: STRING}, {name: price, type: FLOAT}]
          identity: [sku]
    edge_config:
      edges:
        - {source: customer, target: product, relation: bought, properties: [{name: quantity, type: INT}]}
resources:
  - name: orders
    input:
      - {name: email, type: STRING}
      - {name: buyer, type: STRING}
      - {name: sku, type: STRING}
      - {name: price, type: FLOAT}
      - {name: quantity, type: INT}
    pipeline:
      - rename: {buyer: name}
      - call: {module: graflo.text, foo: lower, input: email}
      - vertex: customer
      - vertex: product
