schema:
  metadata: {name: library}
  graph:
    vertex_config:
      vertices:
        - name: reader
          properties: [{name: card, type: INT}, {name: name, type: STRING}, {name: phone, type: STRING}, remark]
          identity: [card]
          secondary_identities: [{name: by_phone, fields: [phone]}, {name: by_name, fields: [name]}]
        - name: book
          properties: [shelf, {name: price, type: DECIMAL}, {name: title, type: STRING}, {name: bought, type: DATE}]
          identity: [shelf, price]
    edge_config:
      edges:
        - {source: reader, target: book, relation: borrowed, properties: [desk, note], identities: [desk]}
        - {source: reader, target: book, relation: wants}
        - {source: reader, target: reader, relation: invited}
ingestion_model:
  edges_on_duplicate: upsert
  resources:
    - name: wishes
      infer_edges: false
      pipeline:
        - {vertex: reader, lookup_only: true, keep_fields: [card]}
        - {vertex: book}
        - {source: reader, target: book, relation: wants}
    - name: loans
      infer_edges: false
      pipeline:
        - {vertex: reader}
        - {vertex: book}
        - {source: reader, target: book, relation: borrowed}
    - name: invitations
      infer_edges: false
      pipeline:
        - {vertex: reader, role: host, lookup_only: true, keep_fields: [phone]}
        - {vertex: reader, role: guest, lookup_only: true, keep_fields: [name]}
        - {source_role: host, target_role: guest, relation: invited, source_match: by_phone, target_match: by_name}
    - name: first_caller
      infer_edges: false
      pipeline:
        - {vertex: reader, lookup_only: true, keep_fields: [phone]}
        - {vertex: book}
        - {source: reader, target: book, relation: borrowed, source_match: by_phone, on_ambiguous: first}
    - name: only_caller
      infer_edges: false
      pipeline:
        - {vertex: reader, lookup_only: true, keep_fields: [phone]}
        - {vertex: book}
        - {source: reader, target: book, relation: wants, source_match: by_phone, on_ambiguous: error}
    - name: events
      infer_edges: false
      pipeline:
        - transform: {call: {module: java.lang.Long, foo: parseLong, input: [number], output: [card]}}
        - {vertex: reader}
        - {vertex: book}
        - {source: reader, target: book, relation_field: action}
bindings:
  connectors:
    - {table_name: loans, resource_name: loans}
