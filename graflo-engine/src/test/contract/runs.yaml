# The datasets of RandomRunsContract.
bindings:
  connectors:
    - {name: files, sub_path: in}
datasets:
  - name: replace
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
      - call: {module: io.graflo.testing.Outage, foo: time, input: [at, v], output: at}
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
    write: {mode: replace}

  - name: append
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
      - call: {module: io.graflo.testing.Outage, foo: time, input: [at, v], output: at}
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
    write: {mode: append}

  - name: append_cursor
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
      - call: {module: io.graflo.testing.Outage, foo: time, input: [at, v], output: at}
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
    write: {mode: append, cursor: at}

  - name: append_keyed
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
      - call: {module: io.graflo.testing.Outage, foo: time, input: [at, v], output: at}
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
    write: {mode: append, key: id, cursor: at, lookback: 3}

  - name: append_stamped
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
      - call: {module: io.graflo.testing.Outage, foo: time, input: [at, v], output: at}
      - call: {module: io.graflo.testing.Outage, foo: stamp, input: v, output: stamp}
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
    write: {mode: append, cursor: at, lookback: 3}

  - name: append_parent
    from: files
    pipeline:
      - pluck: {path: "$.lines[*]", members: {id: "$.id", at: "$.at", v: "$.v", secret: "$.secret"}}
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
    write: {mode: append, parent_key: id, cursor: at}

  - name: upsert
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
      - call: {module: io.graflo.testing.Outage, foo: time, input: [at, v], output: at}
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
    write: {mode: upsert, key: id, deleted_when: {field: gone, in: [true]}}

  - name: upsert_cursor
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
      - call: {module: io.graflo.testing.Outage, foo: time, input: [at, v], output: at}
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
    write: {mode: upsert, key: id, cursor: at, lookback: 3, deleted_when: {field: gone, in: [true]}}

  - name: upsert_parent
    from: files
    pipeline:
      - pluck: {path: "$.lines[*]", members: {id: "$.id", at: "$.at", v: "$.v", secret: "$.secret"}}
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
    write: {mode: upsert, key: [id, n], parent_key: id, cursor: at, deleted_when: {field: gone, in: [true]}}
