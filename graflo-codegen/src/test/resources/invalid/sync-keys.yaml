schema:
  metadata: {name: staff}
  graph:
    vertex_config:
      vertices:
        - name: person
          properties: [name, {name: phone, merge: union}]
          identity: [name]
        - {name: team, identity: [team]}
        - {name: note, blank: true}
    edge_config:
      edges:
        - {source: person, target: team, relation: in, merge: one}
        - {source: team, target: team, relation: under, properties: [by, {name: tags, type: LIST, item_type: STRING, merge: union}]}
        - {source: team, target: note, properties: [by], identities: [[source, target]]}
resources:
  - name: people
    pipeline: [{vertex: person}]
    sync:
      owns: person
      edges:
        - {source: person, target: team, relation: inn}
        - {source: team, target: team, relation: under}
        - {source: team, target: team, relation: under, owner_field: bye}
        - {source: team, target: note, owner_field: by}
  - name: notes
    pipeline: [{vertex: note}]
    sync: {owns: note}
bindings:
  connectors:
    - {name: rows, table_name: people, lookback: 3d, resource_name: people}
    - {name: new, table_name: people, cursor: changed}
datasets:
  - {name: copy, from: new}
