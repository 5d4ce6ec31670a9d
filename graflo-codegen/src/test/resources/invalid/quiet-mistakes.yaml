schema:
  metadata: {name: clinic}
  graph:
    vertex_config:
      vertices:
        - {name: person, properties: [email, name], identity: [email]}
        - {name: dog, properties: [chip], identity: [chpi]}
        - {name: cat, properties: [colour], hash_identity_properties: [color]}
        - {name: login, properties: [user_ip, line1, uuid, names], identity: [user_id, line2, uid, name]}
    edge_config:
      edges: [{source: person, target: dog, relation: owns}]
resources:
  - name: unindented
    pipeline:
      - key: pets
        pipeline:
      - vertex: dog
  - name: leak
    pipeline:
      - {vertex: person, role: owner}
      - {vertex: person, role: referrer, from: {email: referrer}}
  - name: no_leaks
    pipeline:
      - {vertex: person}
      - {vertex: person, role: a, from: {email: a}, extraction_scope: mapped_only}
      - {vertex: person, role: b, from: {email: b}, keep_fields: [name]}
      - {vertex: person, role: c, from: {email: c}, lookup_only: true}
      - {vertex: person, role: d, from: {email: d, name: d_name}}
      - key: friendships
        pipeline: [{vertex: person, from: {email: one}}, {vertex: person, from: {email: other}}]
  - name: calls
    pipeline:
      - call: {module: graflo.text, foo: split, input: tags}
      - call: {module: graflo.text, foo: null_if, input: [a, b]}
      - call: {module: graflo.text, foo: strip, input: [c, d]}
      - call: {module: graflo.text, foo: null_if, input: [e, markers], output: e}
      - call: {module: graflo.text, foo: split, input: f, output: [g, h]}
