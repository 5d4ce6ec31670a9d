schema:
  metadata: {name: shop, version: 1.2.0, description: "Who bought what: \"all\" of it"}
  graph:
    vertex_config:
      vertices:
        - name: customer
          properties:
            - {name: id, type: INT}
            - {name: name, type: STRING}
            - {name: email, type: STRING}
          identity: [id]
          secondary_identities: [{name: by_email, fields: [email]}]
        - name: order
          properties:
            - {name: number, type: STRING}
            - {name: total, type: DECIMAL}
            - {name: placed, type: DATE}
          identity: [number]
          filters: [{field: total, cmp_operator: ">=", value: 0}]
    edge_config:
      edges:
        - source: customer
          target: order
          relation: placed
          properties: [channel, note]
          identities: [[source, target, channel]]
        - {source: customer, target: order, relation: reviewed}
        - {source: customer, target: order, relation: returned}
ingestion_model:
  edges_on_duplicate: ignore
  resources:
    - name: reviews
      infer_edges: false
      pipeline:
        - {vertex: customer, lookup_only: true, keep_fields: [id]}
        - {vertex: order, keep_fields: [number]}
        - {source: customer, target: order, relation: reviewed}
    - name: customers
      pipeline: [{vertex: customer}]
    - name: orders
      infer_edges: false
      pipeline:
        - {vertex: customer, keep_fields: [id, name]}
        - {vertex: order}
        - {source: customer, target: order, relation: placed}
    - name: legacy
      encoding: ISO-8859-1
      pipeline: [{vertex: customer}]
    - name: returns
      infer_edges: false
      pipeline:
        - {key: signup, pipeline: [{vertex: customer}]}
        - {vertex: customer, role: buyer, lookup_only: true, keep_fields: [email]}
        - {vertex: order, keep_fields: [number]}
        - {source_role: buyer, target: order, relation: returned, source_match: by_email}
    - name: returns_first
      infer_edges: false
      pipeline:
        - {vertex: customer, lookup_only: true, keep_fields: [email]}
        - {vertex: order, keep_fields: [number]}
        - {source: customer, target: order, relation: returned, source_match: by_email, on_ambiguous: first}
    - name: returns_skip
      infer_edges: false
      pipeline:
        - {vertex: customer, lookup_only: true, keep_fields: [email]}
        - {vertex: order, keep_fields: [number]}
        - {source: customer, target: order, relation: returned, source_match: by_email, on_ambiguous: skip}
    - name: returns_error
      infer_edges: false
      pipeline:
        - {vertex: customer, lookup_only: true, keep_fields: [email]}
        - {vertex: order, keep_fields: [number]}
        - {source: customer, target: order, relation: returned, source_match: by_email, on_ambiguous: error}
    - name: baskets
      infer_edges: false
      pipeline:
        - {vertex: customer}
        - {key: orders, pipeline: [{vertex: order}]}
        - {source: customer, target: order, relation_field: action}
bindings:
  connectors:
    - {regex: '^orders', sub_path: data, resource_name: orders}
    - {regex: '^customers', sub_path: data, resource_name: customers}
