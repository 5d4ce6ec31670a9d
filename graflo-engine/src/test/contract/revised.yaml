bindings:
  connectors:
    - {name: files, sub_path: in}
datasets:
  - {name: journal, id: appended, from: files, write: {mode: append}}
  - {name: replaced, from: files, write: {mode: append, cursor: at}}
  - {name: followed, from: files, write: {mode: upsert, key: id}}
