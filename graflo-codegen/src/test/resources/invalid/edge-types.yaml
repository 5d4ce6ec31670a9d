schema:
  metadata: {name: depot}
  graph:
    vertex_config:
      vertices: [{name: van, identity: [plate]}, {name: yard, identity: [town]}]
    edge_config:
      symmetric: [near]
      inverses:
        - {relation: parks_at, inverse: hosts}
        - {relation: hosts, inverse: visits}
        - {relation: tows, inverse: tows}
      edges:
        - {source: van, target: yard, relation: parks_at, directed: false}
        - {source: yard, target: yard, relation: near}
        - {source: van, target: van, relation: follows}
        - {source: yard, target: yard, relation: follows, directed: false}
        - {source: van, target: van, relation: follows}
