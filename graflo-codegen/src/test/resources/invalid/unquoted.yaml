schema:
  metadata: {name: places}
  graph:
    vertex_config:
      vertices:
        - name: place
          properties: [code, {name: zip, type: STRING}, {name: size, type: INT}, {name: open, type: BOOL}]
          identity: [code]
          filters:
            - {field: code, cmp_operator: IN, value: [SE, NO, NULL, "on", true, 7, 1.50, null]}
            - {field: zip, cmp_operator: "==", value: 01234}
            - {field: size, cmp_operator: ">", value: 1_000}
            - {field: open, cmp_operator: "==", value: yes}
ingestion_model:
  resources:
    - name: places
      pipeline:
        - call: {module: graflo.text, foo: default_if_empty, input: code, params: {default: off}}
        - call: {module: graflo.text, foo: null_if, input: zip, params: {markers: ["-", 00000]}}
        - call: {module: graflo.text, foo: split, input: tags, spread: false, params: {strip: no}}
        - call: {module: builtins, foo: dict, input: extra, params: {hours: {from: 9:30}}}
        - call: {module: builtins, foo: int, input: size, params: {base: 0x10}}
        - {vertex: place}
datasets:
  - name: calls
    from: files
    pipeline:
      - filter: {field: phone, in: [+4930123, 2031_05, 1:30.5, 0.12345678901234567890, -5, 1.0e+3, .5]}
      - filter: {not: [["==", 0x1F, colour]]}
  - {name: shops, from: table}
bindings:
  connectors:
    - {name: files, sub_path: data}
    - {name: table, table_name: shops, filters: [{field: country, cmp_operator: "==", value: No}]}
