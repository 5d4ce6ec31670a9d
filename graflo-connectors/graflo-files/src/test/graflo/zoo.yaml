schema:
  metadata: {name: zoo}
  graph:
    vertex_config:
      vertices:
        - name: keeper
          properties: [{name: id, type: INT}, name, mail]
          identity: [id]
          secondary_identities: [{name: by_mail, fields: [mail]}]
        - {name: pen, properties: [{name: area, type: DECIMAL}, side, roof], identity: [area, side]}
    edge_config:
      edges:
        - {source: keeper, target: pen, relation: cleans, properties: [day, tool], identities: [[source, target, day]]}
        - {source: keeper, target: pen, relation: visits, properties: [{name: minutes, type: INT}]}
        - {source: keeper, target: pen, relation: owns, properties: [tool], identities: [[source, target]]}
resources:
  - name: visits
    infer_edges: false
    pipeline:
      - {vertex: keeper, lookup_only: true}
      - {vertex: pen, lookup_only: true}
      - {source: keeper, target: pen, relation: visits}
      - {source: keeper, target: pen, relation: owns}
  - name: mails
    infer_edges: false
    pipeline:
      - {vertex: keeper, lookup_only: true}
      - {vertex: pen}
      - {source: keeper, target: pen, relation: cleans, source_match: by_mail}
      - {source: keeper, target: pen, relation: owns, source_match: by_mail, on_ambiguous: first}
  - name: shifts
    infer_edges: false
    pipeline:
      - {vertex: keeper}
      - {vertex: pen}
      - {source: keeper, target: pen, relation: cleans}
      - {source: keeper, target: pen, relation_field: how}
  - name: routed
    infer_edges: false
    pipeline: [{vertex_router: {type_field: kind}}]
  - name: german
    format: {locale: de}
    infer_edges: false
    pipeline: [{vertex: keeper, lookup_only: true}, {vertex: pen}, {source: keeper, target: pen, relation: owns}]
  - {name: staff, from: people, pipeline: [{vertex: keeper}]}
datasets:
  - {name: people, from: exports, pipeline: [{exclude: [mail]}]}
bindings:
  connectors: [{name: exports, sub_path: exports}]
