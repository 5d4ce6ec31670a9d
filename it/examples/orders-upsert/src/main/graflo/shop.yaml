bindings:
  connectors:
    - {name: shop_orders, sub_path: target/inbox, regex: '\.jsonl$'}
datasets:
  - name: order_taxes
    from: shop_orders
    pipeline:
      - filter: {field: type, in: [order]}
      - exclude: [notes]
      - pluck: {path: "$.tax_lines[*]", members: {order_id: "$.id", updated_at: "$.updated_at"}}
      - flatten: {}
    write: {mode: upsert, key: [order_id, title], parent_key: [order_id], cursor: updated_at}
