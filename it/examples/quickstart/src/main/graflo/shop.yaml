schema:
  metadata: {name: shop}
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
      edges: [{source: customer, target: product, relation: bought}]
ingestion_model:
  resources:
    - name: orders
      pipeline:
        - transform: {rename: {buyer: name}}
        - transform: {call: {module: graflo.text, foo: lower, input: [email]}}
        - vertex: customer
        - vertex: product
