resources:
  - name: rows
    pipeline:
      - rename: {mail: email}
      - {key: tags, any_key: true, pipeline: [{rename: {tag: name}}]}
