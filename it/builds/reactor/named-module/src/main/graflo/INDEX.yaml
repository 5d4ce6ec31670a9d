schema:
  metadata: {name: INDEX}
  graph:
    vertex_config:
      vertices:
        - name: ITEM_İzmir
          properties: [{name: id, type: INT}, {name: title, type: STRING}, {name: since, type: DATETIME}]
          identity: [id]
          description: "Größe < 5 */ @İ"
    edge_config: {edges: []}
ingestion_model:
  resources:
    - name: rows
      pipeline:
        - call: {module: com.acme.Titles, foo: quoted, input: [title]}
        - call: {module: graflo.text, foo: parse_datetime, params: {pattern: 'dd/MM/yyyy'}, input: [since]}
        - vertex: ITEM_İzmir
