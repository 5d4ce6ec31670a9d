bindings:
  connectors:
    - {name: files, sub_path: in}
    - {name: tap, command: [sh, tap.sh], config: tap.json, stream: users}
resources:
  - {name: people, from: lowered, pipeline: [vertex: person]}
datasets:
  - {name: plain, from: files}
  - {name: appended, from: files, write: {mode: append, cursor: id}}
  - {name: merged, from: files, write: {mode: upsert, key: id}}
  - {name: lowered, from: files, columns: {learn: {lowercase: true}}}
  - {name: users, from: tap, write: {mode: append}}
  - {name: snapshot, from: tap}

  - name: flat
    from: files
    pipeline:
      - flatten: {}
      - call: {module: builtins, foo: float, input: rate}

  - name: inner
    from: files
    pipeline:
      - slice: {start: 1, stop: -1}

  - name: tail
    from: files
    pipeline:
      - filter: [">", 1, id]
      - slice: {start: -3, stop: 4}

  - name: masked
    from: files
    pipeline:
      - batch: {module: io.graflo.parquet.Methods, foo: clean, size: 2}
      - exclude: [secret, "$.card.number", absent]
    write: {mode: upsert, key: id}

  - name: lenient
    from: files
    pipeline:
      - batch: {module: io.graflo.parquet.Methods, foo: clean, size: 2, on_error: passthrough}

  - name: strict
    from: files
    pipeline:
      - batch: {module: io.graflo.parquet.Methods, foo: clean, size: 2, on_error: fail}

  - name: typed
    from: files
    columns:
      - {name: ref, type: UUID}
      - {name: prices, type: LIST, item_type: DECIMAL}
      - {name: words, type: LIST, item_type: STRING}
      - {name: flags, type: LIST, item_type: BOOL}
    write: {allow_empty: true}
