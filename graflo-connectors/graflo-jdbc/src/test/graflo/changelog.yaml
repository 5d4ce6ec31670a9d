schema:
  metadata: {name: changelog}
  graph:
    vertex_config:
      vertices:
        - {name: person, properties: [name, phone], identity: [name]}
resources:
  - name: people
    pipeline: [{vertex: person}]
    sync: {owns: person, deleted_when: {field: op, in: [d]}}
bindings:
  connectors:
    - {resource_name: people, table_name: changes, cursor: changed, lookback: 1h}
