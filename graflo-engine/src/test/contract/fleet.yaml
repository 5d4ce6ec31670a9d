schema:
  metadata: {name: fleet}
  db_profile:
    vertex_indexes:
      boat: [{fields: [sign], unique: true}]
  graph:
    vertex_config:
      vertices:
        - {name: boat, properties: [{name: imo, type: INT}, {name: sign, type: STRING}], identity: [imo]}
resources:
  - {name: boats, pipeline: [{vertex: boat}]}
