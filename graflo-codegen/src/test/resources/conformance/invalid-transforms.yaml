# Manifests that break a rule in docs/transforms.md; the comment after each name gives the rule.
# One error must point at line (1-based within manifest; any one of a list) and contain every word in mentions.
# expected_from: python-1.10.5 means Python GraFlo 1.10.5 refuses the manifest too. Lines and words always come from
# the specification.

- name: step-with-rename-and-call  # T1
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {a: b}
                call: {module: builtins, foo: int, input: a}
  error: {line: [6, 7], mentions: ["rename", "call"]}

- name: step-with-only-a-guard  # T1
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                when: {field: k, in: [v]}
  error: {line: [5, 6], mentions: []}

- name: unknown-key-in-call  # T2
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: a
                  ouput: b
  error: {line: 10, mentions: ["ouput"]}

- name: old-switch-key  # T2
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: a
                  switch: {a: [name, value]}
  error: {line: 10, mentions: ["switch"]}

- name: unknown-resource-option  # T2
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          failfast: true
          pipeline:
            - transform:
                rename: {a: b}
  error: {line: 4, mentions: ["failfast"]}

- name: rename-source-repeated  # T2
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename:
                  weight: kg
                  height: cm
                  weight: lb
  error: {line: [7, 9], mentions: ["weight"]}

- name: rename-target-is-a-number  # T3
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename:
                  a: b
                  year: 2031
  error: {line: 8, mentions: ["2031"]}

- name: dress-written-as-a-list  # T3
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: a
                  dress: [name, value]
  error: {line: 10, mentions: ["dress"]}

- name: unknown-strategy  # T3
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: a
                  strategy: every
  error: {line: 10, mentions: ["every"]}

- name: rename-is-empty  # T4
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {}
  error: {line: 6, mentions: ["rename"]}

- name: call-without-a-function  # T5
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  input: a
                  output: b
  error: {line: [6, 7], mentions: []}

- name: foo-without-module  # T5
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  foo: int
                  input: a
  error: {line: [6, 7], mentions: []}

- name: use-with-foo  # T6
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      transforms:
        - name: whole
          module: builtins
          foo: int
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  use: whole
                  foo: float
                  input: a
  error: {line: [11, 12], mentions: ["use", "foo"]}

- name: use-names-nothing  # T7
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      transforms:
        - name: whole
          module: builtins
          foo: int
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  use: whole
                  input: a
            - transform:
                call:
                  use: nope
                  input: b
  error: {line: 15, mentions: ["nope"]}

- name: named-transform-has-no-name  # T8
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      transforms:
        - module: builtins
          foo: int
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {a: b}
  error: {line: 3, mentions: []}

- name: named-transform-repeated  # T8
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      transforms:
        - name: whole
          module: builtins
          foo: int
        - name: real
          module: builtins
          foo: float
        - name: whole
          module: builtins
          foo: round
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {a: b}
  error: {line: 9, mentions: ["whole"]}

- name: named-transform-with-strategy  # T9
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      transforms:
        - name: whole
          module: builtins
          foo: int
          strategy: each
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  use: whole
                  input: a
  error: {line: 6, mentions: ["strategy"]}

- name: unknown-module  # T10
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtinz
                  foo: int
                  input: a
  error: {line: 7, mentions: ["builtinz"]}

- name: unknown-function  # T10
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: split_keep
                  input: a
  error: {line: 8, mentions: ["split_keep"]}

- name: dotted-function  # T10
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: str.upper
                  input: a
  error: {line: 8, mentions: ["str.upper"]}

- name: unknown-function-in-unused-transform  # T10
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      transforms:
        - name: total
          module: operator
          foo: plus
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {a: b}
  error: {line: 5, mentions: ["plus"]}

- name: input-with-input-groups  # T11
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: a
                  input_groups: [b, c]
  error: {line: [9, 10], mentions: ["input_groups"]}

- name: top-level-call-without-input  # T12
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  output: n
  error: {line: [6, 7, 8], mentions: []}

- name: output-groups-without-input-groups  # T13
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: divmod
                  input: [a, b]
                  output_groups: [[q, r]]
  error: {line: [9, 10], mentions: ["output_groups"]}

- name: output-groups-count-differs  # T13
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: divmod
                  input_groups: [[a, b], [c, d]]
                  output_groups: [[q, r]]
  error: {line: [9, 10], mentions: ["output_groups"]}

- name: grouped-output-count-differs  # T14
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: operator
                  foo: add
                  input_groups: [[a, b], [c, d]]
                  output: [total]
  error: {line: [9, 10], mentions: ["output"]}

- name: output-with-output-groups  # T14
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  input_groups: [a]
                  output: [p]
                  output_groups: [[q]]
  error: {line: [10, 11], mentions: ["output_groups"]}

- name: groups-with-each  # T15
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  input_groups: [a, b]
                  strategy: each
  error: {line: [9, 10], mentions: ["input_groups"]}

- name: dress-with-two-inputs  # T16
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: operator
                  foo: add
                  input: [a, b]
                  dress: {key: name, value: value}
  error: {line: [9, 10], mentions: ["dress"]}

- name: dress-with-groups  # T16
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  input_groups: [a]
                  dress: {key: name, value: value}
  error: {line: [9, 10], mentions: ["dress"]}

- name: dress-without-value  # T16
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: a
                  dress: {key: name}
  error: {line: 10, mentions: ["dress"]}

- name: dress-with-another-output  # T16
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: a
                  output: b
                  dress: {key: name, value: value}
  error: {line: [10, 11], mentions: ["output", "dress"]}

- name: strategy-without-a-function  # T17
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  input: a
                  dress: {key: name, value: value}
                  strategy: each
  error: {line: 9, mentions: ["strategy"]}

- name: each-output-count-differs  # T18
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: [a, b]
                  output: [c]
                  strategy: each
  error: {line: [9, 10, 11], mentions: ["output"]}

- name: all-with-input  # T19
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: dict
                  strategy: all
                  input: a
  error: {line: [9, 10], mentions: ["input"]}

- name: keys-target-with-output  # T20
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: camel_to_snake
                  target: keys
                  output: a
  error: {line: [9, 10], mentions: ["output"]}

- name: keys-target-with-strategy-single  # T20
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: camel_to_snake
                  target: keys
                  strategy: single
  error: {line: [9, 10], mentions: ["strategy"]}

- name: inherited-keys-target-with-input  # T20
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      transforms:
        - name: snake
          module: graflo.util.transform
          foo: camel_to_snake
          target: keys
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  use: snake
                  input: a
  error: {line: [12, 13], mentions: ["input"]}

- name: keys-selection-on-values  # T21
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: camel_to_snake
                  input: a
                  keys: {mode: all}
  error: {line: 10, mentions: ["keys"]}

- name: keys-include-without-names  # T21
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: camel_to_snake
                  target: keys
                  keys: {mode: include}
  error: {line: 10, mentions: ["include"]}

- name: guard-lists-nothing  # T22
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                when: {field: kind, in: []}
                rename: {a: b}
  error: {line: 6, mentions: ["in"]}

- name: guard-lists-a-number  # T22
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                when: {field: kind, in: [bolt, 42]}
                rename: {a: b}
  error: {line: 6, mentions: ["42"]}

- name: target-repeated  # T23
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: divmod
                  input: [a, b]
                  output: [part, part]
  error: {line: 10, mentions: ["part"]}

- name: unknown-parameter  # T24
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: split_keep_part
                  input: a
                  params: {separator: "-"}
  error: {line: 10, mentions: ["separator"]}

- name: too-many-inputs  # T24
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: float
                  input: [a, b]
                  output: c
  error: {line: [8, 9], mentions: ["float"]}

- name: required-parameter-lost-by-override  # T24
  expected_from: spec
  manifest: |
    ingestion_model:
      transforms:
        - name: unmark
          module: graflo.util.transform
          foo: remove_prefix
          params: {prefix: crm}
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  use: unmark
                  input: a
                  params: {}
  error: {line: [12, 13, 14], mentions: ["prefix"]}

- name: parameter-of-the-wrong-kind  # T25
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: round_str
                  input: a
                  params: {ndigits: "2"}
  error: {line: 10, mentions: ["ndigits"]}

- name: unknown-type-name  # T26
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          types: {price: decimal}
          pipeline:
            - transform:
                rename: {a: b}
  error: {line: 4, mentions: ["decimal"]}

- name: spread-false-with-two-targets  # T27
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: divmod
                  input: [a, b]
                  output: [q, r]
                  spread: false
  error: {line: [10, 11], mentions: ["spread"]}

- name: spread-false-with-dress  # T27
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: sorted
                  input: a
                  dress: {key: name, value: value}
                  spread: false
  error: {line: [10, 11], mentions: ["spread"]}
