transforms:
  - {name: snake, module: graflo.util.transform, foo: camel_to_snake, target: keys}
  - {name: halves, module: builtins, foo: divmod, output: [whole, rest]}
  - {name: snake, module: builtins, foo: str}
  - {name: each, module: builtins, foo: int, strategy: each}
resources:
  - name: parcels
    pipeline:
      - call: {use: snak}
      - call: {use: snake, input: ref}
      - call: {use: halves, input: [a, b], spread: false}
      - call: {use: halves, foo: round, input: a}
