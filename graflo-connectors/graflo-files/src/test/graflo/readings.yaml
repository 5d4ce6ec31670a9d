schema:
  metadata: {name: readings}
  graph:
    vertex_config:
      vertices:
        - name: reading
          properties:
            - {name: id, type: INT}
            - {name: value, type: INT}
            - {name: exact, type: DECIMAL}
            - {name: text, type: STRING}
            - {name: real, type: FLOAT}
            - raw
          identity: [id]
ingestion_model:
  resources:
    - name: readings
      pipeline:
        - call: {module: io.graflo.cli.Gauge, foo: read, input: value}
        - call: {module: graflo.text, foo: null_if, input: exact}
        - {vertex: reading}
    - name: series
      pipeline:
        - key: points
          pipeline:
            - call: {module: io.graflo.cli.Gauge, foo: read, input: value}
            - {vertex: reading}
