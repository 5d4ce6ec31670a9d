bindings:
  connectors:
    - {name: shop, sub_path: data, regex: '\.jsonl$'}
    - {name: tap, command: [tap-shop, -v, -v], config: shop.json, stream: orders}
resources:
  - {name: taxes, from: order_taxes, pipeline: [vertex: tax]}
datasets:
  - name: sliced
    from: order_taxes
    pipeline:
      - slice: {start: 1, stop: -1}
      - exclude: title
      - slice: {start: -2}

  - name: order_taxes
    id: taxes
    description: Tax lines */ of <orders>.
    tags: [finance]
    from: shop
    pipeline:
      - filter: {field: type, in: [order]}
      - exclude: [notes, "$.customer.phone"]
      - pluck: {path: "$.tax_lines[*]", members: {order_id: "$.id", updated_at: "$.updated_at"}}
      - flatten: {}
      - transform: {call: {module: builtins, foo: float, input: rate}}
    columns: learn
    write: {mode: upsert, key: [order_id, title], parent_key: [order_id], cursor: updated_at}

  - {name: plain, from: tap, encoding: ISO-8859-1}

  - name: line_taxes
    from: shop
    pipeline:
      - pluck: {path: "$.lines[*]", members: {order: "$.id"}}
      - pluck: {path: "$.taxes", members: {order: "$.order", line: "$.id"}}
      - filter: [">", 0, rate]
      - call: {module: builtins, foo: int, input: [order, rate], strategy: each}
      - rename: {order: Order_ID}
    columns: {learn: {lowercase: true}}
    write: {mode: append, parent_key: order_id}

  - name: paths
    from: shop
    pipeline:
      - pluck:
          path: "$['a b'].*.tags"
          members: {first: "$.list[0].n", all: "$.list[*].n", quoted: "$['it\\'s']", absent: "$.list[9].n"}

  - name: excluded
    from: shop
    pipeline:
      - exclude: [a.b, never, "$.list[0]", "$.list[1]", "$.lines[*].cost", "$.*.pin", gone, "$.gone.in"]

  - name: late
    from: shop
    pipeline:
      - pluck: {path: "$.cards", members: {buyer: "$.buyer"}}
      - flatten: {}
      - call: {module: builtins, foo: int, input: [holder__ssn, holder__age], strategy: each}
      - rename: {holder__ssn: ssn}
      - exclude: [ssn, buyer__mail]

  - name: strict
    from: shop
    tolerate_transform_errors: false
    pipeline:
      - call: {module: builtins, foo: int, input: pin}
      - exclude: [pin]

  - {name: flat, from: shop, pipeline: [flatten: {sep: .}]}

  - name: dressed
    from: shop
    pipeline:
      - rename: {out: row}
      - call: {input: low, dress: {key: metric, value: amount}}
      - call: {input: pair, dress: {key: metric, value: amount}}

  - name: filtered
    from: shop
    pipeline:
      - filter:
          and:
            - {field: day, cmp_operator: ">=", value: 2031-05-01}
            - {field: total, cmp_operator: ">", value: 10}

  - name: ignoring
    from: shop
    pipeline: [flatten: {}]
    columns: {learn: {ignore: [debug, "$.user.geo", "$.user.cards[*].pin"], lowercase: true}}

  - name: everything_else
    from: shop
    fail_fast: true
    pipeline:
      - call: {module: graflo.util.transform, foo: camel_to_snake, target: keys}
      - pluck: {path: "$.*", members: {all: "$", deep: "$.a[*].b[*]", order: "$.order"}}
      - flatten: {}
      - call: {input: a, dress: {key: k, value: v}}
      - call: {input: b, dress: {key: k2, value: v2}}
      - call: {module: graflo.util.transform, foo: snake_to_camel, target: keys}
      - filter: {field: class, in: [00000000-0000-0000-0000-000000000001, 1, true]}
      - exclude: ["$.*.*"]
    write: {mode: append, parent_key: [order__id]}
