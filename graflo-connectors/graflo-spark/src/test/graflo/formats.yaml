schema:
  metadata: {name: formats}
  graph:
    vertex_config:
      vertices:
        - name: sale
          properties:
            - {name: code, type: STRING}
            - {name: year, type: INT}
            - {name: price, type: FLOAT}
            - {name: qty, type: INT}
            - note
          identity: [code, year]
    edge_config: {edges: []}
resources:
  - {name: sales, format: {locale: en, nulls: "-"}, pipeline: [{vertex: sale}]}
  - {name: pages, format: {records: data}, pipeline: [{vertex: sale}]}
datasets:
  - {name: learned, from: german, format: {nulls: "-"}}
  - name: declared
    from: german
    columns: [{name: code, type: STRING}, {name: year, type: INT}, {name: qty, type: INT}]
  - name: bulk
    from: german
    pipeline:
      - transform: {rename: {qty: pieces}}
      - filter: {field: pieces, cmp_operator: ">", value: 100}
bindings:
  connectors:
    - name: german
      sub_path: sales
      recursive: true
      resource_name: sales
      format: {type: csv, header: 2, skip_rows: 1, comment: "%", escape: backslash, locale: de}
