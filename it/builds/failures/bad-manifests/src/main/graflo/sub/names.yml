resources:
  - name: rows
    pipeline:
      - call: {module: graflo.text, foo: uper, input: [a]}
