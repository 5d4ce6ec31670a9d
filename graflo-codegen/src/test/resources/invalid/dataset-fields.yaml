bindings:
  connectors:
    - {name: files, regex: '\.jsonl$'}
datasets:
  - name: orders
    from: files
    pipeline:
      - exclude: [notes]
      - filter: {field: notes, cmp_operator: IS_NULL}
      - rename: {amount: total}
      - flatten: {}
      - exclude: ["$.customer.phone"]
    columns: [{name: id, type: INT}, amount]
  - name: lines
    from: orders
    pipeline:
      - pluck: {path: "$.lines[*]", members: {order: "$.id"}}
      - call: {module: builtins, foo: flaot, input: price}
resources:
  - name: graph
    from: orders
    pipeline:
      - rename: {amonut: total}
