resources:
  - name: tree
    pipeline: &steps
      - {key: children, pipeline: *steps}
