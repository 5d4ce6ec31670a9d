schema:
  metadata: {name: freight}
  graph:
    vertex_config:
      vertices:
        - name: shipment
          properties: [{name: id, type: STRING}, {name: kilos, type: FLOAT}]
          identity: [id]
        - name: company
          properties: [{name: vat, type: STRING}, {name: name, type: STRING}]
          identity: [vat]
        - name: truck
          properties: [{name: plate, type: STRING}]
          identity: [plate]
        - name: ship
          properties: [{name: imo, type: INT}, {name: name, type: STRING}]
          identity: [imo]
    edge_config:
      edges:
        - {source: company, target: shipment, relation: sends}
        - {source: company, target: shipment, relation: receives}
        - {source: truck, target: shipment, relation: carries}
        - {source: ship, target: shipment, relation: carries}
ingestion_model:
  resources:
    - name: shipments
      pipeline:
        - vertex: shipment
        # Roles tell two vertices of one type apart.
        - key: sender
          pipeline:
            - {vertex: company, role: sender}
        - key: receiver
          pipeline:
            - {vertex: company, role: receiver}
        # A router picks the type of each leg's vehicle from the data.
        - key: legs
          pipeline:
            - vertex_router:
                type_field: mode
                type_map: {road: truck, sea: ship}
                vertex_types: [truck, ship]
                role: vehicle
        - edge: {source_role: sender, to: shipment, relation: sends}
        - edge: {source_role: receiver, to: shipment, relation: receives}
        - edge: {source_role: vehicle, to: shipment, relation: carries}
