# The function library, as defined in docs/functions.md.
# Each record gives one of: view (the top-level view after all transforms; null and absent differ, 1 and 1.0 differ,
# field order is free), vertices (a set; a null property equals an absent one), or rejected. failures counts
# tolerated failures at all levels and is 0 when omitted.
# expected_from: python-1.10.5 means Python GraFlo 1.10.5 gives this result for every record (in UTC, with a stub schema
# where the manifest has none); spec means the result follows from the specification alone.

- name: int-conversions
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
                  input: [a]
                  output: [out]
  resource: r
  records:
    - in: {"a": " 12 "}
      view: {"a": " 12 ", "out": 12}
    - in: {"a": "1_000"}
      view: {"a": "1_000", "out": 1000}
    - in: {"a": "+7"}
      view: {"a": "+7", "out": 7}
    - in: {"a": "-0"}
      view: {"a": "-0", "out": 0}
    - in: {"a": "007"}
      view: {"a": "007", "out": 7}
    - in: {"a": "\t5\n"}
      view: {"a": "\t5\n", "out": 5}
    - in: {"a": "\u00a05\u3000"}
      view: {"a": "\u00a05\u3000", "out": 5}
    - in: {"a": "١٢"}
      view: {"a": "١٢", "out": 12}
    - in: {"a": "１２"}
      view: {"a": "１２", "out": 12}
    - in: {"a": "9223372036854775807"}
      view: {"a": "9223372036854775807", "out": 9223372036854775807}
    - in: {"a": "-9223372036854775808"}
      view: {"a": "-9223372036854775808", "out": -9223372036854775808}
    - in: {"a": "1.5"}
      view: {"a": "1.5", "out": null}
      failures: 1
    - in: {"a": "1.0"}
      view: {"a": "1.0", "out": null}
      failures: 1
    - in: {"a": "1e3"}
      view: {"a": "1e3", "out": null}
      failures: 1
    - in: {"a": "0x1f"}
      view: {"a": "0x1f", "out": null}
      failures: 1
    - in: {"a": "1__0"}
      view: {"a": "1__0", "out": null}
      failures: 1
    - in: {"a": "_1"}
      view: {"a": "_1", "out": null}
      failures: 1
    - in: {"a": "1_"}
      view: {"a": "1_", "out": null}
      failures: 1
    - in: {"a": "- 1"}
      view: {"a": "- 1", "out": null}
      failures: 1
    - in: {"a": ""}
      view: {"a": "", "out": null}
      failures: 1
    - in: {"a": " "}
      view: {"a": " ", "out": null}
      failures: 1
    - in: {"a": "\u001f5"}
      view: {"a": "\u001f5", "out": null}
      failures: 1
    - in: {"a": "\u200b5"}
      view: {"a": "\u200b5", "out": null}
      failures: 1
    - in: {"a": "²"}
      view: {"a": "²", "out": null}
      failures: 1
    - in: {"a": 1.9}
      view: {"a": 1.9, "out": 1}
    - in: {"a": -1.9}
      view: {"a": -1.9, "out": -1}
    - in: {"a": 1.0e+18}
      view: {"a": 1.0e+18, "out": 1000000000000000000}
    - in: {"a": true}
      view: {"a": true, "out": 1}
    - in: {"a": false}
      view: {"a": false, "out": 0}
    - in: {"a": null}
      view: {"a": null, "out": null}
      failures: 1
    - in: {"a": [1]}
      view: {"a": [1], "out": null}
      failures: 1

- name: int-with-a-base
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
                  params: {base: 16}
                  input: [a]
                  output: [out1]
            - transform:
                call:
                  module: builtins
                  foo: int
                  params: {base: 2}
                  input: [a]
                  output: [out2]
            - transform:
                call:
                  module: builtins
                  foo: int
                  params: {base: 36}
                  input: [a]
                  output: [out3]
  resource: r
  records:
    - in: {"a": "ff"}
      view: {"a": "ff", "out1": 255, "out2": null, "out3": 555}
      failures: 1
    - in: {"a": "-0XFF"}
      view: {"a": "-0XFF", "out1": -255, "out2": null, "out3": -43323}
      failures: 1
    - in: {"a": "0x_1f"}
      view: {"a": "0x_1f", "out1": 31, "out2": null, "out3": 42819}
      failures: 1
    - in: {"a": "101"}
      view: {"a": "101", "out1": 257, "out2": 5, "out3": 1297}
    - in: {"a": "0b11"}
      view: {"a": "0b11", "out1": 2833, "out2": 3, "out3": 14293}
    - in: {"a": "z"}
      view: {"a": "z", "out1": null, "out2": null, "out3": 35}
      failures: 2
    - in: {"a": ""}
      view: {"a": "", "out1": null, "out2": null, "out3": null}
      failures: 3
    - in: {"a": " 1_0 "}
      view: {"a": " 1_0 ", "out1": 16, "out2": 2, "out3": 36}
    - in: {"a": 10}
      view: {"a": 10, "out1": null, "out2": null, "out3": null}
      failures: 3

- name: float-conversions
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: float
                  input: [a]
                  output: [out]
  resource: r
  records:
    - in: {"a": "5"}
      view: {"a": "5", "out": 5.0}
    - in: {"a": "5."}
      view: {"a": "5.", "out": 5.0}
    - in: {"a": ".5"}
      view: {"a": ".5", "out": 0.5}
    - in: {"a": "1E-3"}
      view: {"a": "1E-3", "out": 0.001}
    - in: {"a": " -2.50 "}
      view: {"a": " -2.50 ", "out": -2.5}
    - in: {"a": "1_0.2_5"}
      view: {"a": "1_0.2_5", "out": 10.25}
    - in: {"a": "1e1_0"}
      view: {"a": "1e1_0", "out": 10000000000.0}
    - in: {"a": "٣.٥"}
      view: {"a": "٣.٥", "out": 3.5}
    - in: {"a": "1.5f"}
      view: {"a": "1.5f", "out": null}
      failures: 1
    - in: {"a": "2d"}
      view: {"a": "2d", "out": null}
      failures: 1
    - in: {"a": "0x1p3"}
      view: {"a": "0x1p3", "out": null}
      failures: 1
    - in: {"a": "1,5"}
      view: {"a": "1,5", "out": null}
      failures: 1
    - in: {"a": "."}
      view: {"a": ".", "out": null}
      failures: 1
    - in: {"a": "1e"}
      view: {"a": "1e", "out": null}
      failures: 1
    - in: {"a": "1_.5"}
      view: {"a": "1_.5", "out": null}
      failures: 1
    - in: {"a": ""}
      view: {"a": "", "out": null}
      failures: 1
    - in: {"a": 3}
      view: {"a": 3, "out": 3.0}
    - in: {"a": true}
      view: {"a": true, "out": 1.0}
    - in: {"a": 9007199254740993}
      view: {"a": 9007199254740993, "out": 9007199254740992.0}
    - in: {"a": null}
      view: {"a": null, "out": null}
      failures: 1

- name: float-specials-through-str
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: float
                  input: a
                  output: t
            - transform:
                call:
                  module: builtins
                  foo: bool
                  input: t
                  output: truthy
            - transform:
                call:
                  module: operator
                  foo: eq
                  input: [t, t]
                  output: same
            - transform:
                call:
                  module: graflo.util.transform
                  foo: try_int
                  input: t
            - transform:
                call:
                  module: builtins
                  foo: str
                  input: t
  resource: r
  records:
    - in: {"a": "inf"}
      view: {"a": "inf", "t": "inf", "truthy": true, "same": true}
    - in: {"a": "-Infinity"}
      view: {"a": "-Infinity", "t": "-inf", "truthy": true, "same": true}
    - in: {"a": "+NaN"}
      view: {"a": "+NaN", "t": "nan", "truthy": true, "same": false}
    - in: {"a": "1e999"}
      view: {"a": "1e999", "t": "inf", "truthy": true, "same": true}
    - in: {"a": "-0.0"}
      view: {"a": "-0.0", "t": "0", "truthy": false, "same": true}

- name: str-of-scalars
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: str
                  input: [a]
                  output: [out]
  resource: r
  records:
    - in: {"a": "é"}
      view: {"a": "é", "out": "é"}
    - in: {"a": -12}
      view: {"a": -12, "out": "-12"}
    - in: {"a": true}
      view: {"a": true, "out": "True"}
    - in: {"a": false}
      view: {"a": false, "out": "False"}
    - in: {"a": 3.0}
      view: {"a": 3.0, "out": "3.0"}
    - in: {"a": 0.1}
      view: {"a": 0.1, "out": "0.1"}
    - in: {"a": 0.30000000000000004}
      view: {"a": 0.30000000000000004, "out": "0.30000000000000004"}
    - in: {"a": 0.0001}
      view: {"a": 0.0001, "out": "0.0001"}
    - in: {"a": 1.0e-05}
      view: {"a": 1.0e-05, "out": "1e-05"}
    - in: {"a": 10000000.0}
      view: {"a": 10000000.0, "out": "10000000.0"}
    - in: {"a": 123456789012345.6}
      view: {"a": 123456789012345.6, "out": "123456789012345.6"}
    - in: {"a": 9999999999999998.0}
      view: {"a": 9999999999999998.0, "out": "9999999999999998.0"}
    - in: {"a": 1.0e+16}
      view: {"a": 1.0e+16, "out": "1e+16"}
    - in: {"a": 1.5e+16}
      view: {"a": 1.5e+16, "out": "1.5e+16"}
    - in: {"a": 2.0e+23}
      view: {"a": 2.0e+23, "out": "2e+23"}
    - in: {"a": 1.0e+100}
      view: {"a": 1.0e+100, "out": "1e+100"}
    - in: {"a": -2.5e-07}
      view: {"a": -2.5e-07, "out": "-2.5e-07"}
    - in: {"a": 5.0e-324}
      view: {"a": 5.0e-324, "out": "5e-324"}

- name: str-refuses-null-and-containers
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: str
                  input: [a]
                  output: [out]
  resource: r
  records:
    - in: {"a": null}
      view: {"a": null, "out": null}
      failures: 1
    - in: {"a": [1]}
      view: {"a": [1], "out": null}
      failures: 1
    - in: {"a": {"k": 1}}
      view: {"a": {"k": 1}, "out": null}
      failures: 1

- name: truthiness
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: bool
                  input: [a]
                  output: [bool]
            - transform:
                call:
                  module: operator
                  foo: truth
                  input: [a]
                  output: [truth]
            - transform:
                call:
                  module: operator
                  foo: not_
                  input: [a]
                  output: [not_]
  resource: r
  records:
    - in: {"a": null}
      view: {"a": null, "bool": false, "truth": false, "not_": true}
    - in: {"a": false}
      view: {"a": false, "bool": false, "truth": false, "not_": true}
    - in: {"a": true}
      view: {"a": true, "bool": true, "truth": true, "not_": false}
    - in: {"a": 0}
      view: {"a": 0, "bool": false, "truth": false, "not_": true}
    - in: {"a": 0.0}
      view: {"a": 0.0, "bool": false, "truth": false, "not_": true}
    - in: {"a": -1}
      view: {"a": -1, "bool": true, "truth": true, "not_": false}
    - in: {"a": 0.1}
      view: {"a": 0.1, "bool": true, "truth": true, "not_": false}
    - in: {"a": ""}
      view: {"a": "", "bool": false, "truth": false, "not_": true}
    - in: {"a": "false"}
      view: {"a": "false", "bool": true, "truth": true, "not_": false}
    - in: {"a": "0"}
      view: {"a": "0", "bool": true, "truth": true, "not_": false}
    - in: {"a": " "}
      view: {"a": " ", "bool": true, "truth": true, "not_": false}
    - in: {"a": []}
      view: {"a": [], "bool": false, "truth": false, "not_": true}
    - in: {"a": [0]}
      view: {"a": [0], "bool": true, "truth": true, "not_": false}
    - in: {"a": {}}
      view: {"a": {}, "bool": false, "truth": false, "not_": true}
    - in: {"a": {"k": null}}
      view: {"a": {"k": null}, "bool": true, "truth": true, "not_": false}

- name: round-to-an-integer
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: round
                  input: [a]
                  output: [out]
  resource: r
  records:
    - in: {"a": 0.5}
      view: {"a": 0.5, "out": 0}
    - in: {"a": 1.5}
      view: {"a": 1.5, "out": 2}
    - in: {"a": 2.5}
      view: {"a": 2.5, "out": 2}
    - in: {"a": -2.5}
      view: {"a": -2.5, "out": -2}
    - in: {"a": -0.4}
      view: {"a": -0.4, "out": 0}
    - in: {"a": 0.49999999999999994}
      view: {"a": 0.49999999999999994, "out": 0}
    - in: {"a": 1000000000000000.0}
      view: {"a": 1000000000000000.0, "out": 1000000000000000}
    - in: {"a": 7}
      view: {"a": 7, "out": 7}
    - in: {"a": true}
      view: {"a": true, "out": 1}
    - in: {"a": "2.5"}
      view: {"a": "2.5", "out": null}
      failures: 1
    - in: {"a": null}
      view: {"a": null, "out": null}
      failures: 1

- name: round-to-digits
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: round
                  params: {ndigits: 2}
                  input: [a]
                  output: [out1]
            - transform:
                call:
                  module: builtins
                  foo: round
                  params: {ndigits: 0}
                  input: [a]
                  output: [out2]
            - transform:
                call:
                  module: builtins
                  foo: round
                  params: {ndigits: -2}
                  input: [a]
                  output: [out3]
            - transform:
                call:
                  module: builtins
                  foo: round
                  params: {ndigits: 400}
                  input: [a]
                  output: [out4]
  resource: r
  records:
    - in: {"a": 2.675}
      view: {"a": 2.675, "out1": 2.67, "out2": 3.0, "out3": 0.0, "out4": 2.675}
    - in: {"a": 0.125}
      view: {"a": 0.125, "out1": 0.12, "out2": 0.0, "out3": 0.0, "out4": 0.125}
    - in: {"a": 0.375}
      view: {"a": 0.375, "out1": 0.38, "out2": 0.0, "out3": 0.0, "out4": 0.375}
    - in: {"a": 1.005}
      view: {"a": 1.005, "out1": 1.0, "out2": 1.0, "out3": 0.0, "out4": 1.005}
    - in: {"a": 2.5}
      view: {"a": 2.5, "out1": 2.5, "out2": 2.0, "out3": 0.0, "out4": 2.5}
    - in: {"a": 250}
      view: {"a": 250, "out1": 250, "out2": 250, "out3": 200, "out4": 250}
    - in: {"a": 350}
      view: {"a": 350, "out1": 350, "out2": 350, "out3": 400, "out4": 350}
    - in: {"a": -150}
      view: {"a": -150, "out1": -150, "out2": -150, "out3": -200, "out4": -150}
    - in: {"a": 149}
      view: {"a": 149, "out1": 149, "out2": 149, "out3": 100, "out4": 149}
    - in: {"a": 1250.0}
      view: {"a": 1250.0, "out1": 1250.0, "out2": 1250.0, "out3": 1200.0, "out4": 1250.0}
    - in: {"a": 1.0e+300}
      view: {"a": 1.0e+300, "out1": 1.0e+300, "out2": 1.0e+300, "out3": 1.0e+300, "out4": 1.0e+300}
    - in: {"a": true}
      view: {"a": true, "out1": 1, "out2": 1, "out3": 0, "out4": 1}

- name: signs
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: abs
                  input: [a]
                  output: [builtin_abs]
            - transform:
                call:
                  module: operator
                  foo: abs
                  input: [a]
                  output: [abs]
            - transform:
                call:
                  module: operator
                  foo: neg
                  input: [a]
                  output: [neg]
            - transform:
                call:
                  module: operator
                  foo: pos
                  input: [a]
                  output: [pos]
  resource: r
  records:
    - in: {"a": -3}
      view: {"a": -3, "builtin_abs": 3, "abs": 3, "neg": 3, "pos": -3}
    - in: {"a": 2.5}
      view: {"a": 2.5, "builtin_abs": 2.5, "abs": 2.5, "neg": -2.5, "pos": 2.5}
    - in: {"a": -0.5}
      view: {"a": -0.5, "builtin_abs": 0.5, "abs": 0.5, "neg": 0.5, "pos": -0.5}
    - in: {"a": 0}
      view: {"a": 0, "builtin_abs": 0, "abs": 0, "neg": 0, "pos": 0}
    - in: {"a": true}
      view: {"a": true, "builtin_abs": 1, "abs": 1, "neg": -1, "pos": 1}
    - in: {"a": 9223372036854775807}
      view: {"a": 9223372036854775807, "builtin_abs": 9223372036854775807, "abs": 9223372036854775807, "neg": -9223372036854775807, "pos": 9223372036854775807}
    - in: {"a": "3"}
      view: {"a": "3", "builtin_abs": null, "abs": null, "neg": null, "pos": null}
      failures: 4
    - in: {"a": null}
      view: {"a": null, "builtin_abs": null, "abs": null, "neg": null, "pos": null}
      failures: 4

- name: len-counts-code-points
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: len
                  input: [a]
                  output: [out]
  resource: r
  records:
    - in: {"a": ""}
      view: {"a": "", "out": 0}
    - in: {"a": "abc"}
      view: {"a": "abc", "out": 3}
    - in: {"a": "a😀"}
      view: {"a": "a😀", "out": 2}
    - in: {"a": "e\u0301"}
      view: {"a": "e\u0301", "out": 2}
    - in: {"a": []}
      view: {"a": [], "out": 0}
    - in: {"a": [1, [2, 3]]}
      view: {"a": [1, [2, 3]], "out": 2}
    - in: {"a": {"k": 1}}
      view: {"a": {"k": 1}, "out": 1}
    - in: {"a": 12}
      view: {"a": 12, "out": null}
      failures: 1
    - in: {"a": null}
      view: {"a": null, "out": null}
      failures: 1

- name: min-max-of-arguments
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: min
                  input: [a, b]
                  output: [min]
            - transform:
                call:
                  module: builtins
                  foo: max
                  input: [a, b]
                  output: [max]
  resource: r
  records:
    - in: {"a": 1, "b": 2}
      view: {"a": 1, "b": 2, "min": 1, "max": 2}
    - in: {"a": 2.0, "b": 2}
      view: {"a": 2.0, "b": 2, "min": 2.0, "max": 2.0}
    - in: {"a": 1, "b": true}
      view: {"a": 1, "b": true, "min": 1, "max": 1}
    - in: {"a": "10", "b": "9"}
      view: {"a": "10", "b": "9", "min": "10", "max": "9"}
    - in: {"a": "～", "b": "😀"}
      view: {"a": "～", "b": "😀", "min": "～", "max": "😀"}
    - in: {"a": 1, "b": "1"}
      view: {"a": 1, "b": "1", "min": null, "max": null}
      failures: 2
    - in: {"a": null, "b": 1}
      view: {"a": null, "b": 1, "min": null, "max": null}
      failures: 2
    - in: {"a": 9007199254740993, "b": 9007199254740992.0}
      view: {"a": 9007199254740993, "b": 9007199254740992.0, "min": 9007199254740992.0, "max": 9007199254740993}

- name: min-max-of-items
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: min
                  input: [a]
                  output: [min]
            - transform:
                call:
                  module: builtins
                  foo: max
                  params: {default: none}
                  input: [a]
                  output: [max]
  resource: r
  records:
    - in: {"a": [3, 1.5, 2]}
      view: {"a": [3, 1.5, 2], "min": 1.5, "max": 3}
    - in: {"a": ["b", "B"]}
      view: {"a": ["b", "B"], "min": "B", "max": "b"}
    - in: {"a": []}
      view: {"a": [], "min": null, "max": "none"}
      failures: 1
    - in: {"a": "hello"}
      view: {"a": "hello", "min": "e", "max": "o"}
    - in: {"a": {"z": 1, "a": 2}}
      view: {"a": {"z": 1, "a": 2}, "min": "a", "max": "z"}
    - in: {"a": [null]}
      view: {"a": [null], "min": null, "max": null}
    - in: {"a": [1, "a"]}
      view: {"a": [1, "a"], "min": null, "max": null}
      failures: 2
    - in: {"a": 5}
      view: {"a": 5, "min": null, "max": null}
      failures: 2

- name: sum-of-a-list
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: sum
                  input: [a]
                  output: [out1]
            - transform:
                call:
                  module: builtins
                  foo: sum
                  params: {start: 0.5}
                  input: [a]
                  output: [out2]
  resource: r
  records:
    - in: {"a": [1, 2, 3]}
      view: {"a": [1, 2, 3], "out1": 6, "out2": 6.5}
    - in: {"a": []}
      view: {"a": [], "out1": 0, "out2": 0.5}
    - in: {"a": [1, 2.5]}
      view: {"a": [1, 2.5], "out1": 3.5, "out2": 4.0}
    - in: {"a": [true, true]}
      view: {"a": [true, true], "out1": 2, "out2": 2.5}
    - in: {"a": [0.1, 0.2]}
      view: {"a": [0.1, 0.2], "out1": 0.30000000000000004, "out2": 0.8}
    - in: {"a": ["1"]}
      view: {"a": ["1"], "out1": null, "out2": null}
      failures: 2
    - in: {"a": [1, null]}
      view: {"a": [1, null], "out1": null, "out2": null}
      failures: 2
    - in: {"a": 4}
      view: {"a": 4, "out1": null, "out2": null}
      failures: 2

- name: sum-goes-left-to-right
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: sum
                  input: [a]
                  output: [out]
  resource: r
  records:
    - in: {"a": [0.1, 0.2, 0.3]}
      view: {"a": [0.1, 0.2, 0.3], "out": 0.6000000000000001}
    - in: {"a": [1.0e+16, 1.0, -1.0e+16]}
      view: {"a": [1.0e+16, 1.0, -1.0e+16], "out": 0.0}
    - in: {"a": [9223372036854775807, 1, -1]}
      view: {"a": [9223372036854775807, 1, -1], "out": null}
      failures: 1

- name: list-tuple-sorted
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: list
                  input: [a]
                  output: [l1, l2, l3]
            - transform:
                call:
                  module: builtins
                  foo: tuple
                  input: [a]
                  output: [t1, t2, t3]
            - transform:
                call:
                  module: builtins
                  foo: sorted
                  input: [a]
                  output: [s1, s2, s3]
            - transform:
                call:
                  module: builtins
                  foo: sorted
                  params: {reverse: true}
                  input: [a]
                  output: [r1, r2, r3]
  resource: r
  records:
    - in: {"a": [3, 1, 2]}
      view: {"a": [3, 1, 2], "l1": 3, "l2": 1, "l3": 2, "t1": 3, "t2": 1, "t3": 2, "s1": 1, "s2": 2, "s3": 3, "r1": 3, "r2": 2, "r3": 1}
    - in: {"a": "b😀a"}
      view: {"a": "b😀a", "l1": "b", "l2": "😀", "l3": "a", "t1": "b", "t2": "😀", "t3": "a", "s1": "a", "s2": "b", "s3": "😀", "r1": "😀", "r2": "b", "r3": "a"}
    - in: {"a": {"z": 1, "a": 2, "m": 3}}
      view: {"a": {"z": 1, "a": 2, "m": 3}, "l1": "z", "l2": "a", "l3": "m", "t1": "z", "t2": "a", "t3": "m", "s1": "a", "s2": "m", "s3": "z", "r1": "z", "r2": "m", "r3": "a"}
    - in: {"a": [1.0, 0, 1]}
      view: {"a": [1.0, 0, 1], "l1": 1.0, "l2": 0, "l3": 1, "t1": 1.0, "t2": 0, "t3": 1, "s1": 0, "s2": 1.0, "s3": 1, "r1": 1.0, "r2": 1, "r3": 0}
    - in: {"a": [[2], [1, 5], [1]]}
      view: {"a": [[2], [1, 5], [1]], "l1": [2], "l2": [1, 5], "l3": [1], "t1": [2], "t2": [1, 5], "t3": [1], "s1": [1], "s2": [1, 5], "s3": [2], "r1": [2], "r2": [1, 5], "r3": [1]}
    - in: {"a": [1, "a", 2]}
      view: {"a": [1, "a", 2], "l1": 1, "l2": "a", "l3": 2, "t1": 1, "t2": "a", "t3": 2, "s1": null, "s2": null, "s3": null, "r1": null, "r2": null, "r3": null}
      failures: 2
    - in: {"a": 7}
      view: {"a": 7, "l1": null, "l2": null, "l3": null, "t1": null, "t2": null, "t3": null, "s1": null, "s2": null, "s3": null, "r1": null, "r2": null, "r3": null}
      failures: 4

- name: any-all
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: any
                  input: [a]
                  output: [any]
            - transform:
                call:
                  module: builtins
                  foo: all
                  input: [a]
                  output: [all]
  resource: r
  records:
    - in: {"a": []}
      view: {"a": [], "any": false, "all": true}
    - in: {"a": [0, ""]}
      view: {"a": [0, ""], "any": false, "all": false}
    - in: {"a": [0, "x"]}
      view: {"a": [0, "x"], "any": true, "all": false}
    - in: {"a": [1, "0"]}
      view: {"a": [1, "0"], "any": true, "all": true}
    - in: {"a": ""}
      view: {"a": "", "any": false, "all": true}
    - in: {"a": {"": 1}}
      view: {"a": {"": 1}, "any": false, "all": false}
    - in: {"a": null}
      view: {"a": null, "any": null, "all": null}
      failures: 2
    - in: {"a": 1}
      view: {"a": 1, "any": null, "all": null}
      failures: 2

- name: dict-conversions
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
                  input: [a]
                  output: [out1]
            - transform:
                call:
                  module: builtins
                  foo: dict
                  params: {k: [1, null]}
                  input: [a]
                  output: [out2]
  resource: r
  records:
    - in: {"a": {"k": 1, "j": null}}
      view: {"a": {"k": 1, "j": null}, "out1": {"k": 1, "j": null}, "out2": {"k": [1, null], "j": null}}
    - in: {"a": []}
      view: {"a": [], "out1": {}, "out2": {"k": [1, null]}}
    - in: {"a": [["k", 1], ["k", 2]]}
      view: {"a": [["k", 1], ["k", 2]], "out1": {"k": 2}, "out2": {"k": [1, null]}}
    - in: {"a": [["k"]]}
      view: {"a": [["k"]], "out1": null, "out2": null}
      failures: 2
    - in: {"a": 3}
      view: {"a": 3, "out1": null, "out2": null}
      failures: 2
    - in: {"a": null}
      view: {"a": null, "out1": null, "out2": null}
      failures: 2

- name: add-and-concat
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
                  output: [add]
            - transform:
                call:
                  module: operator
                  foo: concat
                  input: [a, b]
                  output: [concat]
  resource: r
  records:
    - in: {"a": 1, "b": 2}
      view: {"a": 1, "b": 2, "add": 3, "concat": null}
      failures: 1
    - in: {"a": 1, "b": 2.0}
      view: {"a": 1, "b": 2.0, "add": 3.0, "concat": null}
      failures: 1
    - in: {"a": 0.1, "b": 0.2}
      view: {"a": 0.1, "b": 0.2, "add": 0.30000000000000004, "concat": null}
      failures: 1
    - in: {"a": true, "b": true}
      view: {"a": true, "b": true, "add": 2, "concat": null}
      failures: 1
    - in: {"a": "1", "b": "2"}
      view: {"a": "1", "b": "2", "add": "12", "concat": "12"}
    - in: {"a": [1], "b": []}
      view: {"a": [1], "b": [], "add": 1, "concat": 1}
    - in: {"a": "1", "b": 2}
      view: {"a": "1", "b": 2, "add": null, "concat": null}
      failures: 2
    - in: {"a": null, "b": 1}
      view: {"a": null, "b": 1, "add": null, "concat": null}
      failures: 2
    - in: {"a": 9223372036854775807, "b": -9223372036854775808}
      view: {"a": 9223372036854775807, "b": -9223372036854775808, "add": -1, "concat": null}
      failures: 1
    - in: {"a": 9007199254740993, "b": 0.0}
      view: {"a": 9007199254740993, "b": 0.0, "add": 9007199254740992.0, "concat": null}
      failures: 1

- name: sub-and-mul
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: operator
                  foo: sub
                  input: [a, b]
                  output: [sub]
            - transform:
                call:
                  module: operator
                  foo: mul
                  input: [a, b]
                  output: [mul]
  resource: r
  records:
    - in: {"a": 7, "b": 9}
      view: {"a": 7, "b": 9, "sub": -2, "mul": 63}
    - in: {"a": 1.5, "b": 2}
      view: {"a": 1.5, "b": 2, "sub": -0.5, "mul": 3.0}
    - in: {"a": true, "b": 3}
      view: {"a": true, "b": 3, "sub": -2, "mul": 3}
    - in: {"a": 3037000499, "b": 3037000499}
      view: {"a": 3037000499, "b": 3037000499, "sub": 0, "mul": 9223372030926249001}
    - in: {"a": 0.1, "b": 3}
      view: {"a": 0.1, "b": 3, "sub": -2.9, "mul": 0.30000000000000004}
    - in: {"a": "5", "b": "2"}
      view: {"a": "5", "b": "2", "sub": null, "mul": null}
      failures: 2
    - in: {"a": 1, "b": null}
      view: {"a": 1, "b": null, "sub": null, "mul": null}
      failures: 2

- name: true-division
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: operator
                  foo: truediv
                  input: [a, b]
                  output: [out]
  resource: r
  records:
    - in: {"a": 6, "b": 3}
      view: {"a": 6, "b": 3, "out": 2.0}
    - in: {"a": 1, "b": 3}
      view: {"a": 1, "b": 3, "out": 0.3333333333333333}
    - in: {"a": -7, "b": 2}
      view: {"a": -7, "b": 2, "out": -3.5}
    - in: {"a": 1, "b": 0}
      view: {"a": 1, "b": 0, "out": null}
      failures: 1
    - in: {"a": 1.0, "b": 0.0}
      view: {"a": 1.0, "b": 0.0, "out": null}
      failures: 1
    - in: {"a": 1, "b": false}
      view: {"a": 1, "b": false, "out": null}
      failures: 1
    - in: {"a": 9007199254740993, "b": 3}
      view: {"a": 9007199254740993, "b": 3, "out": 3002399751580331.0}
    - in: {"a": -9223372036854775808, "b": -1}
      view: {"a": -9223372036854775808, "b": -1, "out": 9.223372036854776e+18}
    - in: {"a": "6", "b": 3}
      view: {"a": "6", "b": 3, "out": null}
      failures: 1

- name: floor-division-and-modulo
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: operator
                  foo: floordiv
                  input: [a, b]
                  output: [floordiv]
            - transform:
                call:
                  module: operator
                  foo: mod
                  input: [a, b]
                  output: [mod]
            - transform:
                call:
                  module: builtins
                  foo: divmod
                  input: [a, b]
                  output: [q, r]
  resource: r
  records:
    - in: {"a": 7, "b": 2}
      view: {"a": 7, "b": 2, "floordiv": 3, "mod": 1, "q": 3, "r": 1}
    - in: {"a": -7, "b": 2}
      view: {"a": -7, "b": 2, "floordiv": -4, "mod": 1, "q": -4, "r": 1}
    - in: {"a": 7, "b": -2}
      view: {"a": 7, "b": -2, "floordiv": -4, "mod": -1, "q": -4, "r": -1}
    - in: {"a": -7, "b": -2}
      view: {"a": -7, "b": -2, "floordiv": 3, "mod": -1, "q": 3, "r": -1}
    - in: {"a": 6, "b": 3}
      view: {"a": 6, "b": 3, "floordiv": 2, "mod": 0, "q": 2, "r": 0}
    - in: {"a": 7.5, "b": 2}
      view: {"a": 7.5, "b": 2, "floordiv": 3.0, "mod": 1.5, "q": 3.0, "r": 1.5}
    - in: {"a": -7.5, "b": 2}
      view: {"a": -7.5, "b": 2, "floordiv": -4.0, "mod": 0.5, "q": -4.0, "r": 0.5}
    - in: {"a": 7, "b": -2.0}
      view: {"a": 7, "b": -2.0, "floordiv": -4.0, "mod": -1.0, "q": -4.0, "r": -1.0}
    - in: {"a": 1, "b": 0.1}
      view: {"a": 1, "b": 0.1, "floordiv": 9.0, "mod": 0.09999999999999995, "q": 9.0, "r": 0.09999999999999995}
    - in: {"a": -9223372036854775808, "b": 3}
      view: {"a": -9223372036854775808, "b": 3, "floordiv": -3074457345618258603, "mod": 1, "q": -3074457345618258603, "r": 1}
    - in: {"a": 1, "b": 0}
      view: {"a": 1, "b": 0, "floordiv": null, "mod": null, "q": null, "r": null}
      failures: 3
    - in: {"a": 1.5, "b": 0.0}
      view: {"a": 1.5, "b": 0.0, "floordiv": null, "mod": null, "q": null, "r": null}
      failures: 3
    - in: {"a": null, "b": 2}
      view: {"a": null, "b": 2, "floordiv": null, "mod": null, "q": null, "r": null}
      failures: 3

- name: negative-zero-through-str
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: operator
                  foo: mod
                  input: [a, b]
                  output: m
            - transform:
                call:
                  module: builtins
                  foo: round
                  input: c
                  output: r
                  params: {ndigits: 1}
            - transform:
                call:
                  module: builtins
                  foo: str
                  input: [m, r]
                  strategy: each
  resource: r
  records:
    - in: {"a": 4.0, "b": -2, "c": -0.04}
      view: {"a": 4.0, "b": -2, "c": -0.04, "m": "-0.0", "r": "-0.0"}
    - in: {"a": -4.0, "b": 2, "c": 0.04}
      view: {"a": -4.0, "b": 2, "c": 0.04, "m": "0.0", "r": "0.0"}

- name: no-repetition-or-formatting
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: operator
                  foo: mul
                  input: [a, b]
                  output: [mul]
            - transform:
                call:
                  module: operator
                  foo: mod
                  input: [a, b]
                  output: [mod]
  resource: r
  records:
    - in: {"a": "3", "b": 2}
      view: {"a": "3", "b": 2, "mul": null, "mod": null}
      failures: 2
    - in: {"a": 1, "b": [4]}
      view: {"a": 1, "b": [4], "mul": null, "mod": null}
      failures: 2
    - in: {"a": "%d", "b": 5}
      view: {"a": "%d", "b": 5, "mul": null, "mod": null}
      failures: 2

- name: binary-results-never-wrap
  expected_from: spec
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
                  output: [add]
            - transform:
                call:
                  module: operator
                  foo: sub
                  input: [a, b]
                  output: [sub]
            - transform:
                call:
                  module: operator
                  foo: mul
                  input: [a, b]
                  output: [mul]
            - transform:
                call:
                  module: operator
                  foo: floordiv
                  input: [a, b]
                  output: [floordiv]
            - transform:
                call:
                  module: operator
                  foo: mod
                  input: [a, b]
                  output: [mod]
  resource: r
  records:
    - in: {"a": 9223372036854775807, "b": 1}
      view: {"a": 9223372036854775807, "b": 1, "add": null, "sub": 9223372036854775806, "mul": 9223372036854775807, "floordiv": 9223372036854775807, "mod": 0}
      failures: 1
    - in: {"a": -9223372036854775808, "b": 1}
      view: {"a": -9223372036854775808, "b": 1, "add": -9223372036854775807, "sub": null, "mul": -9223372036854775808, "floordiv": -9223372036854775808, "mod": 0}
      failures: 1
    - in: {"a": -9223372036854775808, "b": -1}
      view: {"a": -9223372036854775808, "b": -1, "add": null, "sub": -9223372036854775807, "mul": null, "floordiv": null, "mod": 0}
      failures: 3
    - in: {"a": 4294967296, "b": 4294967296}
      view: {"a": 4294967296, "b": 4294967296, "add": 8589934592, "sub": 0, "mul": null, "floordiv": 1, "mod": 0}
      failures: 1

- name: unary-results-never-wrap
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
                  input: [a]
                  output: [int]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: try_int
                  input: [a]
                  output: [try_int]
            - transform:
                call:
                  module: builtins
                  foo: round
                  input: [a]
                  output: [round]
            - transform:
                call:
                  module: builtins
                  foo: abs
                  input: [a]
                  output: [abs]
            - transform:
                call:
                  module: operator
                  foo: neg
                  input: [a]
                  output: [neg]
  resource: r
  records:
    - in: {"a": -9223372036854775808}
      view: {"a": -9223372036854775808, "int": -9223372036854775808, "try_int": -9223372036854775808, "round": -9223372036854775808, "abs": null, "neg": null}
      failures: 2
    - in: {"a": "9223372036854775808"}
      view: {"a": "9223372036854775808", "int": null, "try_int": "9223372036854775808", "round": null, "abs": null, "neg": null}
      failures: 4
    - in: {"a": 1.0e+19}
      view: {"a": 1.0e+19, "int": null, "try_int": 1.0e+19, "round": null, "abs": 1.0e+19, "neg": -1.0e+19}
      failures: 2
    - in: {"a": 9.223372036854776e+18}
      view: {"a": 9.223372036854776e+18, "int": null, "try_int": 9.223372036854776e+18, "round": null, "abs": 9.223372036854776e+18, "neg": -9.223372036854776e+18}
      failures: 2
    - in: {"a": -9.223372036854776e+18}
      view: {"a": -9.223372036854776e+18, "int": -9223372036854775808, "try_int": -9223372036854775808, "round": -9223372036854775808, "abs": 9.223372036854776e+18, "neg": 9.223372036854776e+18}

- name: comparisons
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: operator
                  foo: eq
                  input: [a, b]
                  output: [eq]
            - transform:
                call:
                  module: operator
                  foo: ne
                  input: [a, b]
                  output: [ne]
            - transform:
                call:
                  module: operator
                  foo: lt
                  input: [a, b]
                  output: [lt]
            - transform:
                call:
                  module: operator
                  foo: le
                  input: [a, b]
                  output: [le]
            - transform:
                call:
                  module: operator
                  foo: gt
                  input: [a, b]
                  output: [gt]
            - transform:
                call:
                  module: operator
                  foo: ge
                  input: [a, b]
                  output: [ge]
  resource: r
  records:
    - in: {"a": 1, "b": 2}
      view: {"a": 1, "b": 2, "eq": false, "ne": true, "lt": true, "le": true, "gt": false, "ge": false}
    - in: {"a": 1, "b": 1.0}
      view: {"a": 1, "b": 1.0, "eq": true, "ne": false, "lt": false, "le": true, "gt": false, "ge": true}
    - in: {"a": true, "b": 1}
      view: {"a": true, "b": 1, "eq": true, "ne": false, "lt": false, "le": true, "gt": false, "ge": true}
    - in: {"a": "a", "b": "B"}
      view: {"a": "a", "b": "B", "eq": false, "ne": true, "lt": false, "le": false, "gt": true, "ge": true}
    - in: {"a": "10", "b": "9"}
      view: {"a": "10", "b": "9", "eq": false, "ne": true, "lt": true, "le": true, "gt": false, "ge": false}
    - in: {"a": "～", "b": "😀"}
      view: {"a": "～", "b": "😀", "eq": false, "ne": true, "lt": true, "le": true, "gt": false, "ge": false}
    - in: {"a": 9007199254740993, "b": 9007199254740992.0}
      view: {"a": 9007199254740993, "b": 9007199254740992.0, "eq": false, "ne": true, "lt": false, "le": false, "gt": true, "ge": true}
    - in: {"a": [1, 2], "b": [1, 2, 0]}
      view: {"a": [1, 2], "b": [1, 2, 0], "eq": false, "ne": true, "lt": true, "le": true, "gt": false, "ge": false}
    - in: {"a": [1, "a"], "b": [2, 0]}
      view: {"a": [1, "a"], "b": [2, 0], "eq": false, "ne": true, "lt": true, "le": true, "gt": false, "ge": false}
    - in: {"a": "1", "b": 1}
      view: {"a": "1", "b": 1, "eq": false, "ne": true, "lt": null, "le": null, "gt": null, "ge": null}
      failures: 4
    - in: {"a": null, "b": null}
      view: {"a": null, "b": null, "eq": true, "ne": false, "lt": null, "le": null, "gt": null, "ge": null}
      failures: 4
    - in: {"a": {"p": 1, "q": 2}, "b": {"q": 2.0, "p": 1}}
      view: {"a": {"p": 1, "q": 2}, "b": {"q": 2.0, "p": 1}, "eq": true, "ne": false, "lt": null, "le": null, "gt": null, "ge": null}
      failures: 4

- name: bitwise
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: operator
                  foo: and_
                  input: [a, b]
                  output: [and_]
            - transform:
                call:
                  module: operator
                  foo: or_
                  input: [a, b]
                  output: [or_]
            - transform:
                call:
                  module: operator
                  foo: xor
                  input: [a, b]
                  output: [xor]
  resource: r
  records:
    - in: {"a": true, "b": false}
      view: {"a": true, "b": false, "and_": false, "or_": true, "xor": true}
    - in: {"a": true, "b": true}
      view: {"a": true, "b": true, "and_": true, "or_": true, "xor": false}
    - in: {"a": 12, "b": 10}
      view: {"a": 12, "b": 10, "and_": 8, "or_": 14, "xor": 6}
    - in: {"a": -1, "b": 5}
      view: {"a": -1, "b": 5, "and_": 5, "or_": -1, "xor": -6}
    - in: {"a": true, "b": 2}
      view: {"a": true, "b": 2, "and_": 0, "or_": 3, "xor": 3}
    - in: {"a": 1.0, "b": 1}
      view: {"a": 1.0, "b": 1, "and_": null, "or_": null, "xor": null}
      failures: 3
    - in: {"a": "a", "b": "b"}
      view: {"a": "a", "b": "b", "and_": null, "or_": null, "xor": null}
      failures: 3

- name: contains-and-getitem
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: operator
                  foo: contains
                  input: [a, b]
                  output: [contains]
            - transform:
                call:
                  module: operator
                  foo: getitem
                  input: [a, b]
                  output: [getitem]
  resource: r
  records:
    - in: {"a": [5, 6], "b": 1}
      view: {"a": [5, 6], "b": 1, "contains": false, "getitem": 6}
    - in: {"a": [5, 6], "b": -2}
      view: {"a": [5, 6], "b": -2, "contains": false, "getitem": 5}
    - in: {"a": [1.0, 6], "b": 1}
      view: {"a": [1.0, 6], "b": 1, "contains": true, "getitem": 6}
    - in: {"a": [5], "b": 3}
      view: {"a": [5], "b": 3, "contains": false, "getitem": null}
      failures: 1
    - in: {"a": "a😀c", "b": 1}
      view: {"a": "a😀c", "b": 1, "contains": null, "getitem": "😀"}
      failures: 1
    - in: {"a": "abc", "b": "bc"}
      view: {"a": "abc", "b": "bc", "contains": true, "getitem": null}
      failures: 1
    - in: {"a": "abc", "b": ""}
      view: {"a": "abc", "b": "", "contains": true, "getitem": null}
      failures: 1
    - in: {"a": {"k": null}, "b": "k"}
      view: {"a": {"k": null}, "b": "k", "contains": true, "getitem": null}
    - in: {"a": {"k": 1}, "b": "j"}
      view: {"a": {"k": 1}, "b": "j", "contains": false, "getitem": null}
      failures: 1
    - in: {"a": null, "b": 0}
      view: {"a": null, "b": 0, "contains": null, "getitem": null}
      failures: 2

- name: split-keep-one-part
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: split_keep_part
                  input: [a]
                  output: [out1]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: split_keep_part
                  params: {keep: 0}
                  input: [a]
                  output: [out2]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: split_keep_part
                  params: {keep: -3}
                  input: [a]
                  output: [out3]
  resource: r
  records:
    - in: {"a": "a/b/c"}
      view: {"a": "a/b/c", "out1": "c", "out2": "a", "out3": "a"}
    - in: {"a": "a/"}
      view: {"a": "a/", "out1": "", "out2": "a", "out3": null}
      failures: 1
    - in: {"a": "/a"}
      view: {"a": "/a", "out1": "a", "out2": "", "out3": null}
      failures: 1
    - in: {"a": "a//"}
      view: {"a": "a//", "out1": "", "out2": "a", "out3": "a"}
    - in: {"a": "abc"}
      view: {"a": "abc", "out1": "abc", "out2": "abc", "out3": null}
      failures: 1
    - in: {"a": ""}
      view: {"a": "", "out1": "", "out2": "", "out3": null}
      failures: 1
    - in: {"a": 12}
      view: {"a": 12, "out1": null, "out2": null, "out3": null}
      failures: 3
    - in: {"a": null}
      view: {"a": null, "out1": null, "out2": null, "out3": null}
      failures: 3

- name: split-keep-several-parts
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: split_keep_part
                  params: {sep: ".", keep: [-1, 0]}
                  input: [a]
                  output: [out1]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: split_keep_part
                  params: {sep: "..", keep: [1, 1]}
                  input: [a]
                  output: [out2]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: split_keep_part
                  params: {keep: []}
                  input: [a]
                  output: [out3]
  resource: r
  records:
    - in: {"a": "a.b.c"}
      view: {"a": "a.b.c", "out1": "c.a", "out2": null, "out3": ""}
      failures: 1
    - in: {"a": "a...b"}
      view: {"a": "a...b", "out1": "b.a", "out2": ".b...b", "out3": ""}
    - in: {"a": "solo"}
      view: {"a": "solo", "out1": "solo.solo", "out2": null, "out3": ""}
      failures: 1
    - in: {"a": ".."}
      view: {"a": "..", "out1": ".", "out2": "..", "out3": ""}
    - in: {"a": "x..y.."}
      view: {"a": "x..y..", "out1": ".x", "out2": "y..y", "out3": ""}

- name: remove-affixes
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: remove_prefix
                  params: {prefix: ab}
                  input: [a]
                  output: [remove_prefix]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: remove_suffix
                  params: {suffix: ab}
                  input: [a]
                  output: [out2]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: remove_suffix
                  params: {suffix: ""}
                  input: [a]
                  output: [same]
  resource: r
  records:
    - in: {"a": "ababab"}
      view: {"a": "ababab", "remove_prefix": "abab", "out2": "abab", "same": "ababab"}
    - in: {"a": "ab"}
      view: {"a": "ab", "remove_prefix": "", "out2": "", "same": "ab"}
    - in: {"a": "ABx"}
      view: {"a": "ABx", "remove_prefix": "ABx", "out2": "ABx", "same": "ABx"}
    - in: {"a": "xaby"}
      view: {"a": "xaby", "remove_prefix": "xaby", "out2": "xaby", "same": "xaby"}
    - in: {"a": ""}
      view: {"a": "", "remove_prefix": "", "out2": "", "same": ""}
    - in: {"a": 5}
      view: {"a": 5, "remove_prefix": null, "out2": null, "same": null}
      failures: 3
    - in: {"a": null}
      view: {"a": null, "remove_prefix": null, "out2": null, "same": null}
      failures: 3

- name: camel-to-snake-words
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
                  input: [a]
                  output: [out]
  resource: r
  records:
    - in: {"a": "unitCost"}
      view: {"a": "unitCost", "out": "unit_cost"}
    - in: {"a": "UnitCost"}
      view: {"a": "UnitCost", "out": "unit_cost"}
    - in: {"a": "XMLFileV2"}
      view: {"a": "XMLFileV2", "out": "xml_file_v2"}
    - in: {"a": "userID"}
      view: {"a": "userID", "out": "user_id"}
    - in: {"a": "a1B"}
      view: {"a": "a1B", "out": "a1_b"}
    - in: {"a": "ABC"}
      view: {"a": "ABC", "out": "abc"}
    - in: {"a": "Unit Cost"}
      view: {"a": "Unit Cost", "out": "unit _cost"}
    - in: {"a": "pre_Fixed"}
      view: {"a": "pre_Fixed", "out": "pre__fixed"}
    - in: {"a": "aBcDe"}
      view: {"a": "aBcDe", "out": "a_bc_de"}
    - in: {"a": "éÉcole"}
      view: {"a": "éÉcole", "out": "éécole"}
    - in: {"a": "TITLE"}
      view: {"a": "TITLE", "out": "title"}
    - in: {"a": "_xY"}
      view: {"a": "_xY", "out": "_x_y"}
    - in: {"a": ""}
      view: {"a": "", "out": ""}
    - in: {"a": null}
      view: {"a": null, "out": null}
    - in: {"a": 7}
      view: {"a": 7, "out": null}
      failures: 1

- name: snake-to-camel-words
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: snake_to_camel
                  input: [a]
                  output: [out1]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: snake_to_camel
                  params: {upper_first: true}
                  input: [a]
                  output: [out2]
  resource: r
  records:
    - in: {"a": "unit_cost"}
      view: {"a": "unit_cost", "out1": "unitCost", "out2": "UnitCost"}
    - in: {"a": "_max__RPM"}
      view: {"a": "_max__RPM", "out1": "_maxRpm", "out2": "_MaxRpm"}
    - in: {"a": "a_b_"}
      view: {"a": "a_b_", "out1": "aB_", "out2": "AB_"}
    - in: {"a": "___"}
      view: {"a": "___", "out1": "___", "out2": "___"}
    - in: {"a": "alreadyCamel"}
      view: {"a": "alreadyCamel", "out1": "alreadycamel", "out2": "Alreadycamel"}
    - in: {"a": "row_2nd"}
      view: {"a": "row_2nd", "out1": "row2nd", "out2": "Row2nd"}
    - in: {"a": "vin_émis"}
      view: {"a": "vin_émis", "out1": "vinÉmis", "out2": "VinÉmis"}
    - in: {"a": "x_o'neil"}
      view: {"a": "x_o'neil", "out1": "xO'neil", "out2": "XO'neil"}
    - in: {"a": ""}
      view: {"a": "", "out1": "", "out2": ""}
    - in: {"a": null}
      view: {"a": null, "out1": null, "out2": null}
    - in: {"a": 7}
      view: {"a": 7, "out1": null, "out2": null}
      failures: 2

- name: round-str-values
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: round_str
                  params: {ndigits: 2}
                  input: [a]
                  output: [out1]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: round_str
                  input: [a]
                  output: [out2]
  resource: r
  records:
    - in: {"a": "3.14159"}
      view: {"a": "3.14159", "out1": 3.14, "out2": 3}
    - in: {"a": "2.675"}
      view: {"a": "2.675", "out1": 2.67, "out2": 3}
    - in: {"a": "0.125"}
      view: {"a": "0.125", "out1": 0.12, "out2": 0}
    - in: {"a": " 7 "}
      view: {"a": " 7 ", "out1": 7.0, "out2": 7}
    - in: {"a": "2.5"}
      view: {"a": "2.5", "out1": 2.5, "out2": 2}
    - in: {"a": "1e3"}
      view: {"a": "1e3", "out1": 1000.0, "out2": 1000}
    - in: {"a": 3}
      view: {"a": 3, "out1": 3.0, "out2": 3}
    - in: {"a": 1.239}
      view: {"a": 1.239, "out1": 1.24, "out2": 1}
    - in: {"a": true}
      view: {"a": true, "out1": 1.0, "out2": 1}
    - in: {"a": ""}
      view: {"a": "", "out1": null, "out2": null}
      failures: 2
    - in: {"a": "1,5"}
      view: {"a": "1,5", "out1": null, "out2": null}
      failures: 2
    - in: {"a": null}
      view: {"a": null, "out1": null, "out2": null}
      failures: 2

- name: try-int-values
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: try_int
                  input: [a]
                  output: [out]
  resource: r
  records:
    - in: {"a": "42"}
      view: {"a": "42", "out": 42}
    - in: {"a": " 4_2 "}
      view: {"a": " 4_2 ", "out": 42}
    - in: {"a": "4.2"}
      view: {"a": "4.2", "out": "4.2"}
    - in: {"a": "abc"}
      view: {"a": "abc", "out": "abc"}
    - in: {"a": ""}
      view: {"a": "", "out": ""}
    - in: {"a": 1.9}
      view: {"a": 1.9, "out": 1}
    - in: {"a": -1.9}
      view: {"a": -1.9, "out": -1}
    - in: {"a": true}
      view: {"a": true, "out": 1}
    - in: {"a": null}
      view: {"a": null, "out": null}
    - in: {"a": {"k": 1}}
      view: {"a": {"k": 1}, "out": {"k": 1}}

- name: date-yahoo-valid
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: parse_date_yahoo
                  input: [a]
                  output: [out]
  resource: r
  records:
    - in: {"a": "2031-04-09"}
      view: {"a": "2031-04-09", "out": "2031-04-09T12:00:00Z"}
    - in: {"a": "2028-02-29"}
      view: {"a": "2028-02-29", "out": "2028-02-29T12:00:00Z"}
    - in: {"a": "0987-12-31"}
      view: {"a": "0987-12-31", "out": "0987-12-31T12:00:00Z"}

- name: date-yahoo-checks-and-pads
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: parse_date_yahoo
                  input: [a]
                  output: [out]
  resource: r
  records:
    - in: {"a": "2031-4-9"}
      view: {"a": "2031-4-9", "out": "2031-04-09T12:00:00Z"}
    - in: {"a": "2031-02-29"}
      view: {"a": "2031-02-29", "out": null}
      failures: 1
    - in: {"a": "09/04/2031"}
      view: {"a": "09/04/2031", "out": null}
      failures: 1
    - in: {"a": "2031-04-09 "}
      view: {"a": "2031-04-09 ", "out": null}
      failures: 1
    - in: {"a": ""}
      view: {"a": "", "out": null}
      failures: 1
    - in: {"a": 20310409}
      view: {"a": 20310409, "out": null}
      failures: 1
    - in: {"a": null}
      view: {"a": null, "out": null}
      failures: 1

- name: date-ibes-valid
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: parse_date_ibes
                  input: [a, b]
                  output: [out]
  resource: r
  records:
    - in: {"a": "20310409", "b": "14:05:00"}
      view: {"a": "20310409", "b": "14:05:00", "out": "2031-04-09T14:05:00Z"}
    - in: {"a": 20280229, "b": "00:00:59"}
      view: {"a": 20280229, "b": "00:00:59", "out": "2028-02-29T00:00:59Z"}
    - in: {"a": "20310409", "b": "23:59"}
      view: {"a": "20310409", "b": "23:59", "out": "2031-04-09T23:59Z"}
    - in: {"a": "20310409", "b": "08:15:30.250"}
      view: {"a": "20310409", "b": "08:15:30.250", "out": "2031-04-09T08:15:30.250Z"}

- name: date-ibes-checks-and-pads
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: parse_date_ibes
                  input: [a, b]
                  output: [out]
  resource: r
  records:
    - in: {"a": 20310409, "b": "9:35:52"}
      view: {"a": 20310409, "b": "9:35:52", "out": "2031-04-09T09:35:52Z"}
    - in: {"a": "20310409", "b": "7:05"}
      view: {"a": "20310409", "b": "7:05", "out": "2031-04-09T07:05Z"}
    - in: {"a": "20311301", "b": "10:00:00"}
      view: {"a": "20311301", "b": "10:00:00", "out": null}
      failures: 1
    - in: {"a": "2031-04-09", "b": "10:00:00"}
      view: {"a": "2031-04-09", "b": "10:00:00", "out": null}
      failures: 1
    - in: {"a": "20310409", "b": "24:00:00"}
      view: {"a": "20310409", "b": "24:00:00", "out": null}
      failures: 1
    - in: {"a": "20310409", "b": "10:5:00"}
      view: {"a": "20310409", "b": "10:5:00", "out": null}
      failures: 1
    - in: {"a": "20310409", "b": "10:00:60"}
      view: {"a": "20310409", "b": "10:00:60", "out": null}
      failures: 1
    - in: {"a": 20310409.0, "b": "10:00:00"}
      view: {"a": 20310409.0, "b": "10:00:00", "out": null}
      failures: 1
    - in: {"a": "20310409", "b": null}
      view: {"a": "20310409", "b": null, "out": null}
      failures: 1

- name: date-parts
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: parse_date_standard
                  input: [a]
                  output: [y1, m1, d1]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: parse_date_conf
                  input: [a]
                  output: [y2, m2, d2]
  resource: r
  records:
    - in: {"a": "2031-04-09"}
      view: {"a": "2031-04-09", "y1": 2031, "m1": 4, "d1": 9, "y2": null, "m2": null, "d2": null}
      failures: 1
    - in: {"a": "2031-4-9"}
      view: {"a": "2031-4-9", "y1": 2031, "m1": 4, "d1": 9, "y2": null, "m2": null, "d2": null}
      failures: 1
    - in: {"a": "20310409"}
      view: {"a": "20310409", "y1": null, "m1": null, "d1": null, "y2": 2031, "m2": 4, "d2": 9}
      failures: 1
    - in: {"a": "2100-02-29"}
      view: {"a": "2100-02-29", "y1": null, "m1": null, "d1": null, "y2": null, "m2": null, "d2": null}
      failures: 2
    - in: {"a": "20000229"}
      view: {"a": "20000229", "y1": null, "m1": null, "d1": null, "y2": 2000, "m2": 2, "d2": 29}
      failures: 1
    - in: {"a": "0000-01-01"}
      view: {"a": "0000-01-01", "y1": null, "m1": null, "d1": null, "y2": null, "m2": null, "d2": null}
      failures: 2
    - in: {"a": "31-04-09"}
      view: {"a": "31-04-09", "y1": null, "m1": null, "d1": null, "y2": null, "m2": null, "d2": null}
      failures: 2
    - in: {"a": 20310409}
      view: {"a": 20310409, "y1": null, "m1": null, "d1": null, "y2": null, "m2": null, "d2": null}
      failures: 2

- name: date-epoch
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: parse_date_standard_to_epoch
                  input: [a]
                  output: [out]
  resource: r
  records:
    - in: {"a": "1970-01-01"}
      view: {"a": "1970-01-01", "out": 0.0}
    - in: {"a": "1969-12-31"}
      view: {"a": "1969-12-31", "out": -86400.0}
    - in: {"a": "2031-7-1"}
      view: {"a": "2031-7-1", "out": 1940630400.0}
    - in: {"a": "2031-06-31"}
      view: {"a": "2031-06-31", "out": null}
      failures: 1
    - in: {"a": null}
      view: {"a": null, "out": null}
      failures: 1

- name: date-compact-needs-eight-digits
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: parse_date_conf
                  input: [a]
                  output: [yr, mo, dy]
  resource: r
  records:
    - in: {"a": "2031111"}
      view: {"a": "2031111", "yr": null, "mo": null, "dy": null}
      failures: 1
    - in: {"a": "203141"}
      view: {"a": "203141", "yr": null, "mo": null, "dy": null}
      failures: 1
    - in: {"a": "20311101"}
      view: {"a": "20311101", "yr": 2031, "mo": 11, "dy": 1}

- name: analyst-names
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: cast_ibes_analyst
                  input: [a]
                  output: [surname, initial]
  resource: r
  records:
    - in: {"a": "OKAFOR    NK"}
      view: {"a": "OKAFOR    NK", "surname": "OKAFOR", "initial": "N"}
    - in: {"a": "OKAFOR\tN"}
      view: {"a": "OKAFOR\tN", "surname": "OKAFOR", "initial": "N"}
    - in: {"a": "OKAFOR/NGOZI/X"}
      view: {"a": "OKAFOR/NGOZI/X", "surname": "OKAFOR", "initial": "N"}
    - in: {"a": "/OKAFOR/N"}
      view: {"a": "/OKAFOR/N", "surname": "OKAFOR", "initial": "N"}
    - in: {"a": "OKAFOR"}
      view: {"a": "OKAFOR", "surname": "OKAFOR", "initial": ""}
    - in: {"a": "OKAFOR/"}
      view: {"a": "OKAFOR/", "surname": "OKAFOR", "initial": ""}
    - in: {"a": " LI "}
      view: {"a": " LI ", "surname": "LI", "initial": ""}
    - in: {"a": "A/B C"}
      view: {"a": "A/B C", "surname": "A/B", "initial": "C"}
    - in: {"a": ""}
      view: {"a": "", "surname": "", "initial": ""}
    - in: {"a": "//X"}
      view: {"a": "//X", "surname": "", "initial": "X"}
    - in: {"a": "  "}
      view: {"a": "  ", "surname": null, "initial": null}
      failures: 1
    - in: {"a": null}
      view: {"a": null, "surname": null, "initial": null}
      failures: 1

- name: standardize-names
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: standardize
                  input: [a]
                  output: [out]
  resource: r
  records:
    - in: {"a": "Ruiz, A. M."}
      view: {"a": "Ruiz, A. M.", "out": "Ruiz,AM"}
    - in: {"a": "A. M. Ruiz"}
      view: {"a": "A. M. Ruiz", "out": "A,M,Ruiz"}
    - in: {"a": "Ruiz, A M, Jr Sr"}
      view: {"a": "Ruiz, A M, Jr Sr", "out": "Ruiz,AM,Jr Sr"}
    - in: {"a": "de la Paz, J K"}
      view: {"a": "de la Paz, J K", "out": "de la Paz,JK"}
    - in: {"a": "a  b "}
      view: {"a": "a  b ", "out": "a,,b,"}
    - in: {"a": "a,b"}
      view: {"a": "a,b", "out": "a,b"}
    - in: {"a": ""}
      view: {"a": "", "out": ""}
    - in: {"a": 4}
      view: {"a": 4, "out": null}
      failures: 1

- name: normalized-key-defaults
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: normalized_key
                  input: [a]
                  output: [out]
  resource: r
  records:
    - in: {"a": "  AbC "}
      view: {"a": "  AbC ", "out": "abc"}
    - in: {"a": "\u00a0X\u2003"}
      view: {"a": "\u00a0X\u2003", "out": "x"}
    - in: {"a": "\u001fX\u0085"}
      view: {"a": "\u001fX\u0085", "out": "x"}
    - in: {"a": "\u200bX"}
      view: {"a": "\u200bX", "out": "\u200bx"}
    - in: {"a": "Straße"}
      view: {"a": "Straße", "out": "strasse"}
    - in: {"a": "ẞ"}
      view: {"a": "ẞ", "out": "ss"}
    - in: {"a": "ΟΔΟΣ"}
      view: {"a": "ΟΔΟΣ", "out": "οδοσ"}
    - in: {"a": "ς"}
      view: {"a": "ς", "out": "σ"}
    - in: {"a": "ﬁn"}
      view: {"a": "ﬁn", "out": "fin"}
    - in: {"a": "İ"}
      view: {"a": "İ", "out": "i\u0307"}
    - in: {"a": "ıI"}
      view: {"a": "ıI", "out": "ıi"}
    - in: {"a": " "}
      view: {"a": " ", "out": null}
    - in: {"a": ""}
      view: {"a": "", "out": null}
    - in: {"a": null}
      view: {"a": null, "out": null}
    - in: {"a": 12}
      view: {"a": 12, "out": "12"}
    - in: {"a": 1.0}
      view: {"a": 1.0, "out": "1.0"}
    - in: {"a": true}
      view: {"a": true, "out": "true"}
    - in: {"a": ["a"]}
      view: {"a": ["a"], "out": null}
      failures: 1

- name: normalized-key-options
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: normalized_key
                  params: {strip_prefix: "ID-"}
                  input: [a]
                  output: [out1]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: normalized_key
                  params: {casefold: false, strip_chars: "#0"}
                  input: [a]
                  output: [out2]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: normalized_key
                  params: {strip_chars: ""}
                  input: [a]
                  output: [out3]
  resource: r
  records:
    - in: {"a": " ID-Ab "}
      view: {"a": " ID-Ab ", "out1": "ab", "out2": " ID-Ab ", "out3": " id-ab "}
    - in: {"a": "id-Ab"}
      view: {"a": "id-Ab", "out1": "id-ab", "out2": "id-Ab", "out3": "id-ab"}
    - in: {"a": "ID- Ab"}
      view: {"a": "ID- Ab", "out1": " ab", "out2": "ID- Ab", "out3": "id- ab"}
    - in: {"a": "ID-"}
      view: {"a": "ID-", "out1": null, "out2": "ID-", "out3": "id-"}
    - in: {"a": "ID-ID-x"}
      view: {"a": "ID-ID-x", "out1": "id-x", "out2": "ID-ID-x", "out3": "id-id-x"}
    - in: {"a": "#00Ab0#"}
      view: {"a": "#00Ab0#", "out1": "#00ab0#", "out2": "Ab", "out3": "#00ab0#"}
    - in: {"a": " #Ab"}
      view: {"a": " #Ab", "out1": "#ab", "out2": " #Ab", "out3": " #ab"}

- name: affix-gated-key-values
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: affix_gated_key
                  params: {prefix: "<<", suffix: "<>"}
                  input: [a]
                  output: [out1]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: affix_gated_key
                  params: {prefix: X, casefold: false}
                  input: [a]
                  output: [out2]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: affix_gated_key
                  params: {suffix: "1", strip_chars: "*"}
                  input: [a]
                  output: [out3]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: affix_gated_key
                  input: [a]
                  output: [out4]
  resource: r
  records:
    - in: {"a": "<<Ab<>"}
      view: {"a": "<<Ab<>", "out1": "ab", "out2": null, "out3": null, "out4": "<<ab<>"}
    - in: {"a": " <<Ab<> "}
      view: {"a": " <<Ab<> ", "out1": "ab", "out2": null, "out3": null, "out4": "<<ab<>"}
    - in: {"a": "<<Ab"}
      view: {"a": "<<Ab", "out1": null, "out2": null, "out3": null, "out4": "<<ab"}
    - in: {"a": "<<>"}
      view: {"a": "<<>", "out1": null, "out2": null, "out3": null, "out4": "<<>"}
    - in: {"a": "<<<>"}
      view: {"a": "<<<>", "out1": null, "out2": null, "out3": null, "out4": "<<<>"}
    - in: {"a": "XAb"}
      view: {"a": "XAb", "out1": null, "out2": "Ab", "out3": null, "out4": "xab"}
    - in: {"a": "xAb"}
      view: {"a": "xAb", "out1": null, "out2": null, "out3": null, "out4": "xab"}
    - in: {"a": "X Ab"}
      view: {"a": "X Ab", "out1": null, "out2": " Ab", "out3": null, "out4": "x ab"}
    - in: {"a": "*Ab1*"}
      view: {"a": "*Ab1*", "out1": null, "out2": null, "out3": "ab", "out4": "*ab1*"}
    - in: {"a": 21}
      view: {"a": 21, "out1": null, "out2": null, "out3": "2", "out4": "21"}
    - in: {"a": null}
      view: {"a": null, "out1": null, "out2": null, "out3": null, "out4": null}

- name: tagged-key-values
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: tagged_key
                  params: {tag: CRM}
                  input: [a]
                  output: [out1]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: tagged_key
                  params: {tag: CRM, sep: "/"}
                  input: [a]
                  output: [out2]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: tagged_key
                  params: {tag: ""}
                  input: [a]
                  output: [out3]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: tagged_key
                  params: {tag: null}
                  input: [a]
                  output: [out4]
  resource: r
  records:
    - in: {"a": " Ab "}
      view: {"a": " Ab ", "out1": "CRM:Ab", "out2": "CRM/Ab", "out3": "Ab", "out4": "Ab"}
    - in: {"a": 7}
      view: {"a": 7, "out1": "CRM:7", "out2": "CRM/7", "out3": "7", "out4": "7"}
    - in: {"a": 0}
      view: {"a": 0, "out1": "CRM:0", "out2": "CRM/0", "out3": "0", "out4": "0"}
    - in: {"a": 2.0}
      view: {"a": 2.0, "out1": "CRM:2.0", "out2": "CRM/2.0", "out3": "2.0", "out4": "2.0"}
    - in: {"a": false}
      view: {"a": false, "out1": "CRM:False", "out2": "CRM/False", "out3": "False", "out4": "False"}
    - in: {"a": " "}
      view: {"a": " ", "out1": null, "out2": null, "out3": null, "out4": null}
    - in: {"a": null}
      view: {"a": null, "out1": null, "out2": null, "out3": null, "out4": null}

- name: gated-keys
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: gated_normalized_key
                  params: {prefix: "4", strip_prefix: "N"}
                  input: [a, b]
                  output: [gated_normalized_key]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: gated_tagged_key
                  params: {tag: t, prefix: "4"}
                  input: [a, b]
                  output: [out2]
            - transform:
                call:
                  module: graflo.util.transform
                  foo: gated_tagged_key
                  params: {tag: t, sep: "."}
                  input: [a, b]
                  output: [ungated]
  resource: r
  records:
    - in: {"a": "42", "b": " NAb "}
      view: {"a": "42", "b": " NAb ", "gated_normalized_key": "ab", "out2": "t:NAb", "ungated": "t.NAb"}
    - in: {"a": 42, "b": "Ab"}
      view: {"a": 42, "b": "Ab", "gated_normalized_key": "ab", "out2": "t:Ab", "ungated": "t.Ab"}
    - in: {"a": " 42", "b": "Ab"}
      view: {"a": " 42", "b": "Ab", "gated_normalized_key": null, "out2": null, "ungated": "t.Ab"}
    - in: {"a": "", "b": "Ab"}
      view: {"a": "", "b": "Ab", "gated_normalized_key": null, "out2": null, "ungated": "t.Ab"}
    - in: {"a": null, "b": "Ab"}
      view: {"a": null, "b": "Ab", "gated_normalized_key": null, "out2": null, "ungated": null}
    - in: {"a": "4", "b": null}
      view: {"a": "4", "b": null, "gated_normalized_key": null, "out2": null, "ungated": null}
    - in: {"a": "4", "b": " "}
      view: {"a": "4", "b": " ", "gated_normalized_key": null, "out2": null, "ungated": null}

- name: coalesce-fields-values
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: coalesce_fields
                  strategy: all
                  params: {fields: [p, q]}
                  output: out
  resource: r
  records:
    - in: {"p": "a", "q": "b"}
      view: {"p": "a", "q": "b", "out": "a"}
    - in: {"q": " b "}
      view: {"q": " b ", "out": " b "}
    - in: {"p": null, "q": "b"}
      view: {"p": null, "q": "b", "out": "b"}
    - in: {"p": "", "q": "b"}
      view: {"p": "", "q": "b", "out": "b"}
    - in: {"p": "\u00a0\t", "q": "b"}
      view: {"p": "\u00a0\t", "q": "b", "out": "b"}
    - in: {"p": 0, "q": "b"}
      view: {"p": 0, "q": "b", "out": 0}
    - in: {"p": false, "q": "b"}
      view: {"p": false, "q": "b", "out": false}
    - in: {"p": {}, "q": "b"}
      view: {"p": {}, "q": "b", "out": {}}
    - in: {"p": [], "q": "b"}
      view: {"p": [], "q": "b", "out": null}
      failures: 1
    - in: {"p": ["a"]}
      view: {"p": ["a"], "out": "a"}
    - in: {"z": 1}
      view: {"z": 1, "out": null}
