resources:
  - name: fleet
    pipeline:
      - vertex: van
      - type_field: kind
      - {from: van, to: yard}
