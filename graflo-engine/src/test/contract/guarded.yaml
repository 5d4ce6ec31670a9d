# The datasets of SecondRunContract. amended.yaml changes some.
bindings:
  connectors:
    - {name: files, sub_path: in}
    - {name: ledger, table_name: ledger}
datasets:
  - {name: paired, from: files, write: {mode: upsert, key: [a, b], deleted_when: {field: state, in: [void]}}}
  - {name: entries, from: ledger}
  - {name: report, from: entries}
  - {name: snapshot, from: files}
  - {name: tolerant, from: files, write: {allow_rejected: 1}}
  - {name: shrinking, from: files, write: {allow_shrink: true}}
  - {name: journal, from: files, write: {mode: append}}
  - {name: events, from: files, write: {mode: append, cursor: at}}
  - {name: releases, from: files, write: {mode: append, key: id, cursor: at}}
  - {name: people, from: files, write: {mode: upsert, key: id}}
  - {name: flat, from: files, pipeline: [flatten: {}], write: {mode: append}}
  - {name: private, from: files, pipeline: [exclude: [iban]]}
  - {name: noted, from: files, pipeline: [filter: {field: note, cmp_operator: IS_NOT_NULL}]}
  - {name: postal, from: files, columns: {learn: {types: {code: STRING, sent: DATETIME}}}}
  - {name: lettered, from: files, columns: {learn: {types: {at: STRING}}}, write: {mode: append, cursor: at}}
  - {name: tall, from: people, pipeline: [filter: [">", 170, cm]]}

  - name: dated
    from: files
    write: {mode: upsert, key: id, cursor: at, lookback: 2d, deleted_when: {field: state, in: [void]}}

  - name: counted
    from: files
    columns: [{name: id, type: INT}, {name: n, type: INT}]
    write: {mode: upsert, key: id}

  - name: items
    from: files
    pipeline:
      - pluck: {path: "$.items[*]", members: {cart: "$.id"}}
    write: {mode: upsert, key: [cart, sku], parent_key: cart}

  - name: stamped
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: stamp, input: v, output: stamp}
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
      - batch: {module: io.graflo.testing.Outage, foo: pass, size: 1000}
    write: {mode: append, cursor: at}

  - name: batch_stamped
    from: files
    pipeline:
      - batch: {module: io.graflo.testing.Outage, foo: stampAll, size: 1000}
    write: {mode: append, cursor: at}

  - name: logged
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
      - batch: {module: io.graflo.testing.Outage, foo: stampAll, size: 1}
    write: {mode: append}

  - name: enriched
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: fragileStamp, input: v, output: stamp}
    write: {mode: append}

  - name: purged
    from: files
    write: {mode: upsert, key: id, cursor: at, lookback: 9, deleted_when: {field: state, in: [void]}}

  - name: unordered
    from: files
    columns: [{name: id, type: INT}, {name: n, type: INT}]
    write: {mode: upsert, key: id, deleted_when: {field: state, in: [void]}}

  - name: daily
    from: files
    columns: [{name: id, type: INT}, {name: at, type: INT}, {name: n, type: INT}]
    write: {mode: upsert, key: id, cursor: at}

  - {name: sums, from: files, columns: &sums [{name: id, type: INT}, {name: a, type: INT}, {name: b, type: INT}], write: {mode: append}}
  - {name: keyed_sums, from: files, columns: *sums, write: {mode: append, key: id, cursor: id}}
  - {name: latest, from: files, columns: [{name: id, type: INT}, {name: n, type: INT}]}
  - {name: figures, from: files, columns: [{name: id, type: INT}, {name: a, type: INT}], write: {mode: upsert, key: id}}

  - name: streets
    from: files
    pipeline: [transform: {rename: {address: street}}]
    columns: [{name: id, type: INT}, {name: street, type: STRING}]
    write: {mode: upsert, key: id}

  - {name: ticks, from: files, columns: &ticks [{name: id, type: INT}, {name: day, type: INT}], write: {mode: append, cursor: day}}
  - {name: keyed_ticks, from: files, columns: *ticks, write: {mode: append, key: id, cursor: day}}

  - name: shouted
    from: files
    pipeline: [call: {module: graflo.text, foo: upper, input: state}]
    columns: [{name: id, type: INT}, {name: name, type: STRING}, {name: state, type: STRING}]
    write: {mode: upsert, key: id}

  - name: tallies
    from: files
    pipeline: [pluck: {path: "$.l[*]", members: {id: "$.id"}}]
    columns: [{name: id, type: INT}, {name: n, type: INT}, {name: a, type: INT}]
    write: {mode: upsert, key: [id, n], parent_key: id}

  - name: keyed_stamped
    from: files
    pipeline:
      - batch: {module: io.graflo.testing.Outage, foo: stampAll}
    write: {mode: append, key: id, cursor: at}

  - name: halves
    inputs: {rows: snapshot}
    call: {module: io.graflo.testing.Halves, foo: of}
    outputs: [{name: even}, {name: odd}]

  - {name: hidden, from: files, pipeline: [exclude: [note]], write: {mode: append, cursor: at}}
  - {name: renamed, from: files, write: {mode: append, cursor: at}}
  - {name: narrow, from: files, columns: [{name: at, type: INT}], write: {mode: append, cursor: at}}
  - {name: codes, from: files, write: {mode: append}}

  - name: stuck
    from: files
    pipeline:
      - batch: {module: io.graflo.testing.Outage, foo: pass}
    write: {mode: append, cursor: at}

  - name: rekeyed
    from: files
    pipeline:
      - call: {module: graflo.util.transform, foo: camel_to_snake, target: keys}
    write: {mode: append}

  - name: dressed
    from: files
    pipeline:
      - call: {input: cardNumber, dress: {key: kind, value: held}}
    write: {mode: append}
