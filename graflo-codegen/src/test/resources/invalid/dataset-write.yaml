bindings:
  connectors:
    - {name: orders, regex: 'orders\.jsonl$'}
    - {name: tap, command: [tap-shop], stream: orders}
datasets:
  - {name: rooted, from: orders, write: {mode: upsert, key: ["$.id"], cursor: "$.meta.changed"}}
  - {name: flat, from: orders, pipeline: [flatten: {sep: _}], write: {mode: upsert, key: [customer.id]}}
  - {name: tapped, from: tap, write: {mode: upsert, cursor: meta.changed}}
  - {name: header_with_dots, from: orders, write: {mode: upsert, key: [order.no]}}
  - {name: no_cursor, from: orders, write: {mode: append, lookback: 3d}}
  - {name: no_unit, from: orders, write: {mode: append, cursor: at, lookback: 3 days ago}}
  - {name: negative, from: orders, write: {mode: append, cursor: at, lookback: -1}}
  - {name: days_of_int, from: orders, columns: [{name: at, type: INT}], write: {mode: append, cursor: at, lookback: 3d}}
  - {name: count_of_date, from: orders, columns: {learn: {types: {at: DATE}}}, write: {mode: append, cursor: at, lookback: 3}}
  - {name: appends, from: orders, write: {mode: append, deleted_when: {field: gone, in: [y]}}}
  - {name: owes, from: orders, write: {allow_rejected: -1}}
  - {name: misspelled, from: orders, columns: {learn: {types: {zip: STRNG}}}}
  - {name: sound, from: orders, columns: {learn: {types: {at: FLOAT}}}, write: {mode: append, cursor: at, lookback: 1.5}}
  - {name: listed, from: orders, columns: {learn: {types: [zip]}}}
