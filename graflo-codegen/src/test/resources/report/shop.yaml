schema:
  metadata:
    name: shop
    version: 1.4.0
    description: Customers, their orders and the products in them.
  graph:
    vertex_config:
      vertices:
        - name: customer
          description: Someone who has ordered at least once.
          properties:
            - {name: email, type: STRING, description: In lower case.}
            - {name: name, type: STRING}
            - {name: country, type: STRING}
          identity: [email]
        - name: order
          properties:
            - {name: number, type: INT}
            - {name: placed_at, type: DATETIME}
            - {name: total, type: DECIMAL, description: With tax.}
          identity: [number]
          filters: [{field: total, cmp_operator: ">", value: 0}]
        - name: product
          properties:
            - {name: sku, type: STRING}
            - {name: title, type: STRING}
            - {name: price, type: DECIMAL}
          identity: [sku]
          secondary_identities: [{name: by_barcode, fields: [barcode]}]
        - name: address
          properties: [{name: street, type: STRING}, {name: postcode, type: STRING}]
          hash_identity_properties: [street, postcode]
    edge_config:
      edges:
        - {source: customer, target: order, relation: placed}
        - {source: order, target: product, relation: contains, properties: [{name: quantity, type: INT}]}
        - {source: order, target: address, relation: ships_to}
        - {source: product, target: product, relation: replaces, description: The newer model of a product.}
ingestion_model:
  resources:
    - name: orders
      pipeline:
        - transform: {rename: {order_no: number}}
        - transform: {call: {module: graflo.text, foo: strip, input: email}}
        - transform: {call: {module: graflo.text, foo: lower, input: email}}
        - vertex: customer
          from: {name: full_name}
        - vertex: order
          from: {placed_at: created}
        - key: shipping
          pipeline: [{vertex: address}]
        - key: lines
          pipeline:
            - transform: {call: {module: builtins, foo: int, input: qty, output: quantity}}
            - {vertex: product, keep_fields: [sku], lookup_only: true}
        - edge: {from: order, to: product}
    - name: catalogue
      pipeline:
        - transform: {call: {module: builtins, foo: round, input: price, params: {ndigits: 2}}}
        - {vertex: product, role: current}
        - {vertex: product, role: older, from: {sku: replaces_sku}, extraction_scope: mapped_only}
        - edge: {source_role: current, target_role: older, relation: replaces}
bindings:
  connectors:
    - {name: order_files, regex: '^orders.*\.jsonl$', sub_path: data, resource_name: orders}
    - {name: product_table, table_name: products, resource_name: catalogue}
