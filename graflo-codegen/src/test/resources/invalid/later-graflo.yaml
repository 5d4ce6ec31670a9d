schema:
  metadata: {name: depot}
  core_schema:
    vertex_config:
      vertices:
        - name: van
          identity: [plate]
          secondary_identities: [{name: tag, fields: [tag]}]
          properties:
            - {name: tag, reserved: false, set_by: stamp, derived: null}
            - {name: bare_tag, derived: {source: tag, form: normal}}
            - {name: zones, reserved: true}
            - {name: sync_hash, set_by: sync}
resources:
  - {name: tags, pipeline: [{vertex: van, find: tag, identity_optional: true}]}
  - {name: kinds, pipeline: [{vertex_router: {type_field: kind, find: {van: tag}}}]}
bindings:
  connectors:
    - {name: handed, kind: push, row_annotations: {by: hand}, resource_name: tags}
    - {rdf_class: "urn:van", same_as: keep, typed_objects: []}
    - {rdf_class: "urn:van", same_as: collapse, typed_objects: [parksAt]}
    - {rdf_class: "depot:Van", graph_uri: "http://depot.example/a> b", endpoint_url: "http://ann@depot.example/q"}
    - {rdf_class: "urn:van", rdf_file: vans.ttl, sparql_query: "SELECT * { ?s ?p ?o }"}
