resources:
  - name: events
    pipeline:
      - call: {module: com.acme.Stamps, foo: millis, input: start}
      - call: {module: com.acme.Stamps, foo: guarded_millis, input: end}
datasets:
  - name: days
    from: files
    pipeline:
      - batch: {module: com.acme.Stamps, foo: all}
bindings:
  connectors:
    - {name: files, sub_path: data}
