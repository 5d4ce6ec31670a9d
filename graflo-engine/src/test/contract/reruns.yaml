# The datasets of RandomRunsContract, revised: each has a new step, a declared type, another lookback if it has a cursor,
# and either another key or an exclude.
bindings:
  connectors:
    - {name: files, sub_path: in}
datasets:
  - name: replace
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
      - call: {module: io.graflo.testing.Outage, foo: time, input: [at, v], output: at}
      - exclude: [secret]
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
      - transform: {set: {era: new}}
    columns: {learn: {types: {n: DECIMAL}}}
    write: {mode: replace}

  - name: append
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
      - call: {module: io.graflo.testing.Outage, foo: time, input: [at, v], output: at}
      - exclude: [secret]
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
      - transform: {set: {era: new}}
    columns: {learn: {types: {n: DECIMAL}}}
    write: {mode: append}

  - name: append_cursor
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
      - call: {module: io.graflo.testing.Outage, foo: time, input: [at, v], output: at}
      - exclude: [secret]
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
      - transform: {set: {era: new}}
    columns: {learn: {types: {n: DECIMAL}}}
    write: {mode: append, cursor: at, lookback: 3}

  - name: append_keyed
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
      - call: {module: io.graflo.testing.Outage, foo: time, input: [at, v], output: at}
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
      - transform: {set: {era: new}}
    columns: {learn: {types: {n: DECIMAL}}}
    write: {mode: append, key: code, cursor: at}

  - name: append_stamped
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
      - call: {module: io.graflo.testing.Outage, foo: time, input: [at, v], output: at}
      - call: {module: io.graflo.testing.Outage, foo: stamp, input: v, output: stamp}
      - exclude: [secret]
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
      - transform: {set: {era: new}}
    columns: {learn: {types: {n: DECIMAL}}}
    write: {mode: append, cursor: at}

  - name: append_parent
    from: files
    pipeline:
      - pluck: {path: "$.lines[*]", members: {id: "$.id", at: "$.at", v: "$.v", secret: "$.secret"}}
      - exclude: [secret]
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
      - transform: {set: {era: new}}
    columns: {learn: {types: {n: DECIMAL}}}
    write: {mode: append, parent_key: id, cursor: at, lookback: 3}

  - name: upsert
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
      - call: {module: io.graflo.testing.Outage, foo: time, input: [at, v], output: at}
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
      - transform: {set: {era: new}}
    columns: {learn: {types: {n: DECIMAL}}}
    write: {mode: upsert, key: code, deleted_when: {field: gone, in: [true]}}

  - name: upsert_cursor
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
      - call: {module: io.graflo.testing.Outage, foo: time, input: [at, v], output: at}
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
      - transform: {set: {era: new}}
    columns: {learn: {types: {n: DECIMAL}}}
    write: {mode: upsert, key: code, cursor: at, deleted_when: {field: gone, in: [true]}}

  - name: upsert_parent
    from: files
    pipeline:
      - pluck: {path: "$.lines[*]", members: {id: "$.id", at: "$.at", v: "$.v", secret: "$.secret"}}
      - exclude: [secret]
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1}
      - transform: {set: {era: new}}
    columns: {learn: {types: {n: DECIMAL}}}
    write: {mode: upsert, key: [id, n], parent_key: id, cursor: at, lookback: 3, deleted_when: {field: gone, in: [true]}}
