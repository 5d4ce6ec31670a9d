resources:
  - name: fleet
    pipeline:
      - vertex: van
     role: tug
