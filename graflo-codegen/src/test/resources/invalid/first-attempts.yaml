schema:
  metadata: {name: clinic}
  graph:
    vertex_config:
      vertices:
        - {name: owner, properties: {email: STRING}, identity: [email]}
resources:
  - name: visits
    pipeline:
      - vertex:owner
      - call: {module: graflo.text, function: lower, input: a}
      - call: {module: graflo.text, foo: lower, input: [a, b]}
      - call: {module: com.acme.Names, foo: split_name, input: a}
      - call: {module: Math, foo: abs, input: a}
