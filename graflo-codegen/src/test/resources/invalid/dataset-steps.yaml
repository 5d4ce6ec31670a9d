bindings:
  connectors:
    - {name: orders, regex: 'orders\.jsonl$'}
datasets:
  - name: paths
    from: orders
    pipeline:
      - exclude: ["$..phone", "$", "$oid", "$.lines[-1]"]
      - pluck: {path: "lines[*]", members: {id: "$[0]", tax: "$.taxes[?(@.rate)]"}}
  - name: steps
    from: orders
    pipeline:
      - flatten:
      - flatten: {sep: ""}
      - {exclude: notes, slice: {start: 1}}
      - slice: {start: first}
      - filter: {field: type, in: order}
      - plcuk: {path: "$.lines"}
      - transfrom: {rename: {a: b}}
      - descend: {key: lines}
      - batch: {module: com.acme.Orders, size: 0, on_error: skip}
