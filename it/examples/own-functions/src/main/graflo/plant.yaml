schema:
  metadata: {name: plant}
  graph:
    vertex_config:
      vertices:
        - name: machine
          properties:
            - {name: site, type: STRING}
            - {name: number, type: INT}
          identity: [site, number]
        - name: technician
          properties: [{name: login, type: STRING}]
          identity: [login]
    edge_config:
      edges:
        - source: technician
          target: machine
          relation: inspected
          properties:
            - {name: celsius, type: FLOAT}
            - {name: vibration, type: FLOAT}
ingestion_model:
  resources:
    - name: inspections
      # The build checks every field below against this record.
      input: com.acme.Inspection
      pipeline:
        # In this module, not yet compiled. The pom maps plant.cleaning to the class.
        - call: {module: plant.cleaning, foo: split_tag, input: [tag], output: [site, number]}
        - call: {module: plant.cleaning, foo: to_celsius, params: {digits: 1}, input: [fahrenheit], output: [celsius]}
        # In a dependency.
        - call: {module: org.apache.commons.lang3.StringUtils, foo: deleteWhitespace, input: [inspector], output: [login]}
        # In the JDK.
        - call: {module: java.lang.Math, foo: hypot, input: [shakeX, shakeY], output: [vibration]}
        - vertex: technician
        - vertex: machine
        - {source: technician, target: machine, relation: inspected}
