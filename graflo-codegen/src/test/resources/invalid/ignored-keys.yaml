schema:
  metadata: {name: depot, naming: {vertex_case: snake}}
  graph:
    vertex_config:
      force_types: {van: [int]}
      vertices:
        - {name: van, identity: [plate], properties: [{name: plate, match: {exclusive: true}}]}
        - {name: yard, identity: [town], properties: [{name: town, match: {exclusive: false}}], secondary_identities: [code]}
    edge_config:
      edges:
        - {source: van, target: yard, type: indirect}
        - {source: yard, target: van, by: yard}
resources:
  - name: fleet
    merge_collections: [van]
    infer_edges: false
    infer_edge_only: [{source: van, target: yard}]
    extra_weights:
      - {source: van, target: yard, properties: [since], vertex_weights: [{name: van, keep_vertex_name: false}]}
    pipeline:
      - {vertex: van, from: {plate: reg}, keep_fields: [plate], extraction_scope: mapped_only}
      - {key: yards, any_key: true, pipeline: [{vertex: yard}]}
      - {source: van, target: yard, relation_map: {a: b}, strict_edge_types: true, on_ambiguous: first}
  - name: routed
    pipeline:
      - {type_field: kind, vertex_types: [van], lookup_only: [yard], vertex_from_map: {yard: {town: t}}}
      - vertex: yard
      - {source_role: kind, target: yard, source_match: {yard: secondary}}
