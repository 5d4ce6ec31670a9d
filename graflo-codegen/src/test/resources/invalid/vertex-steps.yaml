schema:
  metadata: {name: depot}
  graph:
    vertex_config:
      vertices:
        - {name: van, properties: [plate, seats], identity: [plate], secondary_identities: [{name: by_tag, fields: [tag]}]}
        - {name: yard, properties: [town, size], identity: [town]}
    edge_config:
      edges:
        - {source: van, target: yard, relation: parks_at}
        - {source: van, target: yard, relation: left}
resources:
  - name: fleet
    pipeline:
      - vertex: vna
      - {vertex: van, from: {registration: plate}}
      - {vertex: yard, keep_fields: [town, sise]}
      - {vertex: yard, keep_fields: [size]}
      - vertex: van
        rename: {reg: plate}
      - role: tug
  - name: mixed
    pipeline:
      - {type_field: kind, type_map: {V: van, L: lorry}}
      - {type_field: kind, type_map_only: true}
      - {type_field: kind, vertex_types: [van], from: {town: base}}
