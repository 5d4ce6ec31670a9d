resources:
  - name: orders
    input:
      - id
      - {name: id, type: INT}
      - {name: customer, type: STRING, fields: [email]}
      - {name: lines, type: LIST, item_type: STRING, fields: [sku]}
    pipeline: [{vertex: order}]
