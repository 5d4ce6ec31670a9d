resources:
  - name: parcels
    types: {weight: flaot}
    pipeline:
      - map: {wt: weight}
      - transform: {module: builtins, foo: int}
      - {rename: {a: b}, call: {module: builtins, foo: int, input: a}}
      - rename: {}
      - {when: {field: carrier, in: [post, on]}, rename: {a: b}}
      - call: {foo: int, input: a}
      - call: {module: builtins, foo: int}
      - call: {module: builtins, foo: int, input: a, input_groups: [b]}
      - call: {module: builtins, foo: int, input: [a, b], output: c, strategy: each}
      - call: {module: builtins, foo: divmod, input_groups: [[a, b], []]}
      - call: {module: operator, foo: add, input: [a, a]}
      - call: {input: a, dress: {key: name, value: name}}
      - call: {module: builtins, foo: dict, strategy: all, spread: false}
      - call: {module: builtins, foo: str, target: keys, keys: {names: [a]}}
