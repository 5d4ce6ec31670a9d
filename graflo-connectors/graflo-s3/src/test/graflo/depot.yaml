schema:
  metadata: {name: depot}
  graph:
    vertex_config:
      vertices:
        - {name: van, identity: [plate], properties: [{name: seats, type: INT}, year]}
        - {name: yard, identity: [town]}
    edge_config:
      edges: [{source: van, target: yard}]
resources:
  - {name: vans, pipeline: [{vertex: van}]}
  - {name: parked, pipeline: [{vertex: van}, {vertex: yard}]}
bindings:
  connectors:
    - {name: delivered, sub_path: "s3://depot/in", recursive: true, resource_name: vans}
    - {name: local, sub_path: in}
datasets:
  - {name: fleet, from: delivered}
  - {name: trips, from: local, write: {mode: append}}
  - {name: current, from: local, write: {mode: upsert, key: [plate]}, columns: [plate, {name: seats, type: INT}]}
  - {name: latest, from: local}
