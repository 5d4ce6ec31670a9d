bindings:
  connectors:
    - {name: shop_orders, regex: '^orders.*\.jsonl$', sub_path: data}
    - {name: region_tap, command: [tap-regions, --token, hunter2], config: regions.json, stream: regions}
datasets:
  - name: order_taxes
    from: shop_orders
    pipeline:
      - slice: {start: 1}
      - filter: {field: type, in: [order]}
      - exclude: [notes, "$.customer.phone"]
      - pluck: {path: "$.tax_lines[*]", members: {order_id: "$.id", updated_at: "$.updated_at"}}
      - flatten: {}
      - transform: {call: {module: builtins, foo: float, input: rate}}
      - batch: {module: com.acme.Taxes, foo: clean, size: 500}
    write: {mode: upsert, key: [order_id, title], parent_key: [order_id], cursor: updated_at}
  - name: regions
    from: region_tap
    columns: [{name: code, type: STRING}, {name: title, type: STRING}]
  - name: taxes_by_region
    description: Tax collected per region.
    tags: [finance]
    inputs:
      taxes: {dataset: order_taxes, run_upstream: true, freshness_duration: 30m}
      regions: regions
    call: {module: com.acme.Taxes, foo: byRegion}
  - name: audit
    inputs: {taxes: order_taxes}
    call: {module: com.acme.Taxes, foo: audit}
    outputs: [{name: passed}, {name: flagged, description: Rates that look wrong.}]
resources:
  - {name: region_graph, from: taxes_by_region, pipeline: [{vertex: region}]}
