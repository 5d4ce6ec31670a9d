resources:
  - name: rows
    pipeline:
      - rename: {a: b}
