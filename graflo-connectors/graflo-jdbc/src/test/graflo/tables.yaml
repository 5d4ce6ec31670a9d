schema:
  metadata: {name: tables}
  graph:
    vertex_config:
      vertices:
        - {name: trips, properties: [{name: id, type: INT}, driver, {name: started, type: DATETIME}], identity: [id]}
ingestion_model:
  resources:
    - {name: trips, pipeline: [{vertex: trips}]}
bindings:
  conn_proxy: fleet
  connectors:
    - {name: plain, table: trips, resource_name: trips}
    - {name: other_case, table: TRIPS, schema: Public, filters: [["==", 1, ID]]}
    - {name: odd_names, table: 'odd "table"', schema: old_trips, filters: [["==", "x' OR '1'='1", 'it''s "odd"']]}
    - {name: kinds, table: kinds}
    - {name: range, table: trips, filters: [[">", 10.1, km], ["<=", 30, km]]}
    - {name: outside, table: trips, filters: [{or: [["<", 20, km], [">=", 30, km]]}]}
    - {name: unequal, table: trips, filters: [["!=", 20, km]]}
    - {name: negated, table: trips, filters: [{not: [["==", 20, km]]}]}
    - {name: implied, table: trips, filters: [{if_then: [[">", 15, km], ["==", Bo, driver]]}]}
    - {name: listed, table: trips, filters: [{field: driver, cmp_operator: IN, value: [Ann, "O'Hara"]}]}
    - {name: absent, table: trips, filters: [{field: km, cmp_operator: IS_NULL}]}
    - {name: present, table: trips, filters: [{and: [{field: km, cmp_operator: IS_NOT_NULL}, [">", 1, id]]}]}
    - {name: starts, table: trips, filters: [{field: driver, foo: startswith, value: A}]}
    - {name: ends, table: trips, filters: [{field: driver, foo: endswith, value: o}]}
    - {name: contains, table: trips, filters: [{field: driver, foo: __contains__, value: "%"}]}
    - {name: text_as_time, table: trips, filters: [[">=", "2031-05-03 00:00:00", started]]}
    - {name: period, table: trips, time_filter: {column: started, start: 2031-05-02, interval: 1D}}
    - {name: zoned, table: trips, time_filter: {column: started, end: "2031-05-02T02:00:00+02:00", end_inclusive: true}}
    - {name: other_days, table: trips, time_filter: {column: day, not_equals: 2031-05-02}}
    - name: joined
      table: trips
      joins: [{table: yards, alias: y, on_self: yard, on_other: id, select_fields: [town]}]
      filters: [["<", 3, id]]
    - name: joined_whole
      table: trips
      joins: [{table: yards, on_self: yard, on_other: id, join_type: INNER}]
      filters: [["==", Leeds, yards.town]]
    - {name: expressions, table: trips, select_columns: [driver, "base.id * 2 AS twice"], filters: [["==", 2, id]]}
    - name: view
      table: ignored
      view:
        from: trips
        base_alias: t
        joins: [{table: yards, alias: y, on_self: yard, on_other: id}]
        select:
          - id
          - {base: driver, as: Who}
          - {expr: "upper(y.town)", as: a_name_that_is_longer_than_the_sixty_three_bytes_of_a_postgresql_name}
          - {from_join: y, column: town, as: place}
        where: ["==", 1, id]
    - name: lookup
      table: links
      view: {kind: type_lookup, source: from_id, target: to_id, relation: kind, table: yards, identity: id, type_column: town}
    - {name: endless, table: endless}
    - {name: no_table, table: trps}
    - {name: no_column, table: trips, filters: [["==", 1, miles]]}
    - {name: two_columns, table: twins, filters: [["==", 1, name]]}
    - {name: other_database, table: trips, database: archive}
