schema:
  metadata: {name: shop}
  graph:
    vertex_config:
      vertices:
        - {name: customer, properties: [{name: email, type: STRING}], identity: [email]}
        - {name: order, properties: [{name: number, type: INT}, {name: total, type: DECIMAL}], identity: [number]}
    edge_config:
      edges: [{source: customer, target: order, relation: placed}]
resources:
  - name: orders
    pipeline:
      - call: {module: graflo.text, foo: lower, input: email}
      - vertex: customer
      - vertex: order
bindings:
  connectors:
    - {resource_name: orders, sub_path: data, regex: '^orders.*\.csv$'}
