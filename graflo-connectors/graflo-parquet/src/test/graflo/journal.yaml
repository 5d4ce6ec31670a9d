bindings:
  connectors:
    - {name: log, sub_path: visits.journal}
datasets:
  - {name: visits, from: log, write: {mode: append}}
