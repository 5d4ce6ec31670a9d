# All but ship and port are keyed otherwise than in harbour.yaml.
schema:
  metadata: {name: rekeyed_harbour}
  graph:
    vertex_config:
      vertices:
        - {name: ship, properties: [imo], identity: [imo]}
        - {name: port, properties: [{name: code, type: STRING}], identity: [code]}
        - {name: crate, properties: [{name: grams, type: INT}, colour], hash_identity_properties: [grams, colour]}
        - {name: parcel, properties: [{name: label, type: INT}], hash_identity_properties: [label]}
        - {name: remark, properties: [id, text], identity: [id]}
    edge_config:
      edges:
        - {source: ship, target: port, relation: calls, properties: [{name: fee, type: INT}]}
        - {source: ship, target: port, relation: sails, properties: [{name: day, type: STRING}]}
resources:
  - {name: calls, infer_edges: false, pipeline: [{vertex: ship}]}
  - {name: voyages, infer_edges: false, pipeline: [{vertex: ship}]}
  - {name: remarks, pipeline: [{vertex: port}]}
  - {name: ports, pipeline: [{vertex: port}]}
  - {name: crates, pipeline: [{vertex: crate}]}
  - {name: parcels, pipeline: [{vertex: parcel}]}
