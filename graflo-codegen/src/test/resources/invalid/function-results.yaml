schema:
  metadata: {name: staff}
  graph:
    vertex_config:
      vertices:
        - {name: person, properties: [name, {name: born, type: DATE}], identity: [name]}
resources:
  - name: own
    pipeline:
      - call: {module: com.acme.Names, foo: split_name, input: name, output: [first, middle, last]}
      - call: {module: com.acme.Names, foo: age, params: {year: 2030}, input: born}
      - vertex: person
  - name: shipped
    pipeline:
      - call: {module: graflo.util.transform, foo: parse_date_standard, input: hired}
      - call: {module: builtins, foo: float, input: born}
      - vertex: person
