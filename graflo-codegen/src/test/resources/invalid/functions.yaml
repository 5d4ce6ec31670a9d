resources:
  - name: parcels
    pipeline:
      - call: {module: builtinz, foo: int, input: a}
      - call: {module: graflo.util.transform, foo: split_keep_parts, input: a}
      - call: {module: java.lang.String, foo: length, input: a}
      - call: {module: builtins, foo: float, input: [a, b], output: c}
      - call: {module: graflo.util.transform, foo: round_str, input: a, params: {ndigits: "2"}}
      - call: {module: java.lang.Math, foo: sqrt, input: a, output: [b, c]}
      - call: {module: com.acme.Labels, foo: label, input: z}
