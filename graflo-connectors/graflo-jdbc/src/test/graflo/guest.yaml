bindings:
  connectors:
    - {name: files, sub_path: in}
    - {name: stock, table_name: stock}
    - {name: seen, table_name: seen}
    - name: joined
      table_name: other
      joins: [{table: paired, on_self: id, on_other: id}]
  connector_connection:
    - {connector: stock, conn_proxy: source}
    - {connector: seen, conn_proxy: source}
    - {connector: joined, conn_proxy: source}
datasets:
  - {name: replaced, from: files}
  - {name: appended, from: files, write: {mode: append}}
  - {name: merged, from: files, write: {mode: upsert, key: id}}
  - {name: taken, from: files, write: {adopt: true, allow_rejected: 9}}
  - {name: added, from: files, write: {mode: append, adopt: true}}
  - {name: joined_in, from: files, write: {mode: upsert, key: id, adopt: true}}
  - {name: stock, from: stock, write: {adopt: true}}
  - {name: under, from: seen, write: {adopt: true}}
  - {name: paired, from: joined, write: {adopt: true}}
  - {name: staged, from: seen}
  - {name: seen, from: staged, write: {adopt: true}}
  - {name: order, from: files, write: {mode: upsert, key: select}}
  - {name: a_dataset_whose_name_is_much_longer_than_any_database_holds_unchanged_1, from: files, write: {mode: append}}

  - name: a_dataset_whose_name_is_much_longer_than_any_database_holds_unchanged_2
    from: files
    pipeline:
      - batch: {module: io.graflo.testing.Fussy, foo: check, size: 1}
    write: {mode: append}

  - name: checked
    from: files
    pipeline:
      - batch: {module: io.graflo.testing.Fussy, foo: check, size: 1}

  - name: items
    from: files
    pipeline:
      - pluck: {path: "$.lines[*]", members: {parent: "$.id"}}
    write: {mode: upsert, key: [parent, sku], parent_key: parent, adopt: true}

  - name: described
    description: It's "ours" \ {fn x} ?
    from: files
    columns: [{name: id, type: INT, description: "C:\\new'; --"}]
