schema:
  metadata: {name: depot}
  db_profile:
    db_flavor: neo4j
    target_namespace: fleet
    native_inverses: [parks_at]
    default_property_values: {vertices: {van: {seats: 2}}}
    vertex_storage_names: {van: yard, vann: vans}
    vertex_property_names: {van: {seat: places, plate: seats}}
    vertex_indexes:
      van:
        - {fields: [plat]}
        - {name: by_seats, fields: [seats], type: hash, sparse: true}
        - {name: by_seats, fields: [plate]}
        - {fields: [plate], type: fulltext}
        - {unique: true}
    edge_specs:
      - {source: van, target: yard, relation_name: at, reverse_edge: hosts, indexes_mode: append}
      - {source: van, target: yard, relation: parks_at, purpose: copy}
  graph:
    vertex_config:
      vertices:
        - {name: van, properties: [plate, seats], identity: [plate]}
        - {name: yard, properties: [town]}
    edge_config:
      edges:
        - {source: van, target: yard, relation: parks_at}
        - {source: van, target: yard, relation: visits}
