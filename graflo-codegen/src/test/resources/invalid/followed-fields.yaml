schema:
  metadata: {name: shop}
  graph:
    vertex_config:
      vertices:
        - {name: customer, properties: [id, email], identity: [id]}
        - {name: article, properties: [sku], identity: [sku]}
resources:
  - name: listed
    input: [id, emial, reading]
    pipeline:
      - call: {module: builtins, foo: float, input: raeding, output: value}
      - rename: {id: code}
      - vertex: customer
  - name: unread
    input: [id, emial]
    pipeline:
      - vertex: customer
  - name: typed
    input: com.acme.Order
    pipeline:
      - vertex: article
  - name: misspelled
    input: com.acme.Odrer
    pipeline:
      - vertex: article
  - name: undeclared
    pipeline:
      - rename: {qty: count}
      - call: {module: builtins, foo: int, input: qty}
