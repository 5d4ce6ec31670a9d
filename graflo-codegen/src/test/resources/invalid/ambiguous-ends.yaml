schema:
  metadata: {name: harbour}
  graph:
    vertex_config:
      vertices:
        - {name: ship, properties: [id, name], identity: [id]}
        - {name: firm, properties: [id, name], identity: [id]}
        - {name: cargo, properties: [code, price], identity: [code]}
    edge_config:
      edges:
        - {source: firm, target: ship, relation: owns}
        - {source: firm, target: ship, relation: built}
        - {source: ship, target: cargo, relation: carries, properties: [price]}
resources:
  - name: inferred
    pipeline:
      - vertex: ship
      - {vertex: firm, from: {id: builder}, lookup_only: true}
      - {vertex: firm, from: {id: owner}, lookup_only: true}
  - name: a_step_per_relation
    pipeline:
      - vertex: ship
      - {vertex: firm, from: {id: builder}, lookup_only: true}
      - {vertex: firm, from: {id: owner}, lookup_only: true}
      - {source: firm, target: ship, relation: owns}
      - {source: firm, target: ship, relation: built}
  - name: roles_that_one_step_ignores
    pipeline:
      - vertex: ship
      - {vertex: firm, role: builder, from: {id: builder}, lookup_only: true}
      - {vertex: firm, role: owner, from: {id: owner}, lookup_only: true}
      - {source_role: owner, target: ship, relation: owns}
      - {source: firm, target: ship, relation: built}
  - name: two_lists
    pipeline:
      - vertex: ship
      - {key: holders, pipeline: [{vertex: firm}]}
      - {key: yards, pipeline: [{vertex: firm}]}
      - {source: firm, target: ship, relation: owns}
      - {source: firm, target: ship, relation: built}
  - name: looked_up_by_the_other_ends_identity
    pipeline:
      - vertex: ship
      - {vertex: firm, lookup_only: true}
      - {source: firm, target: ship, relation: owns}
  - name: a_field_of_the_edge_and_its_end
    pipeline:
      - vertex: ship
      - vertex: cargo

  # The rest is right.
  - name: roles
    pipeline:
      - vertex: ship
      - {vertex: firm, role: builder, from: {id: builder}, lookup_only: true}
      - {vertex: firm, role: owner, from: {id: owner}, lookup_only: true}
      - {source_role: owner, target: ship, relation: owns}
      - {source_role: builder, target: ship, relation: built}
  - name: one_relation_for_both
    pipeline:
      - vertex: ship
      - {vertex: firm, from: {id: owner}, lookup_only: true}
      - {vertex: firm, from: {id: co_owner}, lookup_only: true}
      - {source: firm, target: ship, relation: owns}
  - name: both_relations_for_one
    pipeline:
      - vertex: ship
      - {vertex: firm, from: {id: id}, lookup_only: true}
      - {source: firm, target: ship, relation: owns}
      - {source: firm, target: ship, relation: built}
  - name: a_field_that_is_meant_for_both
    pipeline:
      - vertex: ship
      - {vertex: cargo, from: {price: price}}
  - name: an_input_without_the_field
    input: [id, code]
    pipeline:
      - vertex: ship
      - vertex: cargo
