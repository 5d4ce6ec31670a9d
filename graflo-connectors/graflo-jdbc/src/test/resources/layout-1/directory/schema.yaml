metadata:
  name: harbour
core_schema:
  vertex_config:
    vertices:
    - name: ship
      identity: [imo]
      properties:
      - name: imo
      - name: flag
        type: STRING
      - name: sign
        type: STRING
    - name: port
      identity: [code]
      properties:
      - name: code
        type: STRING
    - name: crate
      identity: [id]
      properties:
      - name: grams
        type: INT
      - name: id
      hash_identity_properties: [grams]
    - name: parcel
      identity: [id]
      properties:
      - name: label
      - name: id
      hash_identity_properties: [label]
    - name: remark
      identity: [id]
      properties:
      - name: text
      - name: stars
        type: INT
      - name: id
      blank: true
  edge_config:
    edges:
    - source: ship
      target: port
      relation: calls
      identities: [[source, target]]
      properties:
      - name: fee
        type: INT
    - source: ship
      target: port
      relation: sails
      properties:
      - name: day
        type: STRING
    - source: remark
      target: port
      relation: about
