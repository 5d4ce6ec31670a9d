transforms:
  - {name: full_name, module: com.acme.Names, foo: join_name, params: {sep: ", "}}
  - {name: unused, module: builtins, foo: round, params: {digits: 2}}
resources:
  - name: people
    pipeline:
      - call: {module: com.acme.Naems, foo: age, input: born}
      - call: {module: com.acme.Names, foo: split_nmae, input: name}
      - call: {module: java.lang.String, foo: length, input: name}
      - call: {module: java.lang.Integer, foo: value_of, input: born}
      - call: {module: com.acme.Names, foo: age, input: born, output: age}
      - call: {module: com.acme.Names, foo: age, input: born, output: age, params: {year: "2030"}}
      - call: {use: full_name, input: [first, middle, last], output: name}
