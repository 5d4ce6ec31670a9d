# A film has two edges to studios that are only looked up.
schema:
  metadata: {name: films}
  graph:
    vertex_config:
      vertices:
        - {name: film, properties: [{name: id, type: INT}, {name: year, type: INT}, title], identity: [id]}
        - {name: studio, properties: [{name: id, type: INT}], identity: [id]}
    edge_config:
      edges:
        - {source: film, target: studio, relation: made_by, properties: [fee], identities: [[source, target]]}
        - {source: film, target: studio, relation: sold_by, properties: [fee], identities: [[source, target]]}
resources:
  - name: films
    infer_edges: false
    pipeline:
      - vertex: film
      - {vertex: studio, role: maker, from: {id: maker}, lookup_only: true}
      - {vertex: studio, role: seller, from: {id: seller}, lookup_only: true}
      - {source: film, target_role: maker, relation: made_by}
      - {source: film, target_role: seller, relation: sold_by}
  - {name: studios, pipeline: [{vertex: studio}]}
