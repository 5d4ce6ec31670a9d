schema:
  metadata: {name: plant}
  graph:
    vertex_config:
      vertices: [{name: gauge, properties: [serial, reading], identity: [serial]}]
resources:
  - name: misspelled
    input: [serial, reading]
    pipeline:
      - call: {module: builtins, foo: float, input: raeding}
      - vertex: gauge
  - name: anonymous
    input: [reading]
    pipeline: [{vertex: gauge}]
  - name: renamed
    pipeline:
      - rename: {value: reading}
      - call: {module: builtins, foo: float, input: value}
      - vertex: gauge
