schema:
  metadata: {name: depot}
  graph:
    vertex_config:
      vertices:
        - {name: part, properties: [id, weight], identity: [id]}
    edge_config:
      edges: []
bindings:
  connectors:
    - {name: part_files, regex: '^parts.*csv$'}
    - {name: order_files, regex: '^orders'}
    - {name: stock_table, table_name: stock}
    - {name: tap, command: [cat, tap.jsonl], stream: users}
datasets:
  - {name: users, from: tap}
  - name: parts
    from: part_files
    pipeline:
      - exclude: [secret, rare, never]
      - transform: {call: {module: builtins, foo: int, input: count}}
  - name: part_log
    from: part_files
    write: {mode: append}
  - name: part_ties
    from: part_files
    write: {mode: append, cursor: id}
  - name: light_parts
    from: parts
    pipeline:
      - filter: {field: count, in: [1, 2]}
  - name: checked_parts
    from: part_files
    pipeline:
      - slice: {start: 1, stop: -1}
      - batch: {module: io.graflo.spark.Methods, foo: check, size: 70}
    write: {mode: append}
  - name: order_lines
    from: order_files
    pipeline:
      - pluck: {path: "$.lines[*]", members: {order_id: "$.id", changed: "$.changed"}}
      - flatten: {}
    write: {mode: upsert, key: [order_id, sku], parent_key: [order_id], cursor: changed}
  - name: stock_copy
    from: stock_table
    columns: reflect

  - name: kinds
    call: {module: io.graflo.spark.Methods, foo: kinds}
  - name: sizes
    call: {module: io.graflo.spark.Methods, foo: sizes}
  - name: report
    inputs: {kinds: kinds, sizes: sizes}
    call: {module: io.graflo.spark.Methods, foo: report}
    outputs: [{name: copy}, {name: nothing}, {name: labels}]
  - name: label_count
    inputs: {labels: labels}
    call: {module: io.graflo.spark.Methods, foo: count}
  - name: misspelled
    inputs: {sizes: sizes}
    call: {module: io.graflo.spark.Methods, foo: misspelled}
  - name: divided
    inputs: {sizes: sizes}
    call: {module: io.graflo.spark.Methods, foo: divided}
resources:
  - name: part_vertices
    from: parts
    pipeline: [{vertex: part}]
