schema:
  metadata: {name: post}
  graph:
    vertex_config:
      vertices: [{name: parcel, identity: [ref], properties: [{name: sent, type: DATE}, {name: due, type: DATE}]}]
resources:
  - name: own
    pipeline:
      - call: {module: java.lang.Math, foo: sqrt, input: weight, output: sent}
      - vertex: parcel
  - name: shipped
    pipeline:
      - call: {module: builtins, foo: len, input: ref, output: due}
      - vertex: parcel
  - name: spread
    pipeline:
      - call: {module: builtins, foo: float, input: weight, output: [whole, rest]}
