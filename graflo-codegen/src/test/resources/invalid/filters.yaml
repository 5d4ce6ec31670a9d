schema:
  metadata: {name: depot}
  graph:
    vertex_config:
      vertices:
        - name: van
          identity: [plate]
          properties: [{name: seats, type: INT}, {name: country, type: STRING}, {name: built, type: DATE}]
          filters:
            - {field: seets, cmp_operator: ">", value: 2}
            - {field: seats, cmp_operator: "=", value: 2}
            - {field: seats, foo: __gt__}
            - {field: seats, value: 2}
            - not: [[">", 2, seats], ["<", 9, seats]]
            - [XOR, [[">", 2, seats]]]
            - {field: country, cmp_operator: "==", value: NO}
            - {field: seats, foo: startswith, value: "1"}
            - {field: built, cmp_operator: ">", value: 03/04/2031}
