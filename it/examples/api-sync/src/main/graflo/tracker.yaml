schema:
  metadata: {name: tracker}
  graph:
    vertex_config:
      vertices:
        - {name: ticket, identity: [id], properties: [{name: id, type: INT}, {name: title, type: STRING}]}
        - {name: person, identity: [login], properties: [{name: login, type: STRING}]}
    edge_config:
      edges: [{source: ticket, target: person, relation: assigned_to}]
resources:
  - name: tickets
    pipeline:
      - vertex: ticket
      - {key: assignees, pipeline: [{vertex: person}]}
    sync:
      owns: ticket
      edges: [{source: ticket, target: person, relation: assigned_to}]
      deleted_when: {field: deleted, cmp_operator: "==", value: true}
bindings:
  conn_proxy: tracker
  connectors:
    - path: /tickets
      resource_name: tickets
      watermark: {field: updated_at, param: updated_after}
      pagination:
        request: {page_size: 2}
        response: {records_path: tickets, has_more_path: has_more}
