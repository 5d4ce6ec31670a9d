bindings:
  connectors:
    - {name: files, sub_path: in}
datasets:
  - {name: a_dataset_whose_name_is_much_longer_than_any_database_holds_unchanged_3, id: appended, from: files, write: {mode: append}}
  - {name: described, from: files, columns: [{name: id, type: INT}]}

  - name: brief
    id: a_dataset_whose_name_is_much_longer_than_any_database_holds_unchanged_2
    from: files
    pipeline:
      - batch: {module: io.graflo.testing.Fussy, foo: check, size: 1}
    write: {mode: append}
