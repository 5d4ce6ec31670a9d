resources:
  - {name: a, encoding: windows-1, pipeline: []}
  - {name: b, format: {type: xls, header: 0, skip_rows: -1, locale: german}, pipeline: []}
  - {name: c, format: {type: json, delimiter: ";"}, pipeline: []}
  - {name: d, format: {sheet: Sales, records: data}, pipeline: []}
  - {name: e, format: {quote: "''", delimiter: comma, comment: "", records: "data[0]"}, pipeline: []}
  - {name: f, format: {header: false, columns: [id, name, id], sep: ";"}, pipeline: []}
  - {name: g, encoding: utf-8, format: {encoding: cp1252, delimiter: '"'}, pipeline: []}
bindings:
  connectors:
    - {name: one, file_type: table, format: {type: json}}
    - {name: two, table: orders, format: {header: 2}}
    - {name: three, time_filter: {column: day, start: 2031-05-01}}
  connector_connection: [{connector: three, conn_proxy: main}]
  staging_proxy: [{name: bulk, conn_proxy: main}]
