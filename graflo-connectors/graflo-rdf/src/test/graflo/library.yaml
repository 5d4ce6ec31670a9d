schema:
  metadata: {name: library}
  graph:
    vertex_config:
      vertices:
        - {name: book, identity: [_uri], properties: [title, {name: pages, type: INT}]}
        - {name: author, identity: [_uri]}
    edge_config:
      edges: [{source: book, target: author, relation: written_by}]
resources:
  - name: books
    pipeline:
      - vertex: book
      - {key: author, pipeline: [{vertex: author}]}
bindings:
  connectors:
    - {name: catalog, rdf_class: "https://books.example/Book", rdf_file: catalog.ttl, resource_name: books}
    - {name: live, rdf_class: "https://books.example/Book"}
  connector_connection: [{connector: live, conn_proxy: shelf}]
datasets:
  - {name: titles, from: live}
  - name: named
    from: catalog
    pipeline:
      - rename: {"http://purl.org/dc/terms/title": dc_title}
