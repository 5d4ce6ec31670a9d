# The released version stored this graph in src/test/resources/layout-1, without applying db_profile.
schema:
  metadata: {name: harbour}
  db_profile:
    vertex_storage_names: {ship: vessels}
    vertex_property_names: {ship: {flag: country}}
    vertex_indexes:
      ship: [{fields: [flag]}, {name: one_call_sign, fields: [sign], unique: true}]
    edge_specs:
      - source: ship
        target: port
        relation: calls
        relation_name: visits
        property_names: {fee: dues}
        indexes: [{fields: [_to, fee]}]
  graph:
    vertex_config:
      vertices:
        - {name: ship, properties: [imo, {name: flag, type: STRING}, {name: sign, type: STRING}], identity: [imo]}
        - {name: port, properties: [{name: code, type: STRING}], identity: [code]}
        - {name: crate, properties: [{name: grams, type: INT}], hash_identity_properties: [grams]}
        - {name: parcel, properties: [label], hash_identity_properties: [label]}
        - {name: remark, properties: [text, {name: stars, type: INT}], blank: true}
    edge_config:
      edges:
        - source: ship
          target: port
          relation: calls
          properties: [{name: fee, type: INT}]
          identities: [[source, target]]
        - {source: ship, target: port, relation: sails, properties: [{name: day, type: DATE}]}
        - {source: remark, target: port, relation: about}
resources:
  - name: calls
    infer_edges: false
    pipeline: [{vertex: ship}, {vertex: port}, {source: ship, target: port, relation: calls}]
  - name: voyages
    infer_edges: false
    pipeline: [{vertex: ship}, {vertex: port, lookup_only: true}, {source: ship, target: port, relation: sails}]
  - {name: remarks, pipeline: [{vertex: remark}, {vertex: port, lookup_only: true}]}
  - {name: ports, pipeline: [{vertex: port}]}
  - {name: crates, pipeline: [{vertex: crate}]}
  - {name: parcels, pipeline: [{vertex: parcel}]}
