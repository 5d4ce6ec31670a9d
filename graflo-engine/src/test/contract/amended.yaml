bindings:
  connectors:
    - {name: files, sub_path: in}
datasets:
  - {name: paired, from: files, write: {mode: upsert, key: [b, a], cursor: at, deleted_when: {field: state, in: [void]}}}
  - {name: people, from: files, write: {mode: upsert, key: mail}}
  - {name: journal, from: files, pipeline: [exclude: [iban, "$.home.street"]], write: {mode: append}}
  - {name: flat, from: files, pipeline: [exclude: ["$.home.street"], flatten: {}], write: {mode: append}}
  - {name: events, from: files, write: {mode: upsert, key: id}}
  - {name: releases, from: files, pipeline: [filter: [">", 0, id]], write: {mode: append, key: id, cursor: at}}
  - {name: prices, from: files, write: {mode: upsert, key: price}}
  - {name: theirs, from: files, write: {mode: append, adopt: true}}
  - {name: hidden, from: files, write: {mode: append, cursor: at}}
  - {name: renamed, from: files, pipeline: [transform: {rename: {note: remark}}], write: {mode: append, cursor: at}}
  - {name: narrow, from: files, columns: [{name: at, type: INT}, note], write: {mode: append, cursor: at}}
  - {name: codes, from: files, columns: {learn: {types: {zip: INT}}}, write: {mode: append}}

  - name: stamped
    from: files
    pipeline:
      - call: {module: io.graflo.testing.Outage, foo: stamp, input: v, output: stamp}
      - call: {module: io.graflo.testing.Outage, foo: number, input: [n, v], output: n}
    write: {mode: append, cursor: at, lookback: 9}

  - name: sums
    from: files
    pipeline: &parsing
      - call: {module: graflo.text, foo: parse_number, params: {locale: en}, input: a}
      - transform: {rename: {a: amount, b: bonus}}
    columns: &sums [{name: id, type: INT}, {name: amount, type: INT}, {name: bonus, type: INT}]
    write: {mode: append}

  - {name: keyed_sums, from: files, pipeline: *parsing, columns: *sums, write: {mode: append, key: id, cursor: id}}

  - name: figures
    from: files
    format: {locale: de, nulls: [NA]}
    columns: [{name: id, type: INT}, {name: a, type: INT}]
    write: {mode: upsert, key: id}

  - name: stuck
    from: files
    pipeline:
      - exclude: [note]
      - batch: {module: io.graflo.testing.Outage, foo: pass}
    write: {mode: append, cursor: at}

  - name: rekeyed
    from: files
    pipeline:
      - exclude: [cardNumber]
      - call: {module: graflo.util.transform, foo: camel_to_snake, target: keys}
      - exclude: [card_number]
    write: {mode: append}

  - name: dressed
    from: files
    pipeline:
      - exclude: [cardNumber]
      - call: {input: cardNumber, dress: {key: kind, value: held}}
      - exclude: [held]
    write: {mode: append}
