# Nested orders with learned columns, and one database table copied in two ways.
bindings:
  connectors:
    - {name: files, regex: '^orders\.jsonl$'}
    - {name: table, table_name: parts}
datasets:
  - {name: orders, from: files, pipeline: [flatten: {}]}
  - name: lines
    from: files
    pipeline:
      - pluck: {path: "$.lines[*]", members: {order_id: "$.id", updated_at: "$.updated_at"}}
  - {name: upserted, from: files, pipeline: [flatten: {}], write: {mode: upsert, key: id, cursor: updated_at}}
  - name: failing
    from: files
    pipeline: [flatten: {}]
    columns: {learn: {types: {status: INT}}}
    write: {mode: upsert, key: id}
  - {name: reflected, from: table, columns: reflect}
  - {name: learned, from: table, columns: learn}
