schema:
  metadata: {name: sheets}
  graph:
    vertex_config:
      vertices:
        - name: order
          properties: [{name: id, type: STRING}, {name: total, type: DECIMAL}, {name: placed, type: DATE}]
          identity: [id]
    edge_config: {edges: []}
resources:
  - {name: orders, pipeline: [{vertex: order}]}
  - {name: may, format: {sheet: May, skip_footer: 1, locale: de, nulls: "-"}, pipeline: [{vertex: order}]}
