schema:
  metadata: {name: awkward}
  graph:
    vertex_config:
      vertices:
        - name: typed
          properties:
            - {name: id, type: STRING}
            - {name: text, type: STRING}
            - {name: count, type: INT}
            - {name: ratio, type: FLOAT}
            - {name: price, type: DECIMAL}
            - {name: open, type: BOOL}
            - {name: day, type: DATE}
            - {name: at, type: DATETIME}
            - {name: token, type: UUID}
            - {name: texts, type: LIST, item_type: STRING}
            - {name: counts, type: LIST, item_type: INT}
            - {name: ratios, type: LIST, item_type: FLOAT}
            - {name: prices, type: LIST, item_type: DECIMAL}
            - {name: flags, type: LIST, item_type: BOOL}
            - {name: days, type: LIST, item_type: DATE}
            - {name: times, type: LIST, item_type: DATETIME}
            - {name: tokens, type: LIST, item_type: UUID}
          identity: [id]
          secondary_identities: [{name: by_time, fields: [at]}]
        - name: loose
          properties: [region, number, value, mail]
          identity: [region, number]
          secondary_identities: [{name: by_mail, fields: [mail]}]
        - name: coin
          properties: [{name: worth, type: DECIMAL}, value]
          identity: [worth]
    edge_config:
      edges:
        - {source: loose, target: typed, properties: [since, note], identities: [[source, target, since]]}
        - {source: typed, target: coin, relation: pays, properties: [{name: amount, type: DECIMAL}, value]}
ingestion_model:
  edges_on_duplicate: ignore
  resources:
    - name: mentions
      infer_edges: false
      pipeline:
        - {vertex: loose, lookup_only: true}
        - {vertex: typed, lookup_only: true}
        - {source: loose, target: typed, relation: mentions}
    - {name: typed, infer_edges: false, pipeline: [{vertex: typed}]}
    - {name: loose, infer_edges: false, pipeline: [{vertex: loose}]}
    - name: links
      infer_edges: false
      pipeline:
        - {vertex: loose}
        - {vertex: typed}
        - {source: loose, target: typed, relation_field: kind}
    - name: payments
      pipeline: [{vertex: typed}, {vertex: coin, from: {value: value}}]
    - name: mails
      infer_edges: false
      pipeline:
        - {vertex: loose, lookup_only: true}
        - {vertex: typed, lookup_only: true}
        - {source: loose, target: typed, relation: all, source_match: by_mail}
        - {source: loose, target: typed, relation: first, source_match: by_mail, on_ambiguous: first}
        - {source: loose, target: typed, relation: skip, source_match: by_mail, on_ambiguous: skip}
    - name: strict_mails
      infer_edges: false
      pipeline:
        - {vertex: loose, lookup_only: true}
        - {vertex: typed}
        - {source: loose, target: typed, relation: error, source_match: by_mail, on_ambiguous: error}
    - name: moments
      infer_edges: false
      pipeline:
        - {vertex: loose}
        - {vertex: typed, lookup_only: true}
        - {source: loose, target: typed, relation: at, target_match: by_time}
