schema:
  metadata: {name: music}
  graph:
    vertex_config:
      vertices:
        - {name: track, properties: [track_id, name], identity: [track_id]}
        - {name: genre, properties: [genre_id, name], identity: [genre_id]}
        - {name: artist, identity: [artist]}
        - {name: line, identity: [order_id, number]}
        - {name: shop, identity: [shop]}
        - {name: note, properties: [text], blank: true}
        - {name: label, identity: [label]}
    edge_config:
      edges:
        - {source: artist, target: track, relation: wrote}
        - {source: artist, target: track, relation: sang}
        - {source: shop, target: line, identities: [[source, target, day]]}
        - {source: artist, target: shop, relation: works_in}
        - {source: shop, target: artist, relation: run_by}
        - {source: label, target: artist, relation: signed}
        - {source: artist, target: label, relation: signed_by}
      inverses: [{relation: signed, inverse: signed_by}]
resources:
  - {name: shared, pipeline: [{vertex: track}, {vertex: genre}]}
  - {name: named_once, pipeline: [{vertex: track}, {vertex: genre, keep_fields: [genre_id, name]}]}
  - {name: computed, pipeline: [{rename: {title: name}}, {vertex: track}, {vertex: genre, keep_fields: [genre_id]}]}
  - {name: not_in_the_input, input: [track_id, genre_id], pipeline: [{vertex: track}, {vertex: genre}]}
  - {name: relations, pipeline: [{vertex: artist}, {vertex: track}]}
  - {name: unlisted, infer_edge_only: [{source: artist, target: track}], pipeline: [{vertex: artist}, {vertex: track}]}
  - {name: levels, pipeline: [{vertex: shop}, {vertex: line}, {key: returns, pipeline: [{vertex: line}]}]}
  - name: part
    input: [order_id, {name: lines, type: LIST, fields: [number]}]
    pipeline: [{key: lines, pipeline: [{vertex: line}]}]
  - {name: restricted, pipeline: [{vertex: line, keep_fields: [number]}]}
  - {name: edge_part, input: [shop, order_id, number], pipeline: [{vertex: shop}, {vertex: line}]}
  - {name: both_directions, pipeline: [{vertex: artist}, {vertex: shop}]}
  - {name: inverses_are_one_relation, pipeline: [{vertex: artist}, {vertex: label}]}
  - {name: blank_reference, pipeline: [{vertex: note, lookup_only: true}]}
