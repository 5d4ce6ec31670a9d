bindings:
  connectors:
    - {name: files, sub_path: in}
datasets:
  - {name: people, from: files, write: {mode: upsert, key: mail}}
  - {name: journal, from: files, pipeline: [exclude: [iban, "$.home.street"]], write: {mode: append}}
  - {name: flat, from: files, pipeline: [exclude: ["$.home.street"], flatten: {}], write: {mode: append}}
  - {name: events, from: files, write: {mode: upsert, key: id}}
  - {name: releases, from: files, pipeline: [filter: [">", 0, id]], write: {mode: append, key: id, cursor: at}}
  - {name: prices, from: files, write: {mode: upsert, key: price}}
  - {name: theirs, from: files, write: {mode: append, adopt: true}}
