schema:
  metadata: {name: quoted}
  graph:
    vertex_config:
      vertices:
        - name: 'it''s `a` "label" \u0060) ?'
          properties:
            - {name: 'i`d "x" \u0060 $rows', type: STRING}
            - "o'clock; --"
            - _key
            - _identity
            - xmin
            - select
            - colour
            - COLOUR
            - colour__json
            - a_name_that_is_longer_than_the_sixty_three_bytes_of_a_postgresql_name_one
            - a_name_that_is_longer_than_the_sixty_three_bytes_of_a_postgresql_name_two
          identity: ['i`d "x" \u0060 $rows']
        - {name: _graflo, properties: [_key], identity: [_key]}
        - {name: _graflo_tables, properties: [_key], identity: [_key]}
        - {name: a_name_that_is_longer_than_the_sixty_three_bytes_of_a_postgresql_name_one, properties: [_key], identity: [_key]}
        - {name: a_name_that_is_longer_than_the_sixty_three_bytes_of_a_postgresql_name_two, properties: [_key], identity: [_key]}
    edge_config:
      edges:
        - source: 'it''s `a` "label" \u0060) ?'
          target: _graflo
          properties: [_source, "o'clock; --"]
ingestion_model:
  resources:
    - name: rows
      pipeline:
        - {vertex: 'it''s `a` "label" \u0060) ?', from: {"o'clock; --": "o'clock; --"}}
        - {vertex: _graflo}
        - {vertex: _graflo_tables}
        - {vertex: a_name_that_is_longer_than_the_sixty_three_bytes_of_a_postgresql_name_one}
        - {vertex: a_name_that_is_longer_than_the_sixty_three_bytes_of_a_postgresql_name_two}
        - {source: 'it''s `a` "label" \u0060) ?', target: _graflo, relation_field: kind}
