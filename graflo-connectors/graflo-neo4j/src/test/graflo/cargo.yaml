schema:
  metadata: {name: cargo}
  graph:
    vertex_config:
      vertices:
        - name: "crate: big"
          properties:
            - {name: id, type: STRING}
            - {name: "weight (kg)", type: DECIMAL}
            - {name: at, type: DATETIME}
            - {name: days, type: LIST, item_type: DATE}
            - 'any, "thing"'
          identity: [id]
        - {name: port, properties: [town, quay], identity: [town, quay]}
    edge_config:
      edges:
        - {source: "crate: big", target: port, relation: goes to, properties: [tags, {name: fee, type: DECIMAL}]}
ingestion_model:
  resources:
    - {name: crates, pipeline: [{vertex: "crate: big"}, {vertex: port}]}
