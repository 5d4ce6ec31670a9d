resources:
  - name: rows
    pipeline:
      - rename: {a: c}
