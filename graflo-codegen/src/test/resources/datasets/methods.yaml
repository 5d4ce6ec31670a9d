bindings:
  connectors:
    - {name: files, regex: '\.csv$'}
datasets:
  - name: orders
    from: files
    columns:
      - {name: id, type: INT}
      - {name: class, type: STRING, description: The sales region.}
      - {name: total, type: DECIMAL}
      - {name: tags, type: LIST, item_type: STRING}
      - raw

  - {name: regions, from: files}

  - name: events
    from: files
    pipeline:
      - batch: {module: shop.Sales, foo: scrub, size: 500, on_error: passthrough}
      - exclude: [id]

  - name: totals
    inputs:
      orders: {dataset: orders, run_upstream: true, freshness_duration: 30m}
      known_regions: regions
    call: {module: shop.Sales, foo: by_region}
    write: {mode: upsert, key: region}

  - name: split
    tags: [shared]
    inputs: {tables: totals}
    call: {module: shop.Sales, foo: split}
    outputs:
      - {name: sizes, tags: [own], columns: {learn: {ignore: [debug]}}}
      - first_orders

  - name: joined
    inputs: {sizes: sizes, regions: regions}
    call: {module: shop.Sales, foo: join}
