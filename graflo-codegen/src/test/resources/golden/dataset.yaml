bindings:
  connectors:
    - {name: shop_orders, sub_path: data, regex: 'orders.*\.jsonl$'}
datasets:
  - name: order_taxes
    from: shop_orders
    pipeline:
      - filter: {field: type, in: [order]}
      - pluck: {path: "$.tax_lines[*]", members: {order_id: "$.id"}}
      - transform: {call: {module: graflo.text, foo: strip, input: title}}
    columns:
      - {name: order_id, type: INT}
      - {name: title, type: STRING}
      - {name: rate, type: DECIMAL}
    write: {mode: upsert, key: [order_id, title]}
