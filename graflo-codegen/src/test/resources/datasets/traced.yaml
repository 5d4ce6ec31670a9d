bindings:
  connectors:
    - {name: shop, regex: '\.jsonl$'}
    - {name: tap, command: [tap-shop], stream: orders}
    - {name: table, table_name: orders}
datasets:
  - name: moved_out
    from: shop
    pipeline:
      - rename: {buyer.phone: tel, "cards[0]": card}
      - exclude: [tel, "$.card.number"]

  - name: called
    from: shop
    pipeline:
      - call: {module: builtins, foo: int, input: buyer.phone, output: a}
      - call: {module: builtins, foo: int, input: buyer.age, output: b}
      - exclude: ["$.buyer.phone"]

  - name: dressed
    from: shop
    pipeline:
      - call: {input: pin, dress: {key: kind, value: code}}
      - exclude: [code]

  - name: lines
    from: shop
    pipeline:
      - rename: {buyer.name: who}
      - pluck: {path: "$.lines[*]", members: {who: "$.who", meta: "$.meta"}}
      - rename: {meta.id: order}
      - set: {shop: north}
    write: {mode: append, parent_key: [shop, order]}

  - name: stored
    from: shop
    pipeline:
      - exclude: ["$.buyer.phone", "$.lines[*].cost", "$.lines[0].sku"]
      - rename: {buyer.phone: tel, buyer.name: who}
      - pluck: {path: "$.lines[*]", members: {tel: "$.tel", who: "$.who", all: "$.lines[*]", by: "$.buyer"}}
      - flatten: {}

  - name: described
    from: tap
    pipeline:
      - rename: {id: order_id, a: b, b: a, x: z, y: z}
      - set: {source: tap}
      - call: {module: builtins, foo: float, input: total}
      - {when: {field: kind, in: [old]}, rename: {was: now}}
      - exclude: [secret]
      - flatten: {}
    columns: {learn: {ignore: [noise]}}

  - {name: plucked, from: tap, pipeline: [pluck: {path: "$.lines"}]}

  - name: floats
    from: shop
    pipeline:
      - exclude: [notes]
      - set: {rate: 0.1}
      - call: {module: builtins, foo: float, input: total}
      - rename: {total: sum}

  - {name: stamped, from: table, pipeline: [set: {origin: erp}], write: {mode: append, cursor: at}}
  - {name: restamped, from: table, pipeline: [set: {at: 1}], write: {mode: append, cursor: at}}
