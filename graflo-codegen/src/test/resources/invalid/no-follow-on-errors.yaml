# Each of the five mistakes gives one error, although later lines depend on what it spoils.
schema:
  metadata: {name: depot}
  graph:
    vertex_config:
      vertices:
        - {name: van, propertys: [plate, seats], identity: [plate]}
        - {name: yard, properties: [town]}
    edge_config:
      edges:
        - {source: van, target: yrad, relation: parks_at}
transforms:
  - {name: whole, modul: builtins, foo: int}
resources:
  - name: fleet
    infer_edge_only: [{source: van, target: yard}]
    pipeline:
      - call: {use: whole, input: seats}
      - {vertex: van, from: {seats: places}}
      - {vertx: yard, role: home, from: {town: base}}
      - {from: van, target_role: home, relation: parks_at, emit_inverse: true}
  - {name: yards, pipline: [{vertex: yard}]}
bindings:
  connectors: [{regex: '^yards', resource_name: yards}]
