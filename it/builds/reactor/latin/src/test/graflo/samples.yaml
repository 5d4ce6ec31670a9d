resources:
  - name: rows
    pipeline:
      - call: {module: com.acme.Own, foo: twice, input: [a]}
      - call: {module: com.acme.Fixtures, foo: marked, input: [a]}
