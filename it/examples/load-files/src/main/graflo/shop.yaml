schema:
  metadata: {name: shop}
  graph:
    vertex_config:
      vertices:
        - name: customer
          properties: [{name: email, type: STRING}, {name: name, type: STRING}, {name: since, type: DATE}]
          identity: [email]
        - name: product
          properties: [{name: sku, type: STRING}, {name: price, type: DECIMAL}]
          identity: [sku]
    edge_config:
      edges:
        - source: customer
          target: product
          relation: bought
          properties: [{name: order, type: INT}, {name: quantity, type: INT}]

transforms:
  - {name: clean_email, module: graflo.text, foo: lower, input: email}

resources:
  - name: customers
    pipeline:
      - call: {use: clean_email}
      - call: {module: graflo.text, foo: parse_date, params: {pattern: dd.MM.yyyy}, input: since}
      - vertex: customer
  - name: orders
    pipeline:
      - call: {use: clean_email}
      - vertex: customer
      - key: lines
        pipeline:
          - vertex: product

bindings:
  connectors:
    - {sub_path: data, regex: '^customers.*\.csv$', resource_name: customers}
    - {sub_path: data, regex: '^orders.*\.jsonl$', resource_name: orders}
