resources: [{name: fleet, pipeline: [{vertex: van}]}]
bindings:
  connector_templates: [{name: warehouse, schema: depot, conn_proxy: main}]
  connectors:
    - {name: files, regex: "*.csv", resource_name: flete}
    - {name: files, sub_path: data, conn_proxy: main}
    - {base: warehose, table: vans}
    - {base: warehouse}
    - {table: vans, regex: '^vans'}
    - {topics: [vans]}
    - {table: vans, row_annotations: {origin: db}}
    - {table: vans, time_filter: {column: seen, start: 2031-02-30}}
    - {table: vans, time_filter: {column: seen, start: 2031-02-01, interval: 1 month}}
    - {table: vans, joins: [{table: yards, on_self: yard, on_other: id, join_type: SIDEWAYS}]}
    - {table: vans, view: {select: [{from_join: yards, column: town}]}}
    - {table: links, view: {kind: type_lookup, source: a, target: b, table: things, identity: id}}
  resource_connector: [{resource: fleet, connector: file}]
  connector_connection:
    - {connector: files, conn_proxy: main}
    - {connector: files, conn_proxy: spare}
