schema:
  metadata: {name: tagged}
  graph:
    vertex_config:
      vertices:
        - {name: note, properties: [id, words], identity: [id]}
        - {name: tag, identity: [tag]}
    edge_config:
      edges: [{source: note, target: tag}]
resources:
  - name: notes
    pipeline:
      - transform: {call: {module: builtins, foo: int, input: [words]}}
      - transform: {call: {module: graflo.text, foo: split, input: [tags]}}
      - vertex: note
      - {key: tags, pipeline: [{vertex: tag}]}
