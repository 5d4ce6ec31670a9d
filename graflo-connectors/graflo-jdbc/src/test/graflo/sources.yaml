bindings:
  connectors:
    - {name: sample, table_name: sample}
datasets:
  - {name: copy, from: sample, columns: reflect}
  - {name: followed, from: sample, columns: reflect, write: {mode: append, cursor: at}}
  - {name: synced, from: sample, columns: reflect, write: {mode: upsert, key: id}}
  - {name: adopted, from: sample, columns: reflect, write: {mode: upsert, key: id, adopt: true}}
