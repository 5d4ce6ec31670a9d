# Transform steps, as defined in docs/transforms.md.
# Each record gives one of: view (the top-level view after all transforms; null and absent differ, 1 and 1.0 differ,
# field order is free), vertices (a set; a null property equals an absent one), or rejected. failures counts
# tolerated failures at all levels and is 0 when omitted.
# expected_from: python-1.10.5 means Python GraFlo 1.10.5 gives this result for every record (in UTC, with a stub schema
# where the manifest has none); spec means the result follows from the specification alone.

- name: rename-skips-a-missing-field
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {wt: weight, ht: height}
  resource: r
  records:
    - in: {"wt": 3, "ht": 4.0, "x": "k"}
      view: {"x": "k", "weight": 3, "height": 4.0}
    - in: {"wt": null}
      view: {"weight": null}
    - in: {"height": 9, "x": 1}
      view: {"height": 9, "x": 1}
    - in: {"WT": 1}
      view: {"WT": 1}

- name: rename-overwrites-its-target
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {nick: label}
  resource: r
  records:
    - in: {"nick": "Bo", "label": "old"}
      view: {"label": "Bo"}
    - in: {"nick": null, "label": "old"}
      view: {"label": null}
    - in: {"nick": [1, {"nick": 2}]}
      view: {"label": [1, {"nick": 2}]}

- name: rename-two-sources-one-target
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {zip: code, postcode: code}
  resource: r
  records:
    - in: {"zip": "1"}
      view: {"code": "1"}
    - in: {"postcode": "2"}
      view: {"code": "2"}
    - in: {"postcode": "2", "zip": "1"}
      rejected: true
    - in: {"postcode": "1", "zip": "1"}
      view: {"code": "1"}
    - in: {"zip": "1", "postcode": null}
      view: {"code": "1"}

- name: rename-swaps
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {lat: lon, lon: lat}
  resource: r
  records:
    - in: {"lat": 1.5, "lon": "e"}
      view: {"lon": 1.5, "lat": "e"}
    - in: {"lat": 1.5}
      view: {"lon": 1.5}
    - in: {"x": 0}
      view: {"x": 0}

- name: rename-shifts-and-keeps
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {a: b, b: c, k: k}
  resource: r
  records:
    - in: {"a": 1, "b": 2, "c": 3, "k": 4}
      view: {"c": 2, "b": 1, "k": 4}
    - in: {"a": 1}
      view: {"b": 1}
    - in: {"b": 2}
      view: {"c": 2}

- name: rename-steps-chain
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {a: b}
            - transform:
                rename: {b: c}
            - transform:
                rename: {c: a}
  resource: r
  records:
    - in: {"a": 1}
      view: {"a": 1}
    - in: {"b": 2}
      view: {"a": 2}
    - in: {"a": 1, "b": 2, "c": 3}
      view: {"a": 1}

- name: rename-hides-the-old-name
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {qty: count}
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: count
                  output: from_new
  resource: r
  records:
    - in: {"qty": "4"}
      view: {"count": "4", "from_new": 4}
    - in: {"count": "5"}
      view: {"count": "5", "from_new": 5}

- name: rename-then-write-the-old-name
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {n: raw}
            - transform:
                call:
                  module: builtins
                  foo: float
                  input: raw
                  output: n
  resource: r
  records:
    - in: {"n": "2"}
      view: {"raw": "2", "n": 2.0}
    - in: {"n": "two"}
      view: {"raw": "two", "n": null}
      failures: 1

- name: fail-fast-rename
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          fail_fast: true
          pipeline:
            - transform:
                rename: {a: p, b: q}
  resource: r
  records:
    - in: {"a": 1, "b": null}
      view: {"p": 1, "q": null}
    - in: {"a": 1}
      rejected: true
    - in: {"a": 2, "b": 3}
      view: {"p": 2, "q": 3}

- name: fail-fast-call-missing-null-and-bad
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          fail_fast: true
          pipeline:
            - transform:
                call:
                  module: operator
                  foo: sub
                  input: [gross, tare]
                  output: [net]
  resource: r
  records:
    - in: {"gross": 9, "tare": 2}
      view: {"gross": 9, "tare": 2, "net": 7}
    - in: {"gross": 9}
      rejected: true
    - in: {"gross": 9, "tare": null}
      view: {"gross": 9, "tare": null, "net": null}
      failures: 1
    - in: {"gross": "9", "tare": 2}
      view: {"gross": "9", "tare": 2, "net": null}
      failures: 1

- name: fail-fast-sees-the-view
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          fail_fast: true
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: raw
                  output: n
            - transform:
                rename: {n: total}
            - transform:
                call:
                  module: operator
                  foo: neg
                  input: total
                  output: debit
  resource: r
  records:
    - in: {"raw": "3"}
      view: {"raw": "3", "total": 3, "debit": -3}
    - in: {"raw": "?"}
      view: {"raw": "?", "total": null, "debit": null}
      failures: 2
    - in: {"n": 3}
      rejected: true

- name: fail-fast-empty-record
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          fail_fast: true
          pipeline:
            - transform:
                rename: {a: b}
            - transform:
                rename: {b: c}
  resource: r
  records:
    - in: {}
      rejected: true
    - in: {"a": 0}
      view: {"c": 0}

- name: call-missing-versus-null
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
                  input: [age]
                  output: [years]
  resource: r
  records:
    - in: {"age": "31"}
      view: {"age": "31", "years": 31}
    - in: {"age": null}
      view: {"age": null, "years": null}
      failures: 1
    - in: {"years": 5}
      view: {"years": 5}
    - in: {"age": "old", "years": 5}
      view: {"age": "old", "years": null}
      failures: 1

- name: call-writes-back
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
                  input: depth
  resource: r
  records:
    - in: {"depth": "7", "x": "7"}
      view: {"depth": 7.0, "x": "7"}
    - in: {"depth": "deep"}
      view: {"depth": null}
      failures: 1
    - in: {"x": 1}
      view: {"x": 1}

- name: call-older-spellings-at-top-level
  expected_from: spec
  manifest: |
    transforms:
      - name: first
        module: graflo.util.transform
        foo: split_keep_part
        params: {sep: ",", keep: 0}
    resources:
      - name: r
        apply:
          - transform:
              call:
                use: first
                input: tags
                output: lead
  resource: r
  records:
    - in: {"tags": "red,green"}
      view: {"tags": "red,green", "lead": "red"}
    - in: {"tags": ""}
      view: {"tags": "", "lead": ""}

- name: call-null-and-empty-keys-are-unwritten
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
                  use: null
                  input: [v]
                  output: []
                  output_groups: null
                  dress: null
                  strategy: null
                  target: values
                  params: {}
  resource: r
  records:
    - in: {"v": -2}
      view: {"v": 2}

- name: step-keys-written-flat
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - rename: {a: b}
            - type: transform
              call: {module: builtins, foo: int, input: b, output: c}
  resource: r
  records:
    - in: {"a": "8"}
      view: {"b": "8", "c": 8}

- name: call-same-field-twice
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: operator
                  foo: mul
                  input: [side, side]
                  output: area
  resource: r
  records:
    - in: {"side": 3}
      view: {"side": 3, "area": 9}
    - in: {"side": 0.5}
      view: {"side": 0.5, "area": 0.25}

- name: call-parameter-from-a-field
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
                  input: [path, delim]
                  output: head
                  params: {keep: 0}
            - transform:
                call:
                  module: builtins
                  foo: round
                  input: [v, places]
                  output: shown
  resource: r
  records:
    - in: {"path": "a-b/c", "delim": "-", "v": 1.2345, "places": 2}
      view: {"path": "a-b/c", "delim": "-", "v": 1.2345, "places": 2, "head": "a", "shown": 1.23}
    - in: {"path": "a-b", "delim": "", "v": 1.5, "places": null}
      view: {"path": "a-b", "delim": "", "v": 1.5, "places": null, "head": null, "shown": 2}
      failures: 1
    - in: {"path": "a", "delim": 3, "v": 1.5, "places": "1"}
      view: {"path": "a", "delim": 3, "v": 1.5, "places": "1", "head": null, "shown": null}
      failures: 2

- name: chain-changes-the-kind-of-one-field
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
                  input: v
            - transform:
                call:
                  module: builtins
                  foo: round
                  input: v
            - transform:
                call:
                  module: builtins
                  foo: str
                  input: v
            - transform:
                call:
                  module: builtins
                  foo: len
                  input: v
                  output: width
  resource: r
  records:
    - in: {"v": "99.5"}
      view: {"v": "100", "width": 3}
    - in: {"v": true}
      view: {"v": "1", "width": 1}
    - in: {"w": 1}
      view: {"w": 1}

- name: failure-then-chained-step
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
                  input: raw
                  output: n
            - transform:
                call:
                  module: operator
                  foo: neg
                  input: n
                  output: minus
            - transform:
                call:
                  module: builtins
                  foo: bool
                  input: n
                  output: given
            - transform:
                rename: {n: number}
  resource: r
  records:
    - in: {"raw": "6"}
      view: {"raw": "6", "minus": -6, "given": true, "number": 6}
    - in: {"raw": "six"}
      view: {"raw": "six", "minus": null, "given": false, "number": null}
      failures: 2
    - in: {"other": 1}
      view: {"other": 1}

- name: later-writer-wins-even-with-null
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
                  output: v
            - transform:
                call:
                  module: graflo.util.transform
                  foo: try_int
                  input: b
                  output: v
  resource: r
  records:
    - in: {"a": "1", "b": "2"}
      view: {"a": "1", "b": "2", "v": 2}
    - in: {"a": "1", "b": null}
      view: {"a": "1", "b": null, "v": null}
    - in: {"a": "1"}
      view: {"a": "1", "v": 1}
    - in: {"a": "?", "b": "x"}
      view: {"a": "?", "b": "x", "v": "x"}
      failures: 1

- name: intolerant-resource-rejects
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          tolerate_transform_errors: false
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: a
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: b
  resource: r
  records:
    - in: {"a": "1", "b": "2"}
      view: {"a": 1, "b": 2}
    - in: {"a": "1", "b": "x"}
      rejected: true
    - in: {"a": null}
      rejected: true
    - in: {"b": "3"}
      view: {"b": 3}

- name: spread-a-list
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
                  input: day
                  output: [yr, mo, dy]
            - transform:
                call:
                  module: builtins
                  foo: list
                  input: box
                  output: only
  resource: r
  records:
    - in: {"day": "2031-04-09", "box": [7]}
      view: {"day": "2031-04-09", "box": [7], "yr": 2031, "mo": 4, "dy": 9, "only": 7}
    - in: {"day": "soon", "mo": 1, "box": [[1, 2]]}
      view: {"day": "soon", "mo": null, "box": [[1, 2]], "yr": null, "dy": null, "only": [1, 2]}
      failures: 1
    - in: {"box": [null]}
      view: {"box": [null], "only": null}

- name: spread-back-into-the-inputs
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
  resource: r
  records:
    - in: {"a": 17, "b": 5}
      view: {"a": 3, "b": 2}
    - in: {"a": 17, "b": 0}
      view: {"a": null, "b": null}
      failures: 1

- name: spread-count-mismatch-fails
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: list
                  input: xs
                  output: [p, q]
  resource: r
  records:
    - in: {"xs": [1, 2]}
      view: {"xs": [1, 2], "p": 1, "q": 2}
    - in: {"xs": [1, 2, 3]}
      view: {"xs": [1, 2, 3], "p": null, "q": null}
      failures: 1
    - in: {"xs": [1], "q": "old"}
      view: {"xs": [1], "q": null, "p": null}
      failures: 1
    - in: {"xs": []}
      view: {"xs": [], "p": null, "q": null}
      failures: 1

- name: spread-one-value-over-two-targets-fails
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
            - transform:
                call:
                  module: graflo.util.transform
                  foo: try_int
                  input: c
                  output: d
  resource: r
  records:
    - in: {"a": 1, "b": 2}
      view: {"a": null, "b": null}
      failures: 1
    - in: {"c": [1, 2]}
      view: {"c": [1, 2], "d": null}
      failures: 1
    - in: {"c": []}
      view: {"c": [], "d": null}
      failures: 1

- name: spread-false-stores-a-list-whole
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
                  input: xs
                  output: sorted
                  spread: false
            - transform:
                call:
                  module: graflo.util.transform
                  foo: try_int
                  input: n
                  spread: false
            - transform:
                call:
                  module: builtins
                  foo: list
                  input: box
                  spread: true
  resource: r
  records:
    - in: {"xs": [3, 1, 2], "n": "4", "box": [7]}
      view: {"xs": [3, 1, 2], "n": 4, "box": 7, "sorted": [1, 2, 3]}
    - in: {"xs": [7], "n": []}
      view: {"xs": [7], "n": [], "sorted": [7]}
    - in: {"xs": 5}
      view: {"xs": 5, "sorted": null}
      failures: 1

- name: spread-false-with-each-groups-and-use
  expected_from: spec
  manifest: |
    ingestion_model:
      transforms:
        - name: whole
          module: builtins
          foo: list
          spread: false
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  use: whole
                  input: [a, b]
                  strategy: each
            - transform:
                call:
                  module: builtins
                  foo: divmod
                  input_groups: [[n, d]]
                  output: [qr]
                  spread: false
            - transform:
                call:
                  use: whole
                  input: c
                  output: [p, q]
                  spread: true
  resource: r
  records:
    - in: {"a": "xy", "b": "", "n": 7, "d": 2, "c": "12"}
      view: {"a": ["x", "y"], "b": [], "n": 7, "d": 2, "c": "12", "qr": [3, 1], "p": "1", "q": "2"}
    - in: {"a": 1, "b": "z"}
      view: {"a": null, "b": ["z"]}
      failures: 1

- name: map-result-is-one-value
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
                  input: pairs
                  output: attrs
  resource: r
  records:
    - in: {"pairs": [["k", 1], ["j", [2]]]}
      view: {"pairs": [["k", 1], ["j", [2]]], "attrs": {"k": 1, "j": [2]}}
    - in: {"pairs": {}}
      view: {"pairs": {}, "attrs": {}}

- name: each-writes-back-or-to-outputs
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
                  input: [w, h]
                  strategy: each
            - transform:
                call:
                  module: builtins
                  foo: str
                  input: [w, h]
                  output: [ws, hs]
                  strategy: each
  resource: r
  records:
    - in: {"w": "03", "h": 4.9}
      view: {"w": 3, "h": 4, "ws": "3", "hs": "4"}
    - in: {"w": "3"}
      view: {"w": 3, "ws": "3"}

- name: each-failure-nulls-only-its-own-target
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
                  input: [a, b, c]
                  strategy: each
  resource: r
  records:
    - in: {"a": "1", "b": "x", "c": "y"}
      view: {"a": 1.0, "b": null, "c": null}
      failures: 2
    - in: {"a": "1", "b": "2", "c": "3"}
      view: {"a": 1.0, "b": 2.0, "c": 3.0}

- name: each-skips-only-the-call-with-a-missing-input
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
                  input: [a, b, c]
                  output: [p, q, s]
                  strategy: each
  resource: r
  records:
    - in: {"a": "1", "c": "3", "q": "old"}
      view: {"a": "1", "c": "3", "q": "old", "p": 1, "s": 3}
    - in: {"b": null, "c": "3"}
      view: {"b": null, "c": "3", "q": null, "s": 3}
      failures: 1
    - in: {"x": 1}
      view: {"x": 1}

- name: each-rejects-when-fail-fast-or-intolerant
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          fail_fast: true
          tolerate_transform_errors: false
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: [a, b]
                  strategy: each
  resource: r
  records:
    - in: {"a": "1"}
      rejected: true
    - in: {"a": "1", "b": "x"}
      rejected: true
    - in: {"a": "1", "b": "2"}
      view: {"a": 1, "b": 2}

- name: each-reads-before-it-writes
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: operator
                  foo: neg
                  input: [a, b]
                  output: [b, a]
                  strategy: each
  resource: r
  records:
    - in: {"a": 1, "b": 2.5}
      view: {"a": -2.5, "b": -1}

- name: each-and-groups-spread-lists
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
                  input: [a, b]
                  strategy: each
            - transform:
                call:
                  module: builtins
                  foo: list
                  input_groups: [c]
                  output: [d]
  resource: r
  records:
    - in: {"a": [1], "b": ["z"]}
      view: {"a": 1, "b": "z"}
    - in: {"a": [2, 1], "b": [3]}
      view: {"a": null, "b": 3}
      failures: 1
    - in: {"c": [5]}
      view: {"c": [5], "d": 5}
    - in: {"c": [5, 6]}
      view: {"c": [5, 6], "d": null}
      failures: 1

- name: groups-one-output-each
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: operator
                  foo: sub
                  input_groups: [[end, start], [paid, due]]
                  output: [span, balance]
  resource: r
  records:
    - in: {"end": 9, "start": 4, "paid": 1.5, "due": 2}
      view: {"end": 9, "start": 4, "paid": 1.5, "due": 2, "span": 5, "balance": -0.5}
    - in: {"end": 9, "start": 4, "paid": 1}
      view: {"end": 9, "start": 4, "paid": 1, "span": 5}
    - in: {"end": 9, "start": 4, "paid": "1", "due": 2}
      view: {"end": 9, "start": 4, "paid": "1", "due": 2, "span": 5, "balance": null}
      failures: 1

- name: groups-with-output-groups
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
                  input_groups: [[secs, minute], [eggs, dozen]]
                  output_groups: [[m, s], [boxes, loose]]
  resource: r
  records:
    - in: {"secs": 135, "minute": 60, "eggs": 30, "dozen": 12}
      view: {"secs": 135, "minute": 60, "eggs": 30, "dozen": 12, "m": 2, "s": 15, "boxes": 2, "loose": 6}
    - in: {"secs": 135, "minute": 60, "eggs": 30, "dozen": 0}
      view: {"secs": 135, "minute": 60, "eggs": 30, "dozen": 0, "m": 2, "s": 15, "boxes": null, "loose": null}
      failures: 1

- name: groups-of-different-sizes
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: max
                  input_groups: [scores, [a, b, c]]
                  output_groups: [best, [top]]
            - transform:
                call:
                  module: builtins
                  foo: list
                  input_groups: [pt]
                  output_groups: [[px, py]]
  resource: r
  records:
    - in: {"scores": [3, 8], "a": 1, "b": 7, "c": 2, "pt": [1, 2]}
      view: {"scores": [3, 8], "a": 1, "b": 7, "c": 2, "pt": [1, 2], "best": 8, "top": 7, "px": 1, "py": 2}
    - in: {"pt": [1, 2, 3]}
      view: {"pt": [1, 2, 3], "px": null, "py": null}
      failures: 1

- name: groups-bare-names-write-back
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
                  input_groups: [a, [b]]
                  strategy: single
  resource: r
  records:
    - in: {"a": "1", "b": "2"}
      view: {"a": 1, "b": 2}
    - in: {"a": "1", "b": ""}
      view: {"a": 1, "b": null}
      failures: 1

- name: groups-of-two-write-back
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
                  input_groups: [[a, b], [c, d]]
  resource: r
  records:
    - in: {"a": 7, "b": 2, "c": 9, "d": 5}
      view: {"a": 3, "b": 1, "c": 1, "d": 4}
    - in: {"a": 7, "b": 2, "c": 9, "d": 0}
      view: {"a": 3, "b": 1, "c": null, "d": null}
      failures: 1

- name: groups-do-not-chain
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
                  input_groups: [[a, b], [t, b]]
                  output: [t, u]
  resource: r
  records:
    - in: {"a": 1, "b": 10, "t": 100}
      view: {"a": 1, "b": 10, "t": 11, "u": 110}
    - in: {"a": 1, "b": 10}
      view: {"a": 1, "b": 10, "t": 11}

- name: groups-fail-fast
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          fail_fast: true
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  input_groups: [a, b]
  resource: r
  records:
    - in: {"a": "1"}
      rejected: true
    - in: {"a": "1", "b": "2"}
      view: {"a": 1, "b": 2}

- name: all-without-output-merges-a-map
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          fail_fast: true
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: dict
                  strategy: all
                  params: {origin: depot, rank: 2}
  resource: r
  records:
    - in: {"id": 1}
      view: {"id": 1, "origin": "depot", "rank": 2}
    - in: {"origin": "port", "z": null}
      view: {"origin": "depot", "z": null, "rank": 2}

- name: all-after-rename-sees-the-view
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {a: b}
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: b
                  output: n
            - transform:
                call:
                  module: builtins
                  foo: dict
                  strategy: all
                  output: snapshot
            - transform:
                call:
                  module: builtins
                  foo: len
                  strategy: all
                  output: width
            - transform:
                call:
                  module: operator
                  foo: neg
                  input: n
  resource: r
  records:
    - in: {"a": "5", "unlisted": null}
      view: {"unlisted": null, "b": "5", "n": -5, "snapshot": {"unlisted": null, "b": "5", "n": 5}, "width": 4}
    - in: {"z": 1}
      view: {"z": 1, "snapshot": {"z": 1}, "width": 2}

- name: all-coalesce-after-rename
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {tel: phone}
            - transform:
                call:
                  module: graflo.util.transform
                  foo: coalesce_fields
                  strategy: all
                  params: {fields: [tel, mobile, phone]}
                  output: contact
  resource: r
  records:
    - in: {"tel": "1", "mobile": "2"}
      view: {"mobile": "2", "phone": "1", "contact": "2"}
    - in: {"tel": "1", "mobile": " "}
      view: {"mobile": " ", "phone": "1", "contact": "1"}
    - in: {"x": 1}
      view: {"x": 1, "contact": null}

- name: all-without-output-needs-a-map
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: len
                  strategy: all
  resource: r
  records:
    - in: {"a": 1}
      view: {"a": 1}
      failures: 1

- name: dress-one-vertex-per-pair
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: metric, properties: [name, value], identity: [name]}
        edge_config:
          edges: []
    ingestion_model:
      transforms:
        - name: gauge
          module: graflo.util.transform
          foo: round_str
          params: {ndigits: 1}
          dress: {key: name, value: value}
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  use: gauge
                  input: Rain
            - transform:
                call:
                  use: gauge
                  input: Wind
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: Gusts
                  dress: {key: name, value: value}
            - vertex: metric
  resource: r
  records:
    - in: {"Rain": "2.349", "Wind": "11", "Gusts": "4"}
      vertices: [{"type": "metric", "properties": {"name": "Rain", "value": 2.3}}, {"type": "metric", "properties": {"name": "Wind", "value": 11.0}}, {"type": "metric", "properties": {"name": "Gusts", "value": 4}}]
    - in: {"Wind": "0.25"}
      vertices: [{"type": "metric", "properties": {"name": "Wind", "value": 0.2}}]
    - in: {"Rain": "1.0", "Wind": "calm", "Gusts": "2"}
      vertices: [{"type": "metric", "properties": {"name": "Rain", "value": 1.0}}, {"type": "metric", "properties": {"name": "Gusts", "value": 2}}]
      failures: 1

- name: dress-without-a-function
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  input: depth
                  dress: {key: metric, value: amount}
  resource: r
  records:
    - in: {"depth": 4}
      view: {"depth": 4, "metric": "depth", "amount": 4}
    - in: {"depth": [1, 2]}
      view: {"depth": [1, 2], "metric": "depth", "amount": [1, 2]}
    - in: {"depth": null, "amount": 3}
      view: {"depth": null, "amount": null, "metric": "depth"}
    - in: {"amount": 3}
      view: {"amount": 3}

- name: dress-stores-a-list-result-whole
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: sorted
                  input: tags
                  output: [name, value]
                  dress: {key: name, value: value}
  resource: r
  records:
    - in: {"tags": ["b", "a"]}
      view: {"tags": ["b", "a"], "name": "tags", "value": ["a", "b"]}
    - in: {"tags": 5, "name": "old"}
      view: {"tags": 5, "name": null, "value": null}
      failures: 1

- name: dress-view-holds-the-last-pair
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
                  input: lo
                  dress: {key: name, value: value}
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: hi
                  dress: {key: name, value: value}
  resource: r
  records:
    - in: {"lo": "1", "hi": "2"}
      view: {"lo": "1", "hi": "2", "name": "hi", "value": 2}
    - in: {"lo": "1"}
      view: {"lo": "1", "name": "lo", "value": 1}
    - in: {"lo": "1", "hi": "x"}
      view: {"lo": "1", "hi": "x", "name": null, "value": null}
      failures: 1

- name: dress-with-each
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
                  input: [n]
                  strategy: each
                  dress: {key: name, value: value}
  resource: r
  records:
    - in: {"n": "3"}
      view: {"n": "3", "name": "n", "value": 3}

- name: dress-pairs-share-the-other-fields
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: metric, properties: [name, value, station], identity: [name]}
            - {name: site, properties: [station], identity: [station]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  input: lo
                  dress: {key: name, value: value}
            - transform:
                call:
                  input: hi
                  dress: {key: name, value: value}
            - transform:
                rename: {st: station}
            - vertex: metric
            - vertex: site
  resource: r
  records:
    - in: {"st": "K2", "lo": -3, "hi": 8}
      vertices: [{"type": "metric", "properties": {"name": "lo", "value": -3, "station": "K2"}}, {"type": "metric", "properties": {"name": "hi", "value": 8, "station": "K2"}}, {"type": "site", "properties": {"station": "K2"}}]

- name: dress-without-a-schema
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
                  input: lo
                  dress: {key: name, value: value}
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: hi
                  dress: {key: name, value: value}
            - vertex: metric
  resource: r
  records:
    - in: {"lo": "1", "hi": "2"}
      vertices: [{"type": "metric", "properties": {"lo": "1", "hi": "2", "name": "lo", "value": 1}}, {"type": "metric", "properties": {"lo": "1", "hi": "2", "name": "hi", "value": 2}}]
    - in: {"lo": "1", "hi": "x"}
      vertices: [{"type": "metric", "properties": {"lo": "1", "hi": "x", "name": "lo", "value": 1}}]
      failures: 1
    - in: {"id": 7}
      vertices: [{"type": "metric", "properties": {"id": 7}}]

- name: when-matches-equal-strings-only
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                when: {field: kind, in: [bolt, "7", "true"]}
                call:
                  module: builtins
                  foo: int
                  input: size
                  output: mm
  resource: r
  records:
    - in: {"kind": "bolt", "size": "8"}
      view: {"kind": "bolt", "size": "8", "mm": 8}
    - in: {"kind": "7", "size": "8"}
      view: {"kind": "7", "size": "8", "mm": 8}
    - in: {"kind": "true", "size": "8"}
      view: {"kind": "true", "size": "8", "mm": 8}
    - in: {"kind": "Bolt", "size": "8"}
      view: {"kind": "Bolt", "size": "8"}
    - in: {"kind": "bolts", "size": "8"}
      view: {"kind": "bolts", "size": "8"}
    - in: {"kind": " bolt", "size": "8"}
      view: {"kind": " bolt", "size": "8"}
    - in: {"kind": 7, "size": "8"}
      view: {"kind": 7, "size": "8"}
    - in: {"kind": true, "size": "8"}
      view: {"kind": true, "size": "8"}
    - in: {"kind": null, "size": "8"}
      view: {"kind": null, "size": "8"}
    - in: {"kind": ["bolt"], "size": "8"}
      view: {"kind": ["bolt"], "size": "8"}
    - in: {"size": "8"}
      view: {"size": "8"}
    - in: {"kind": "nut", "size": "?", "mm": 1}
      view: {"kind": "nut", "size": "?", "mm": 1}

- name: when-two-guarded-writers
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                when: {field: kind, in: [book]}
                call:
                  module: builtins
                  foo: int
                  input: isbn
                  output: key
            - transform:
                when: {field: kind, in: [serial]}
                call:
                  module: graflo.util.transform
                  foo: remove_prefix
                  input: issn
                  output: key
                  params: {prefix: "S"}
            - transform:
                call:
                  module: builtins
                  foo: str
                  input: key
                  output: text
  resource: r
  records:
    - in: {"kind": "book", "isbn": "042", "issn": "S9"}
      view: {"kind": "book", "isbn": "042", "issn": "S9", "key": 42, "text": "42"}
    - in: {"kind": "serial", "isbn": "042", "issn": "S9"}
      view: {"kind": "serial", "isbn": "042", "issn": "S9", "key": "9", "text": "9"}
    - in: {"kind": "map", "isbn": "042", "issn": "S9"}
      view: {"kind": "map", "isbn": "042", "issn": "S9"}
    - in: {"kind": "map", "key": 1.5}
      view: {"kind": "map", "key": 1.5, "text": "1.5"}

- name: when-on-a-computed-field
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
                  input: ref
                  output: scheme
                  params: {sep: ":", keep: 0}
            - transform:
                when: {field: scheme, in: [mailto]}
                rename: {ref: mail}
  resource: r
  records:
    - in: {"ref": "mailto:x"}
      view: {"scheme": "mailto", "mail": "mailto:x"}
    - in: {"ref": "tel:1", "scheme": "mailto"}
      view: {"ref": "tel:1", "scheme": "tel"}
    - in: {"ref": 3, "scheme": "mailto"}
      view: {"ref": 3, "scheme": null}
      failures: 1
    - in: {"scheme": "mailto"}
      view: {"scheme": "mailto"}

- name: when-step-changes-its-own-guard
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                when: {field: state, in: [new]}
                rename: {state: was}
            - transform:
                when: {field: state, in: [new]}
                rename: {a: b}
            - when: {field: was, in: [new]}
              transform:
                rename: {a: c}
  resource: r
  records:
    - in: {"state": "new", "a": 1}
      view: {"was": "new", "c": 1}
    - in: {"state": "old", "a": 1}
      view: {"state": "old", "a": 1}

- name: when-comes-before-fail-fast
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          fail_fast: true
          pipeline:
            - transform:
                when: {field: k, in: [num]}
                call:
                  module: builtins
                  foo: int
                  input: n
  resource: r
  records:
    - in: {"k": "text"}
      view: {"k": "text"}
    - in: {"k": "num"}
      rejected: true
    - in: {"n": "x"}
      view: {"n": "x"}
    - in: {"k": "num", "n": "2"}
      view: {"k": "num", "n": 2}

- name: keys-all
  expected_from: spec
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
  resource: r
  records:
    - in: {"unitCost": 1, "ID": null, "plain": {"innerKey": [{"deepKey": 2}]}}
      view: {"unit_cost": 1, "id": null, "plain": {"innerKey": [{"deepKey": 2}]}}
    - in: {}
      view: {}

- name: keys-include
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          fail_fast: true
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: remove_prefix
                  params: {prefix: "x_"}
                  target: keys
                  keys: {mode: include, names: [x_a, x_gone]}
  resource: r
  records:
    - in: {"x_a": 1, "x_b": 2}
      view: {"a": 1, "x_b": 2}
    - in: {"x_b": 2}
      view: {"x_b": 2}

- name: keys-exclude-and-shorthands
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: snake_to_camel
                  target: keys
                  keys: {mode: exclude, names: row_id}
            - transform:
                call:
                  module: graflo.util.transform
                  foo: remove_suffix
                  params: {suffix: _id}
                  target: keys
                  keys: row_id
            - transform:
                call:
                  module: graflo.util.transform
                  foo: camel_to_snake
                  target: keys
                  keys: [netMass]
  resource: r
  records:
    - in: {"row_id": 1, "part_id": 2, "net_mass": 3}
      view: {"row": 1, "partId": 2, "net_mass": 3}

- name: keys-collision-changes-nothing
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: remove_prefix
                  params: {prefix: "_"}
                  target: keys
  resource: r
  records:
    - in: {"_a": 1, "a": 2, "_b": 3}
      view: {"_a": 1, "a": 2, "_b": 3}
      failures: 1
    - in: {"__a": 1, "_a": 2}
      view: {"_a": 1, "a": 2}

- name: keys-collision-rejects-when-intolerant
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          tolerate_transform_errors: false
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: camel_to_snake
                  target: keys
                  keys: [aB]
  resource: r
  records:
    - in: {"aB": 1, "a_b": 2}
      rejected: true
    - in: {"a_b": 2}
      view: {"a_b": 2}

- name: keys-function-must-give-a-string
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: graflo.util.transform
                  foo: try_int
                  target: keys
  resource: r
  records:
    - in: {"a": 1, "12": 2}
      view: {"a": 1, "12": 2}
      failures: 1
    - in: {"a": 1}
      view: {"a": 1}

- name: keys-then-rename-then-call
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: len
                  input: partName
                  output: nameLength
            - transform:
                call:
                  module: graflo.util.transform
                  foo: camel_to_snake
                  target: keys
            - transform:
                rename: {part_name: title, partName: stale}
            - transform:
                call:
                  module: operator
                  foo: neg
                  input: name_length
  resource: r
  records:
    - in: {"partName": "cog"}
      view: {"name_length": -3, "title": "cog"}
    - in: {"PartName": "cog"}
      view: {"title": "cog"}
    - in: {"part_name": "cog", "name_length": 1}
      view: {"name_length": -1, "title": "cog"}

- name: use-overrides-replace-whole-keys
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      transforms:
        - name: tail
          module: graflo.util.transform
          foo: split_keep_part
          params: {sep: ":", keep: 0}
          input: [ref]
          output: [code]
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  use: tail
                  output: by_slash
                  params: {keep: 0}
            - transform:
                call:
                  use: tail
                  input: alt
                  output: alt_code
            - transform:
                call:
                  use: tail
  resource: r
  records:
    - in: {"ref": "a:b/c:d", "alt": "p:q"}
      view: {"ref": "a:b/c:d", "alt": "p:q", "by_slash": "a:b", "alt_code": "p", "code": "a"}
    - in: {"alt": "p:q"}
      view: {"alt": "p:q", "alt_code": "p"}

- name: use-empty-params-clear
  expected_from: spec
  manifest: |
    ingestion_model:
      transforms:
        - name: tail
          module: graflo.util.transform
          foo: split_keep_part
          params: {sep: ":", keep: 0}
          input: [ref]
          output: [code]
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  use: tail
                  params: {}
  resource: r
  records:
    - in: {"ref": "a:b/c:d"}
      view: {"ref": "a:b/c:d", "code": "c:d"}

- name: use-writes-back-to-the-merged-input
  expected_from: spec
  manifest: |
    ingestion_model:
      transforms:
        - name: whole
          module: builtins
          foo: int
          input: a
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  use: whole
                  input: b
  resource: r
  records:
    - in: {"a": "1", "b": "2"}
      view: {"a": "1", "b": 2}

- name: use-with-strategy-groups-or-dress
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      transforms:
        - name: whole
          module: builtins
          foo: int
          input: src
          output: dst
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  use: whole
                  input: [a, b]
                  output: [a, b]
                  strategy: each
            - transform:
                call:
                  use: whole
                  input_groups: [c, d]
            - transform:
                call:
                  use: whole
                  dress: {key: name, value: value}
  resource: r
  records:
    - in: {"a": "1", "b": "2", "c": "3", "d": "4", "src": "5"}
      view: {"a": 1, "b": 2, "c": 3, "d": 4, "src": "5", "name": "src", "value": 5}

- name: use-input-displaces-groups
  expected_from: spec
  manifest: |
    ingestion_model:
      transforms:
        - name: both
          module: builtins
          foo: int
          input_groups: [a, b]
          output: [p, q]
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  use: both
                  input: c
            - transform:
                call:
                  use: both
                  input_groups: [d, e]
  resource: r
  records:
    - in: {"a": "1", "b": "2", "c": "3", "d": "4", "e": "5"}
      view: {"a": "1", "b": "2", "c": 3, "d": "4", "e": "5", "p": 4, "q": 5}

- name: use-inherits-or-overrides-the-target
  expected_from: spec
  manifest: |
    ingestion_model:
      transforms:
        - name: snake
          module: graflo.util.transform
          foo: camel_to_snake
          target: keys
          keys: {mode: exclude, names: [keepMe, lateKey]}
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  use: snake
            - transform:
                call:
                  use: snake
                  target: values
                  input: kind
            - transform:
                call:
                  use: snake
                  keys: [lateKey]
  resource: r
  records:
    - in: {"keepMe": 1, "lateKey": 2, "someKey": 3, "kind": "HexNut"}
      view: {"keepMe": 1, "late_key": 2, "some_key": 3, "kind": "hex_nut"}

- name: use-shared-by-two-resources
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      transforms:
        - name: tail
          module: graflo.util.transform
          foo: split_keep_part
          params: {sep: ":", keep: 0}
          input: [ref]
          output: [code]
        - name: pair
          dress: {key: name, value: value}
        - name: unused
          module: graflo.util.transform
          foo: remove_prefix
      resources:
        - name: other
          fail_fast: true
          pipeline:
            - transform:
                call:
                  use: tail
                  params: {sep: "b"}
                  output: elsewhere
        - name: r
          pipeline:
            - transform:
                call:
                  use: tail
            - transform:
                call:
                  use: pair
                  input: code
  resource: r
  records:
    - in: {"ref": "a:b"}
      view: {"ref": "a:b", "code": "a", "name": "code", "value": "a"}
    - in: {"x": 1}
      view: {"x": 1}

- name: transforms-run-before-vertex-steps
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: part, properties: [id, mass], identity: [id]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: part
            - transform:
                rename: {num: id}
            - transform:
                call:
                  module: builtins
                  foo: float
                  input: mass
  resource: r
  records:
    - in: {"num": "P1", "mass": "2"}
      vertices: [{"type": "part", "properties": {"mass": 2.0, "id": "P1"}}]
    - in: {"num": "P2", "mass": "?"}
      vertices: [{"type": "part", "properties": {"id": "P2"}}]
      failures: 1

- name: every-vertex-step-sees-the-final-view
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
                  output: n
            - vertex: left
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: b
                  output: n
            - vertex: right
  resource: r
  records:
    - in: {"a": "1", "b": "2"}
      vertices: [{"type": "left", "properties": {"a": "1", "b": "2", "n": 2}}, {"type": "right", "properties": {"a": "1", "b": "2", "n": 2}}]
    - in: {"a": "1", "b": "x"}
      vertices: [{"type": "left", "properties": {"a": "1", "b": "x"}}, {"type": "right", "properties": {"a": "1", "b": "x"}}]
      failures: 1

- name: schemaless-key-holds-any-value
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
                  input: n
            - vertex: row
  resource: r
  records:
    - in: {"n": "1", "tags": ["a"], "geo": {"x": 0}}
      vertices: [{"type": "row", "properties": {"n": 1, "tags": ["a"], "geo": {"x": 0}}}]
    - in: {"n": "?", "id": 7}
      vertices: [{"type": "row", "properties": {"id": 7}}]
      failures: 1
    - in: {"n": "?", "id": ""}
      vertices: []
      failures: 1

- name: descend-scopes-outputs
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: order, properties: [id, outer, inner], identity: [id]}
            - {name: line, properties: [sku, outer, inner], identity: [sku]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: int
                  input: n
                  output: outer
            - descend:
                key: lines
                pipeline:
                  - transform:
                      call:
                        module: builtins
                        foo: float
                        input: n
                        output: inner
                  - vertex: line
            - vertex: order
  resource: r
  records:
    - in: {"id": "o", "n": "1", "lines": [{"sku": "a", "n": "2"}, {"sku": "b"}, {"sku": "c", "n": "x"}, {"sku": "d", "n": "y"}]}
      vertices: [{"type": "line", "properties": {"sku": "a", "inner": 2.0}}, {"type": "line", "properties": {"sku": "b"}}, {"type": "line", "properties": {"sku": "c"}}, {"type": "line", "properties": {"sku": "d"}}, {"type": "order", "properties": {"id": "o", "outer": 1}}]
      failures: 2
    - in: {"id": "o", "lines": {"sku": "e", "n": 3}}
      vertices: [{"type": "line", "properties": {"sku": "e", "inner": 3.0}}, {"type": "order", "properties": {"id": "o"}}]

- name: descend-sees-a-rename-above-it
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {kids: children}
            - descend:
                key: kids
                pipeline:
                  - vertex: seen
            - key: children
              pipeline:
                - vertex: unseen
  resource: r
  records:
    - in: {"kids": [{"id": 1}]}
      vertices: [{"type": "seen", "properties": {"id": 1}}, {"type": "unseen", "properties": {"id": 1}}]
    - in: {"kids": [{"id": 1}], "children": [{"id": 2}]}
      vertices: [{"type": "seen", "properties": {"id": 1}}, {"type": "unseen", "properties": {"id": 1}}]

- name: descend-leaves-the-parent-value-alone
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - descend:
                key: rows
                pipeline:
                  - transform:
                      rename: {a: b}
                  - transform:
                      call:
                        module: builtins
                        foo: int
                        input: b
  resource: r
  records:
    - in: {"rows": [{"a": "1"}, {"a": "x"}], "a": "2"}
      view: {"rows": [{"a": "1"}, {"a": "x"}], "a": "2"}
      failures: 1

- name: descend-fail-fast-rejects-the-record
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: row, properties: [n], identity: [n]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          fail_fast: true
          pipeline:
            - descend:
                key: rows
                pipeline:
                  - transform:
                      call:
                        module: builtins
                        foo: int
                        input: n
                  - vertex: row
  resource: r
  records:
    - in: {"rows": [{"n": "1"}, {"m": "2"}]}
      rejected: true
    - in: {"rows": [{"n": "1"}]}
      vertices: [{"type": "row", "properties": {"n": 1}}]

- name: bare-values-and-maps-in-one-list
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: g}
      graph:
        vertex_config:
          vertices:
            - {name: page, properties: [code], identity: [code]}
        edge_config:
          edges: []
    ingestion_model:
      transforms:
        - name: tail
          module: graflo.util.transform
          foo: split_keep_part
          params: {sep: ":", keep: 0}
          input: [ref]
          output: [code]
      resources:
        - name: r
          pipeline:
            - key: links
              pipeline:
                - vertex: page
                - transform:
                    call:
                      use: tail
  resource: r
  records:
    - in: {"links": ["a:1", {"ref": "b:2"}, "c"]}
      vertices: [{"type": "page", "properties": {"code": "a"}}, {"type": "page", "properties": {"code": "b"}}, {"type": "page", "properties": {"code": "c"}}]
    - in: {"links": "d:4"}
      vertices: [{"type": "page", "properties": {"code": "d"}}]

- name: bare-values-chain
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - descend:
                key: sizes
                pipeline:
                  - transform:
                      call:
                        module: builtins
                        foo: int
                        output: n
                  - transform:
                      call:
                        module: operator
                        foo: neg
                        input: n
                        output: minus
                  - transform:
                      rename: {item: raw}
                  - vertex: size
  resource: r
  records:
    - in: {"sizes": ["3", null, "x", {"item": "m"}]}
      vertices: [{"type": "size", "properties": {"n": 3, "minus": -3, "raw": "3"}}, {"type": "size", "properties": {"raw": "x"}}, {"type": "size", "properties": {"raw": "m"}}]
      failures: 2

- name: types-convert-before-steps
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          types: {n: int, f: builtins.float, s: str, b: bool, l: list}
          pipeline:
            - transform:
                call:
                  module: operator
                  foo: add
                  input: [n, f]
                  output: total
  resource: r
  records:
    - in: {"n": " 4", "f": "0.5", "s": 12, "b": "false", "l": "ab", "in": {"n": "1"}}
      view: {"n": 4, "f": 0.5, "s": "12", "b": true, "l": ["a", "b"], "in": {"n": "1"}, "total": 4.5}
    - in: {"f": 2}
      view: {"f": 2.0}
    - in: {"n": "4.5"}
      rejected: true

- name: types-leave-null-alone
  expected_from: spec
  manifest: |
    ingestion_model:
      resources:
        - name: r
          types: {n: int, s: str, b: bool}
          pipeline:
            - transform:
                rename: {x: z}
  resource: r
  records:
    - in: {"n": null, "s": null, "b": null}
      view: {"n": null, "s": null, "b": null}

- name: drop-trivial-comes-first
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          drop_trivial_input_fields: true
          types: {n: int}
          pipeline:
            - transform:
                call:
                  module: builtins
                  foo: float
                  input: f
            - transform:
                call:
                  module: graflo.util.transform
                  foo: remove_prefix
                  input: p
                  params: {prefix: ab}
  resource: r
  records:
    - in: {"n": "", "f": null, "p": "ab", "sp": " ", "z": 0, "no": false, "l": [], "m": {"e": ""}}
      view: {"p": "", "sp": " ", "z": 0, "no": false, "l": [], "m": {"e": ""}}
    - in: {"n": "3", "f": ""}
      view: {"n": 3}

- name: names-that-are-java-words
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {class: int, "null": this, _: new}
            - transform:
                call:
                  module: operator
                  foo: add
                  input: [int, this]
                  output: return
            - transform:
                call:
                  module: builtins
                  foo: str
                  input: return
                  output: String
            - transform:
                call:
                  module: builtins
                  foo: len
                  input: String
                  output: hashCode
  resource: r
  records:
    - in: {"class": 1, "null": 2, "_": 3, "record": 4}
      view: {"record": 4, "int": 1, "this": 2, "new": 3, "return": 3, "String": "3", "hashCode": 1}

- name: names-that-need-escaping
  expected_from: python-1.10.5
  manifest: |
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform:
                rename: {'say "hi"': '$L $1', 'c:\u000a\dir': '*/ end /*', "two\nlines": ""}
            - transform:
                call:
                  module: operator
                  foo: add
                  input: ['$L $1', '*/ end /*']
                  output: 'a.b\'
            - transform:
                call:
                  module: graflo.util.transform
                  foo: remove_prefix
                  input: ""
                  params: {prefix: '$S"\'}
  resource: r
  records:
    - in: {"say \"hi\"": 1, "c:\\u000a\\dir": 2, "two\nlines": "$S\"\\rest", "a": {"b": 0}}
      view: {"a": {"b": 0}, "$L $1": 1, "*/ end /*": 2, "": "rest", "a.b\\": 3}

- name: names-that-look-alike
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
                  input: [a_b, aB, a-b, a b, AB, größe, 数量, 2nd]
                  strategy: each
            - transform:
                rename: {"caf\u00e9": composed}
  resource: r
  records:
    - in: {"a_b": "1", "aB": "2", "a-b": "3", "a b": "4", "AB": "5", "größe": "6", "数量": "7", "2nd": "8", "café": 9, "cafe\u0301": 10}
      view: {"a_b": 1, "aB": 2, "a-b": 3, "a b": 4, "AB": 5, "größe": 6, "数量": 7, "2nd": 8, "cafe\u0301": 10, "composed": 9}
