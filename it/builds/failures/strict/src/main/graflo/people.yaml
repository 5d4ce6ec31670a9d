resources:
  - name: rows
    pipeline:
      - rename: {mail: email}
      - call: {module: graflo.text, foo: lower, input: [mail]}
