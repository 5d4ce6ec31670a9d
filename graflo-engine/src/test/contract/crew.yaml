schema:
  metadata: {name: crew}
  graph:
    vertex_config:
      vertices:
        - {name: sailor, properties: [{name: id, type: INT}], identity: [id]}
    edge_config:
      edges: [{source: sailor, target: sailor, relation: under}]
resources:
  - name: sailors
    pipeline: [{vertex: sailor}, {vertex: sailor, from: {id: boss}, lookup_only: true}]
    sync:
      owns: sailor
      edges: [{source: sailor, target: sailor, relation: under}]
      deleted_when: {field: op, in: [d]}
