resources:
  - name: "fleet
    pipeline: []
