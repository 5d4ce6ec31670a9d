schema:
  metadata: {name: depot}
  graph:
    vertex_config:
      vertices:
        - {name: van, properties: [plate, seats], identity: [plate], secondary_identities: [{name: by_tag, fields: [tag]}]}
        - {name: yard, properties: [town, size], identity: [town]}
    edge_config:
      edges:
        - {source: van, target: yard, relation: parks_at}
        - {source: van, target: yard, relation: left}
resources:
  - name: fleet
    infer_edge_except: [{source: yard, target: van}, {source: van, target: yard, relation: park_at}]
    pipeline:
      - {vertex: van, role: tug}
      - key: yards
        pipeline:
          - {vertex: yard, role: home}
          - {source_role: tug, target_role: home, relation: left}
      - {source_role: tug, target_role: hom, relation: left}
      - {from: van, to: yard}
      - {from: van, relation: left}
      - {from: van, links: [{source_role: tug, to: yard}]}
      - {from: van, to: yard, relation: left, source_match: by_tga, target_match: secondary}
      - {from: van, to: yard, relation: left, emit_inverse: true}
      - {from: van, to: yard, relation: left, vertex_weights: [{name: yard, fields: [sise], filter: {twon: Ely}}]}
