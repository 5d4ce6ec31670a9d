resources:
  - name: rows
    pipeline:
      - call: {module: my_pkg.transforms, foo: suffixed, params: {suffix: "é東"}, input: [größe]}
