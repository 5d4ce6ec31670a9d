bindings:
  connectors:
    - {name: files, sub_path: in}
    - {name: tap, command: [sh, tap.sh], stream: items}
    - {name: source, table_name: stock}
datasets:
  - {name: replaced, from: files}
  - {name: emptied, from: files, write: {allow_empty: true}}
  - {name: appended, from: files, write: {mode: append}}
  - {name: adopted, from: files, write: {mode: append, adopt: true}}
  - {name: followed, from: files, write: {mode: append, cursor: at}}
  - {name: merged, from: files, write: {mode: upsert, key: id, cursor: at}}
  - {name: keyed, from: files, write: {mode: upsert, key: id}}
  - {name: named, from: files, columns: [{name: id, type: INT}, {name: name, type: STRING}, amt]}
  - {name: versioned, from: tap, write: {mode: upsert, key: id, cursor: at}}
  - {name: copied, from: source, columns: reflect}
  - {name: stock, from: source, columns: reflect}

  - name: synced
    from: source
    pipeline:
      - exclude: [secret]
    columns: reflect
    write: {mode: upsert, key: id, cursor: at}

  - name: lines
    from: files
    pipeline:
      - pluck: {path: "$.lines[*]", members: {order: "$.id", at: "$.changed"}}
    write: {mode: upsert, key: [order, sku], parent_key: order, cursor: at}

  - name: batched_lines
    from: files
    pipeline:
      - pluck: {path: "$.lines[*]", members: {order: "$.id", at: "$.changed"}}
      - batch: {module: io.graflo.testing.Fussy, foo: check, size: 3}
    write: {mode: append, parent_key: order, cursor: at}

  - name: checked
    from: files
    pipeline:
      - batch: {module: io.graflo.testing.Fussy, foo: check, size: 2}

  - name: typed
    from: files
    columns:
      - {name: id, type: INT}
      - {name: price, type: DECIMAL}
      - {name: ratio, type: FLOAT}
      - {name: ok, type: BOOL}
      - {name: day, type: DATE}
      - {name: at, type: DATETIME}
      - {name: ref, type: UUID}
      - {name: sizes, type: LIST, item_type: DECIMAL}
      - {name: times, type: LIST, item_type: DATETIME}
      - {name: ratios, type: LIST, item_type: FLOAT}
      - extra
    write: {mode: upsert, key: id}
