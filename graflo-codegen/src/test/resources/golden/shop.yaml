schema:
  metadata: {name: shop, description: Who ordered what.}
  graph:
    vertex_config:
      vertices:
        - name: customer
          description: Someone who has ordered.
          properties: [{name: email, type: STRING}, {name: full_name, type: STRING}]
          identity: [email]
        - name: product
          properties: [{name: sku, type: STRING}, {name: price, type: DECIMAL, description: In euros.}]
          identity: [sku]
          filters: [{field: price, cmp_operator: ">=", value: 0}]
        - name: courier
          properties: [{name: code, type: STRING}]
          hash_identity_properties: [code]
    edge_config:
      edges:
        - source: customer
          target: product
          relation: ordered
          properties: [{name: quantity, type: INT}, {name: day, type: DATE}]
        - {source: courier, target: customer, relation: serves}
resources:
  - name: orders
    pipeline:
      - rename: {name: full_name}
      - call: {module: graflo.text, foo: lower, input: email}
      - vertex: customer
      - key: lines
        pipeline:
          - vertex: product
      - key: party
        pipeline:
          - {type_field: kind, role: party, vertex_types: [courier]}
      - {source: customer, target: product}
