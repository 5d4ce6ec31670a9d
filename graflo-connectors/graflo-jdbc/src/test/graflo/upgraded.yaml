# The datasets that wrote src/test/resources/state-1.
bindings:
  connectors:
    - {name: files, sub_path: in}
datasets:
  - {name: ties, from: files, write: {mode: append, cursor: at}}
  - {name: prices, from: files, write: {mode: upsert, key: id}}
  - {name: theirs, from: files, write: {mode: append}}
  - {name: plain, from: files, write: {mode: append}}

  - name: waiting
    from: files
    pipeline:
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
    write: {mode: append, cursor: at}
