schema:
  metadata: {name: port}
  graph:
    vertex_config:
      vertices: [{name: sailor, identity: [name]}, {name: boat, identity: [mark]}]
    edge_config:
      edges: [{source: sailor, target: boat}]
resources:
  - name: undeclared
    pipeline: [{vertex: sailor}, {vertex: boat}, {from: boat, to: sailor}]
  - name: idle
    pipeline: [{vertex: sailor}, {from: sailor, to: boat}]
  - name: levels
    pipeline:
      - vertex: sailor
      - vertex: boat
      - {key: tenders, pipeline: [{vertex: boat}]}
  - name: levels_of_a_step
    pipeline:
      - vertex: sailor
      - vertex: boat
      - {key: tenders, pipeline: [{vertex: boat}]}
      - {source: sailor, target: boat}
  - name: outer_end
    pipeline: [{vertex: sailor}, {key: boats, pipeline: [{vertex: boat}, {source: sailor, target: boat}]}]
  - name: label
    pipeline: [{vertex: sailor}, {key: boats, pipeline: [{vertex: boat}]}, {source: sailor, target: boat, exclude_target: baots}]
