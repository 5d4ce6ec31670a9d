bindings:
  connectors:
    - {name: orders, regex: 'orders\.jsonl$'}
    - {name: feed, rdf_class: 'urn:order'}
    - {name: tap, command: [tap-shop], stream: orders, resource_name: tapped}
    - {name: silent, command: [], stream: orders}
    - {name: streamless, command: [tap-shop]}
resources:
  - {name: tapped, pipeline: []}
  - {name: lost, from: order, pipeline: []}
datasets:
  - {name: orders, from: orders, write: {mode: upsert}}
  - {name: Orders, from: orders, write: {cursor: updated_at}}
  - {name: ../up, from: ordrs, columns: []}
  - {name: copy, id: orders, from: tap, columns: reflect}
  - {name: pulled, from: feed}
  - {name: idle}
  - {name: both, from: tap, inputs: {rows: orders}}
  - {name: a, from: c}
  - {name: b, from: a}
  - name: c
    inputs:
      rows: {dataset: b, run_upstream: true, freshness_duration: 30}
