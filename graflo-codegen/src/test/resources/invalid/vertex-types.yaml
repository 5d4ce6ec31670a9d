schema:
  metadata: {name: depot}
  graph:
    vertex_config:
      vertices:
        - name: van
          identity: [plate]
          properties:
            - {name: seats, type: INTEGER}
            - {name: stops, type: LIST}
            - {name: built, type: DATE}
            - {name: built, type: DATETIME}
            - {name: colour, type: STRING, item_type: STRING}
        - {name: van, identity: [vin]}
        - {name: route, properties: [{name: stops, type: LIST, item_type: STRING}]}
        - {name: visit, blank: true, hash_identity_properties: [day]}
        - {name: ticket, assigned: true, properties: [{name: id, type: INT}]}
        - name: driver
          identity_funnel:
            branches:
              - {id: mail, fields: [email], when_all_present: [emial]}
              - {id: mail, fields: []}
        - name: yard
          identity: [town]
          secondary_identities: [town, [lat, lon], {name: place, fields: [lon, lat]}]
