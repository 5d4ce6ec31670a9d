bindings:
  connectors:
    - {name: leads, command: [sh, tap.sh], config: tap.json, stream: leads}
datasets:
  - {name: deals, from: leads, write: {mode: append}}
