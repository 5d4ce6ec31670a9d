schema:
  metadata: {name: previewed}
  graph:
    vertex_config:
      vertices:
        - {name: person, properties: [{name: id, type: STRING}, {name: age, type: INT}], identity: [id]}
    edge_config:
      edges: [{source: person, target: person, relation: knows}]
resources:
  - name: people
    pipeline:
      - {vertex: person, role: own}
      - {vertex: person, role: friend, from: {id: friend}, lookup_only: true, extraction_scope: mapped_only}
      - {source_role: own, target_role: friend, relation: knows}
  - name: grown
    from: adults
    pipeline: [{vertex: person}]
datasets:
  - name: adults
    from: files
    tags: [<b>crm]
    pipeline:
      - exclude: [secret]
      - filter: {field: age, cmp_operator: ">", value: 17}
    columns: [{name: id, type: STRING}, {name: age, type: INT}]
  - name: first_adults
    from: adults
    pipeline: [{slice: {stop: 1}}]
  - {name: endless, from: tap}
bindings:
  connectors:
    - {name: files, regex: '\.csv$', recursive: false, resource_name: people}
    - {name: tap, command: [sh, tap.sh], stream: ticks}
