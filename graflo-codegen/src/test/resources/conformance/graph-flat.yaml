# Flat records cast into vertices and edges. The rules are in docs/schema.md and docs/steps.md.
# Each record is cast on its own. Vertices and edges compare as sets; a null property equals an absent one; 1 and 1.0
# differ; "<uuid>" is any generated UUID; key holds the fields an end is matched on; failures defaults to 0.
# Dates, instants and UUIDs are written as text, and a DECIMAL as a JSON string of its plain digits.

- name: a-vertex-takes-its-declared-properties-only
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate, colour, extras], identity: [plate]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
  resource: r
  records:
    - in: {"plate": "K1", "colour": "red", "owner": "Ines"}
      vertices: [{"type": "van", "properties": {"colour": "red", "plate": "K1"}}]
      edges: []
    - in: {"plate": "K2", "colour": null}
      vertices: [{"type": "van", "properties": {"plate": "K2"}}]
      edges: []
    - in: {"plate": "K3", "extras": {"rack": [1, 2.5]}}
      vertices: [{"type": "van", "properties": {"extras": {"rack": [1, 2.5]}, "plate": "K3"}}]
      edges: []

- name: zero-false-and-empty-text-are-values
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate, colour], identity: [plate]}
            - {name: yard, properties: [town], identity: [town]}
        edge_config:
          edges:
            - {source: van, target: yard, properties: [fee]}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
            - vertex: yard
  resource: r
  records:
    - in: {"plate": 0, "colour": "", "town": false, "fee": 0}
      vertices: [
        {"type": "van", "properties": {"colour": "", "plate": 0}},
        {"type": "yard", "properties": {"town": false}}]
      edges: [{"relation": null, "source": {"type": "van", "key": {"plate": 0}}, "target": {"type": "yard", "key": {"town": false}}, "properties": {"fee": 0}}]
    - in: {"plate": " ", "colour": false, "town": 0.0, "fee": ""}
      vertices: [
        {"type": "van", "properties": {"colour": false, "plate": " "}},
        {"type": "yard", "properties": {"town": 0.0}}]
      edges: [{"relation": null, "source": {"type": "van", "key": {"plate": " "}}, "target": {"type": "yard", "key": {"town": 0.0}}, "properties": {"fee": ""}}]

- name: an-empty-identity-drops-the-vertex-and-its-edges
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate, colour], identity: [plate]}
            - {name: yard, properties: [town], identity: [town]}
        edge_config:
          edges:
            - {source: van, target: yard}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
            - vertex: yard
  resource: r
  records:
    - in: {"plate": "K1", "town": "Bergen"}
      vertices: [{"type": "van", "properties": {"plate": "K1"}}, {"type": "yard", "properties": {"town": "Bergen"}}]
      edges: [{"relation": null, "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "yard", "key": {"town": "Bergen"}}, "properties": {}}]
    - in: {"plate": "", "colour": "red", "town": "Bergen"}
      vertices: [{"type": "yard", "properties": {"town": "Bergen"}}]
      edges: []
    - in: {"plate": "K1", "town": null}
      vertices: [{"type": "van", "properties": {"plate": "K1"}}]
      edges: []
    - in: {"colour": "red"}
      vertices: []
      edges: []
    - in: {}
      vertices: []
      edges: []
    - in: {"plate": ["K1"], "town": "Bergen"}
      rejected: true

- name: a-partly-empty-identity-is-kept
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: berth, properties: [depth], identity: [quay, number]}
            - {name: ship, properties: [imo], identity: [imo]}
        edge_config:
          edges:
            - {source: ship, target: berth}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: berth
            - vertex: ship
  resource: r
  records:
    - in: {"quay": "North", "number": 4, "depth": 9.5, "imo": 11}
      vertices: [
        {"type": "berth", "properties": {"depth": 9.5, "number": 4, "quay": "North"}},
        {"type": "ship", "properties": {"imo": 11}}]
      edges: [{"relation": null, "source": {"type": "ship", "key": {"imo": 11}}, "target": {"type": "berth", "key": {"number": 4, "quay": "North"}}, "properties": {}}]
    - in: {"quay": "North", "imo": 11}
      vertices: [{"type": "ship", "properties": {"imo": 11}}, {"type": "berth", "properties": {"quay": "North"}}]
      edges: [{"relation": null, "source": {"type": "ship", "key": {"imo": 11}}, "target": {"type": "berth", "key": {"quay": "North"}}, "properties": {}}]
    - in: {"quay": "", "number": 4, "imo": 11}
      vertices: [
        {"type": "ship", "properties": {"imo": 11}},
        {"type": "berth", "properties": {"number": 4, "quay": ""}}]
      edges: [{"relation": null, "source": {"type": "ship", "key": {"imo": 11}}, "target": {"type": "berth", "key": {"number": 4, "quay": ""}}, "properties": {}}]
    - in: {"quay": "", "number": null, "depth": 3, "imo": 11}
      vertices: [{"type": "ship", "properties": {"imo": 11}}]
      edges: []

- name: without-identity-all-properties-are-the-key
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: paint, properties: [hue, finish]}
            - {name: van, properties: [plate], identity: [plate]}
        edge_config:
          edges:
            - {source: van, target: paint}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
            - vertex: paint
  resource: r
  records:
    - in: {"plate": "K1", "hue": "teal", "finish": "matt"}
      vertices: [
        {"type": "paint", "properties": {"finish": "matt", "hue": "teal"}},
        {"type": "van", "properties": {"plate": "K1"}}]
      edges: [{"relation": null, "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "paint", "key": {"finish": "matt", "hue": "teal"}}, "properties": {}}]
    - in: {"plate": "K2", "finish": "gloss"}
      vertices: [{"type": "paint", "properties": {"finish": "gloss"}}, {"type": "van", "properties": {"plate": "K2"}}]
      edges: [{"relation": null, "source": {"type": "van", "key": {"plate": "K2"}}, "target": {"type": "paint", "key": {"finish": "gloss"}}, "properties": {}}]

- name: from-maps-some-properties-and-the-rest-pass-through
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate, colour, seats], identity: [plate]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {vertex: van, from: {plate: reg, colour: paint}}
  resource: r
  records:
    - in: {"reg": "K1", "paint": "red", "seats": 3}
      vertices: [{"type": "van", "properties": {"colour": "red", "plate": "K1", "seats": 3}}]
      edges: []
    - in: {"reg": "K1", "plate": "OLD", "colour": "grey"}
      vertices: [{"type": "van", "properties": {"plate": "K1"}}]
      edges: []

- name: a-mapped-property-never-reads-its-own-name
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate], identity: [plate]}
            - {name: trailer, properties: [plate], identity: [plate]}
        edge_config:
          edges:
            - {source: van, target: trailer, relation: tows}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
            - {vertex: trailer, from: {plate: trailer_plate}}
  resource: r
  records:
    - in: {"plate": "K1", "trailer_plate": "T9"}
      vertices: [{"type": "van", "properties": {"plate": "K1"}}, {"type": "trailer", "properties": {"plate": "T9"}}]
      edges: [{"relation": "tows", "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "trailer", "key": {"plate": "T9"}}, "properties": {}}]
    - in: {"plate": "K1"}
      vertices: [{"type": "van", "properties": {"plate": "K1"}}]
      edges: []
    - in: {"plate": "K1", "trailer_plate": null}
      vertices: [{"type": "van", "properties": {"plate": "K1"}}]
      edges: []

- name: keep-fields-and-mapped-only-restrict-passthrough
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate, colour, seats], identity: [plate]}
            - {name: driver, properties: [badge, colour, seats], identity: [badge]}
            - {name: yard, properties: [town, bays], identity: [town]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {vertex: van, keep_fields: [plate, seats]}
            - {vertex: driver, from: {badge: who}, extraction_scope: mapped_only}
            - {vertex: yard, keep_fields: []}
  resource: r
  records:
    - in: {"plate": "K1", "colour": "red", "seats": 3, "who": "D7", "town": "Oslo", "bays": 4}
      vertices: [
        {"type": "driver", "properties": {"badge": "D7"}},
        {"type": "van", "properties": {"plate": "K1", "seats": 3}},
        {"type": "yard", "properties": {"bays": 4, "town": "Oslo"}}]
      edges: []

- name: a-restricted-first-step-still-takes-transform-outputs
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate, colour, seats], identity: [plate]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {module: builtins, foo: int, input: [seats]}}
            - {vertex: van, from: {plate: reg}, extraction_scope: mapped_only}
  resource: r
  records:
    - in: {"reg": "K1", "seats": "3", "colour": "red"}
      vertices: [{"type": "van", "properties": {"plate": "K1", "seats": 3}}]
      edges: []

- name: a-key-transform-does-not-lift-a-restriction
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate, seat_count], identity: [plate]}
            - {name: yard, properties: [town, seat_count], identity: [town]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {module: graflo.util.transform, foo: camel_to_snake, target: keys}}
            - {vertex: van, keep_fields: [plate]}
            - {vertex: yard, from: {town: home_town}, extraction_scope: mapped_only}
  resource: r
  records:
    - in: {"plate": "K1", "seatCount": 3, "homeTown": "Oslo"}
      vertices: [{"type": "van", "properties": {"plate": "K1"}}, {"type": "yard", "properties": {"town": "Oslo"}}]
      edges: []

- name: a-computed-field-stays-so-under-its-new-key
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate, seat_count, paint_code], identity: [plate]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {module: builtins, foo: int, input: [seatCount]}}
            - transform: {call: {module: graflo.util.transform, foo: camel_to_snake, target: keys}}
            - {vertex: van, keep_fields: [plate]}
  resource: r
  records:
    - in: {"plate": "K1", "seatCount": "3", "paintCode": "R2"}
      vertices: [{"type": "van", "properties": {"plate": "K1", "seat_count": 3}}]
      edges: []
    - in: {"plate": "K2", "seat_count": "3"}
      vertices: [{"type": "van", "properties": {"plate": "K2"}}]
      edges: []

- name: a-failed-conversion-in-an-identity-drops-the-vertex
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: berth, properties: [{name: number, type: INT}, {name: depth, type: FLOAT}], identity: [quay, number]}
            - {name: ship, properties: [imo], identity: [imo]}
        edge_config:
          edges:
            - {source: ship, target: berth}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: berth
            - vertex: ship
  resource: r
  records:
    - in: {"quay": "North", "number": "4b", "imo": 11}
      vertices: [{"type": "ship", "properties": {"imo": 11}}]
      edges: []
      failures: 1
    - in: {"quay": "North", "number": "", "imo": 11}
      vertices: [{"type": "ship", "properties": {"imo": 11}}, {"type": "berth", "properties": {"quay": "North"}}]
      edges: [{"relation": null, "source": {"type": "ship", "key": {"imo": 11}}, "target": {"type": "berth", "key": {"quay": "North"}}, "properties": {}}]
    - in: {"quay": "North", "number": "4", "depth": "deep", "imo": 11}
      vertices: [
        {"type": "ship", "properties": {"imo": 11}},
        {"type": "berth", "properties": {"number": 4, "quay": "North"}}]
      edges: [{"relation": null, "source": {"type": "ship", "key": {"imo": 11}}, "target": {"type": "berth", "key": {"number": 4, "quay": "North"}}, "properties": {}}]
      failures: 1

- name: a-failed-call-in-an-identity-drops-the-vertex
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: berth, identity: [quay, number]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {module: builtins, foo: int, input: [nr]}}
            - transform: {rename: {nr: number}}
            - transform: {call: {module: builtins, foo: int, input: [spare], output: [number]}}
            - vertex: berth
  resource: r
  records:
    - in: {"quay": "North", "nr": "4"}
      vertices: [{"type": "berth", "properties": {"number": 4, "quay": "North"}}]
      edges: []
    - in: {"quay": "North", "nr": "4b"}
      vertices: []
      edges: []
      failures: 1
    - in: {"quay": "North", "nr": "4b", "spare": "5"}
      vertices: [{"type": "berth", "properties": {"number": 5, "quay": "North"}}]
      edges: []
      failures: 1
    - in: {"quay": "North"}
      vertices: [{"type": "berth", "properties": {"quay": "North"}}]
      edges: []

- name: every-vertex-step-sees-a-transform-output
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate, region], identity: [plate]}
            - {name: yard, properties: [town, region], identity: [town]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {vertex: van, from: {region: region}}
            - {vertex: yard, keep_fields: [town, region]}
            - transform: {rename: {area: region}}
  resource: r
  records:
    - in: {"plate": "K1", "town": "Oslo", "area": "east"}
      vertices: [
        {"type": "van", "properties": {"plate": "K1", "region": "east"}},
        {"type": "yard", "properties": {"region": "east", "town": "Oslo"}}]
      edges: []

- name: an-identity-built-by-several-transforms-is-one-vertex
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: berth, properties: [quay, number, port], identity: [port, quay, number]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {rename: {q: quay, nr: number}}
            - transform: {call: {module: builtins, foo: int, input: [number]}}
            - vertex: berth
  resource: r
  records:
    - in: {"port": "Turku", "q": "North", "nr": "4"}
      vertices: [{"type": "berth", "properties": {"number": 4, "port": "Turku", "quay": "North"}}]
      edges: []

- name: dress-gives-one-vertex-per-measurement
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: buoy, properties: [code], identity: [code]}
            - {name: reading, properties: [metric, amount]}
        edge_config:
          edges:
            - {source: buoy, target: reading, properties: [day]}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {module: builtins, foo: float, input: [swell], dress: {key: metric, value: amount}}}
            - transform: {call: {module: builtins, foo: int, input: [gusts], dress: {key: metric, value: amount}}}
            - vertex: buoy
            - vertex: reading
  resource: r
  records:
    - in: {"code": "B1", "day": "mon", "swell": "1.5", "gusts": "0"}
      vertices: [
        {"type": "reading", "properties": {"amount": 0, "metric": "gusts"}},
        {"type": "reading", "properties": {"amount": 1.5, "metric": "swell"}},
        {"type": "buoy", "properties": {"code": "B1"}}]
      edges: [
        {"relation": null, "source": {"type": "buoy", "key": {"code": "B1"}}, "target": {"type": "reading", "key": {"amount": 0, "metric": "gusts"}}, "properties": {"day": "mon"}},
        {"relation": null, "source": {"type": "buoy", "key": {"code": "B1"}}, "target": {"type": "reading", "key": {"amount": 1.5, "metric": "swell"}}, "properties": {"day": "mon"}}]
    - in: {"code": "B1", "gusts": "12"}
      vertices: [
        {"type": "reading", "properties": {"amount": 12, "metric": "gusts"}},
        {"type": "buoy", "properties": {"code": "B1"}}]
      edges: [{"relation": null, "source": {"type": "buoy", "key": {"code": "B1"}}, "target": {"type": "reading", "key": {"amount": 12, "metric": "gusts"}}, "properties": {}}]
    - in: {"code": "B1", "swell": "calm", "gusts": "3"}
      vertices: [
        {"type": "reading", "properties": {"amount": 3, "metric": "gusts"}},
        {"type": "buoy", "properties": {"code": "B1"}}]
      edges: [{"relation": null, "source": {"type": "buoy", "key": {"code": "B1"}}, "target": {"type": "reading", "key": {"amount": 3, "metric": "gusts"}}, "properties": {}}]
      failures: 1
    - in: {"code": "B1"}
      vertices: [{"type": "buoy", "properties": {"code": "B1"}}]
      edges: []

- name: dress-pairs-can-be-read-through-from
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: buoy, properties: [code], identity: [code]}
            - {name: reading, properties: [what, size]}
        edge_config:
          edges:
            - {source: buoy, target: reading}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {input: [swell], dress: {key: metric, value: amount}}}
            - transform: {call: {input: [gusts], dress: {key: metric, value: amount}}}
            - vertex: buoy
            - {vertex: reading, from: {what: metric, size: amount}}
  resource: r
  records:
    - in: {"code": "B1", "swell": 1.5, "gusts": 7}
      vertices: [
        {"type": "buoy", "properties": {"code": "B1"}},
        {"type": "reading", "properties": {"size": 1.5, "what": "swell"}},
        {"type": "reading", "properties": {"size": 7, "what": "gusts"}}]
      edges: [
        {"relation": null, "source": {"type": "buoy", "key": {"code": "B1"}}, "target": {"type": "reading", "key": {"size": 1.5, "what": "swell"}}, "properties": {}},
        {"relation": null, "source": {"type": "buoy", "key": {"code": "B1"}}, "target": {"type": "reading", "key": {"size": 7, "what": "gusts"}}, "properties": {}}]

- name: every-measurement-gets-the-shared-properties
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: reading, properties: [day, metric, amount, crew], identity: [day, metric]}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {input: [swell], dress: {key: metric, value: amount}}}
            - transform: {call: {input: [gusts], dress: {key: metric, value: amount}}}
            - vertex: reading
  resource: r
  records:
    - in: {"day": "mon", "crew": "blue", "swell": 1.5, "gusts": 7}
      vertices: [
        {"type": "reading", "properties": {"amount": 1.5, "crew": "blue", "day": "mon", "metric": "swell"}},
        {"type": "reading", "properties": {"amount": 7, "crew": "blue", "day": "mon", "metric": "gusts"}}]
      edges: []

- name: filters-screen-measurements
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: buoy, properties: [code], identity: [code]}
            - name: reading
              properties: [metric, amount]
              filters:
                - {field: amount, foo: __ge__, value: 0}
                - {if_then: [{field: metric, cmp_operator: "==", value: gusts}, {field: amount, cmp_operator: "<", value: 90}]}
        edge_config:
          edges:
            - {source: buoy, target: reading}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {input: [swell], dress: {key: metric, value: amount}}}
            - transform: {call: {input: [gusts], dress: {key: metric, value: amount}}}
            - transform: {call: {input: [depth], dress: {key: metric, value: amount}}}
            - vertex: buoy
            - vertex: reading
  resource: r
  records:
    - in: {"code": "B1", "swell": -1, "gusts": 40, "depth": 120}
      vertices: [
        {"type": "reading", "properties": {"amount": 120, "metric": "depth"}},
        {"type": "reading", "properties": {"amount": 40, "metric": "gusts"}},
        {"type": "buoy", "properties": {"code": "B1"}}]
      edges: [
        {"relation": null, "source": {"type": "buoy", "key": {"code": "B1"}}, "target": {"type": "reading", "key": {"amount": 120, "metric": "depth"}}, "properties": {}},
        {"relation": null, "source": {"type": "buoy", "key": {"code": "B1"}}, "target": {"type": "reading", "key": {"amount": 40, "metric": "gusts"}}, "properties": {}}]
    - in: {"code": "B1", "swell": 0, "gusts": 95, "depth": "deep"}
      vertices: [
        {"type": "reading", "properties": {"amount": 0, "metric": "swell"}},
        {"type": "buoy", "properties": {"code": "B1"}}]
      edges: [{"relation": null, "source": {"type": "buoy", "key": {"code": "B1"}}, "target": {"type": "reading", "key": {"amount": 0, "metric": "swell"}}, "properties": {}}]

- name: when-all-measurements-fail-a-filter-none-is-left
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: buoy, properties: [code], identity: [code]}
            - name: reading
              properties: [metric, amount]
              filters:
                - {field: amount, foo: __gt__, value: 0.5}
        edge_config:
          edges:
            - {source: buoy, target: reading}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {input: [swell], dress: {key: metric, value: amount}}}
            - transform: {call: {input: [gusts], dress: {key: metric, value: amount}}}
            - vertex: buoy
            - vertex: reading
  resource: r
  records:
    - in: {"code": "B1", "swell": 0.25, "gusts": 0}
      vertices: [{"type": "buoy", "properties": {"code": "B1"}}]
      edges: []
    - in: {"code": "B1", "swell": 0.25, "gusts": 1}
      vertices: [
        {"type": "reading", "properties": {"amount": 1, "metric": "gusts"}},
        {"type": "buoy", "properties": {"code": "B1"}}]
      edges: [{"relation": null, "source": {"type": "buoy", "key": {"code": "B1"}}, "target": {"type": "reading", "key": {"amount": 1, "metric": "gusts"}}, "properties": {}}]

- name: a-filter-tests-plain-fields-and-spares-a-bare-reference
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: van
              properties: [plate, seats]
              identity: [plate]
              filters: [{field: seats, cmp_operator: ">", value: 2}]
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
  resource: r
  records:
    - in: {"plate": "K1", "seats": 1}
      vertices: []
      edges: []
    - in: {"plate": "K2", "seats": 5}
      vertices: [{"type": "van", "properties": {"plate": "K2", "seats": 5}}]
      edges: []
    - in: {"plate": "K3"}
      vertices: [{"type": "van", "properties": {"plate": "K3"}}]
      edges: []
    - in: {"plate": "K4", "seats": null}
      vertices: [{"type": "van", "properties": {"plate": "K4"}}]
      edges: []

- name: untyped-decimal-text-compares-as-a-number
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: van
              properties: [plate, seats, {name: bay, type: STRING}]
              identity: [plate]
              filters:
                - or: [{field: seats, cmp_operator: ">", value: 9}, {field: seats, cmp_operator: IN, value: [0.5, two]}]
                - not: [{field: bay, cmp_operator: IN, value: [1, none]}]
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
  resource: r
  records:
    - in: {"plate": "K1", "seats": "10", "bay": "1"}
      vertices: [{"type": "van", "properties": {"bay": "1", "plate": "K1", "seats": "10"}}]
      edges: []
    - in: {"plate": "K2", "seats": "9.0"}
      vertices: []
      edges: []
    - in: {"plate": "K3", "seats": " .50 "}
      vertices: [{"type": "van", "properties": {"plate": "K3", "seats": " .50 "}}]
      edges: []
    - in: {"plate": "K4", "seats": "two"}
      vertices: [{"type": "van", "properties": {"plate": "K4", "seats": "two"}}]
      edges: []
    - in: {"plate": "K5", "seats": "1,000"}
      vertices: []
      edges: []
    - in: {"plate": "K6", "seats": ""}
      vertices: []
      edges: []

- name: a-null-test-needs-the-field-to-be-present
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: driver
              properties: [badge, licence]
              identity: [badge]
              filters: [{field: licence, cmp_operator: IS_NOT_NULL}]
        edge_config:
          edges:
            - {source: driver, target: driver, relation: reports_to}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: driver
            - {vertex: driver, from: {badge: boss}, extraction_scope: mapped_only}
  resource: r
  records:
    - in: {"badge": "D7", "licence": "B", "boss": "D1"}
      vertices: [
        {"type": "driver", "properties": {"badge": "D1"}},
        {"type": "driver", "properties": {"badge": "D7", "licence": "B"}}]
      edges: [{"relation": "reports_to", "source": {"type": "driver", "key": {"badge": "D7"}}, "target": {"type": "driver", "key": {"badge": "D1"}}, "properties": {}}]
    - in: {"badge": "D8", "licence": null, "boss": "D1"}
      vertices: [{"type": "driver", "properties": {"badge": "D1"}}]
      edges: []
    - in: {"badge": "D9"}
      vertices: [{"type": "driver", "properties": {"badge": "D9"}}]
      edges: []

- name: a-filter-on-a-computed-property-drops-the-vertex
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: van
              properties: [plate, seats]
              identity: [plate]
              filters: [{field: seats, cmp_operator: ">", value: 2}]
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {module: builtins, foo: int, input: [seats]}}
            - vertex: van
  resource: r
  records:
    - in: {"plate": "K1", "seats": "5"}
      vertices: [{"type": "van", "properties": {"plate": "K1", "seats": 5}}]
      edges: []
    - in: {"plate": "K2", "seats": "2"}
      vertices: []
      edges: []
    - in: {"plate": "K3"}
      vertices: [{"type": "van", "properties": {"plate": "K3"}}]
      edges: []
    - in: {"plate": "K4", "seats": "many"}
      vertices: []
      edges: []
      failures: 1

- name: numbers-are-converted-without-loss
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: item
              identity: [k]
              properties:
                - {name: count, type: INT}
                - {name: stock, type: UINT}
                - {name: mass, type: FLOAT}
                - {name: span, type: double}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: item
  resource: r
  records:
    - in: {"k": 1, "count": " 042 ", "stock": 3.0, "mass": 2, "span": "-.5"}
      vertices: [{"type": "item", "properties": {"count": 42, "k": 1, "mass": 2.0, "span": -0.5, "stock": 3}}]
      edges: []
    - in: {"k": 2, "count": "4e2", "stock": "", "mass": "  ", "span": "1.25e2"}
      vertices: [{"type": "item", "properties": {"count": 400, "k": 2, "span": 125.0}}]
      edges: []
    - in: {"k": 3, "count": 2.5, "stock": -1, "mass": "NaN", "span": 9007199254740993}
      vertices: [{"type": "item", "properties": {"k": 3}}]
      edges: []
      failures: 4
    - in: {"k": 4, "count": true, "stock": "9223372036854775808", "mass": "1,5", "span": 0}
      vertices: [{"type": "item", "properties": {"k": 4, "span": 0.0}}]
      edges: []
      failures: 3

- name: text-booleans-and-lists-are-converted
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: item
              identity: [k]
              properties:
                - {name: label, type: STRING}
                - {name: fragile, type: BOOL}
                - {name: sizes, type: LIST, item_type: INT}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: item
  resource: r
  records:
    - in: {"k": 1, "label": 7, "fragile": "TRUE", "sizes": ["1", 2.0, null]}
      vertices: [{"type": "item", "properties": {"fragile": true, "k": 1, "label": "7", "sizes": [1, 2, null]}}]
      edges: []
    - in: {"k": 2, "label": "", "fragile": 0, "sizes": []}
      vertices: [{"type": "item", "properties": {"fragile": false, "k": 2, "label": "", "sizes": []}}]
      edges: []
    - in: {"k": 3, "label": 2.0, "fragile": "", "sizes": ""}
      vertices: [{"type": "item", "properties": {"k": 3, "label": "2.0"}}]
      edges: []
    - in: {"k": 4, "label": ["x"], "fragile": "maybe", "sizes": ["1", "x", "z"]}
      vertices: [{"type": "item", "properties": {"k": 4}}]
      edges: []
      failures: 3
    - in: {"k": 5, "label": false, "sizes": 3}
      vertices: [{"type": "item", "properties": {"k": 5, "label": "false"}}]
      edges: []
      failures: 1

- name: instants-and-uuids-are-converted
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: item
              identity: [k]
              properties:
                - {name: made, type: DATETIME}
                - {name: ref, type: UUID}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: item
  resource: r
  records:
    - in: {"k": 1, "made": "2031-05-01T10:30:00+02:00", "ref": "0F8FAD5B-D9CB-469F-A165-70867728950E"}
      vertices: [{"type": "item", "properties": {"k": 1, "made": "2031-05-01T08:30:00Z", "ref": "0f8fad5b-d9cb-469f-a165-70867728950e"}}]
      edges: []
    - in: {"k": 2, "made": "2031-05-01"}
      vertices: [{"type": "item", "properties": {"k": 2, "made": "2031-05-01T00:00:00Z"}}]
      edges: []
    - in: {"k": 3, "made": "2031-05-01 08:30:15.25"}
      vertices: [{"type": "item", "properties": {"k": 3, "made": "2031-05-01T08:30:15.250Z"}}]
      edges: []
    - in: {"k": 4, "made": "2031-02-30", "ref": "1-2-3-4-5"}
      vertices: [{"type": "item", "properties": {"k": 4}}]
      edges: []
      failures: 2
    - in: {"k": 5, "made": 1700000000}
      vertices: [{"type": "item", "properties": {"k": 5}}]
      edges: []
      failures: 1

- name: booleans-and-instants-as-people-write-them
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: item
              identity: [k]
              properties:
                - {name: fragile, type: BOOL}
                - {name: made, type: DATETIME}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: item
  resource: r
  records:
    - in: {"k": 1, "fragile": "Yes", "made": "2031/05/01 08:30+02"}
      vertices: [{"type": "item", "properties": {"fragile": true, "k": 1, "made": "2031-05-01T06:30:00Z"}}]
      edges: []
    - in: {"k": 2, "fragile": " NO ", "made": "1 May 2031"}
      vertices: [{"type": "item", "properties": {"fragile": false, "k": 2, "made": "2031-05-01T00:00:00Z"}}]
      edges: []
    - in: {"k": 3, "made": "SEPTEMBER 09, 2031"}
      vertices: [{"type": "item", "properties": {"k": 3, "made": "2031-09-09T00:00:00Z"}}]
      edges: []
    - in: {"k": 4, "fragile": "on", "made": "03/04/2031"}
      vertices: [{"type": "item", "properties": {"k": 4}}]
      edges: []
      failures: 2
    - in: {"k": 5, "made": "1 May 2031 08:30"}
      vertices: [{"type": "item", "properties": {"k": 5}}]
      edges: []
      failures: 1
    - in: {"k": 6, "made": "2031/05-01"}
      vertices: [{"type": "item", "properties": {"k": 6}}]
      edges: []
      failures: 1

- name: dates-are-converted
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: item
              identity: [k]
              properties:
                - {name: due, type: DATE}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: item
  resource: r
  records:
    - in: {"k": 1, "due": "2031-05-01"}
      vertices: [{"type": "item", "properties": {"due": "2031-05-01", "k": 1}}]
      edges: []
    - in: {"k": 2, "due": " 2031/05/01 "}
      vertices: [{"type": "item", "properties": {"due": "2031-05-01", "k": 2}}]
      edges: []
    - in: {"k": 3, "due": "29 feb 2032"}
      vertices: [{"type": "item", "properties": {"due": "2032-02-29", "k": 3}}]
      edges: []
    - in: {"k": 4, "due": "May 1, 2031"}
      vertices: [{"type": "item", "properties": {"due": "2031-05-01", "k": 4}}]
      edges: []
    - in: {"k": 5, "due": ""}
      vertices: [{"type": "item", "properties": {"k": 5}}]
      edges: []
    - in: {"k": 6, "due": "2031-05-01T00:01"}
      vertices: [{"type": "item", "properties": {"k": 6}}]
      edges: []
      failures: 1
    - in: {"k": 7, "due": "03/04/2031"}
      vertices: [{"type": "item", "properties": {"k": 7}}]
      edges: []
      failures: 1
    - in: {"k": 8, "due": "31 April 2031"}
      vertices: [{"type": "item", "properties": {"k": 8}}]
      edges: []
      failures: 1
    - in: {"k": 9, "due": 20310501}
      vertices: [{"type": "item", "properties": {"k": 9}}]
      edges: []
      failures: 1

- name: decimals-are-exact
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: item
              identity: [k]
              properties:
                - {name: price, type: DECIMAL}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: item
  resource: r
  records:
    - in: {"k": 1, "price": " 12.50 "}
      vertices: [{"type": "item", "properties": {"k": 1, "price": "12.50"}}]
      edges: []
    - in: {"k": 2, "price": "0.1234567890123456789012"}
      vertices: [{"type": "item", "properties": {"k": 2, "price": "0.1234567890123456789012"}}]
      edges: []
    - in: {"k": 3, "price": 9007199254740993}
      vertices: [{"type": "item", "properties": {"k": 3, "price": "9007199254740993"}}]
      edges: []
    - in: {"k": 4, "price": 0.1}
      vertices: [{"type": "item", "properties": {"k": 4, "price": "0.1"}}]
      edges: []
    - in: {"k": 5, "price": 1.0e-07}
      vertices: [{"type": "item", "properties": {"k": 5, "price": "0.0000001"}}]
      edges: []
    - in: {"k": 6, "price": "4e2"}
      vertices: [{"type": "item", "properties": {"k": 6, "price": "400"}}]
      edges: []
    - in: {"k": 7, "price": "1,250.00"}
      vertices: [{"type": "item", "properties": {"k": 7}}]
      edges: []
      failures: 1
    - in: {"k": 8, "price": true}
      vertices: [{"type": "item", "properties": {"k": 8}}]
      edges: []
      failures: 1
    - in: {"k": 9, "price": "1e9999"}
      vertices: [{"type": "item", "properties": {"k": 9}}]
      edges: []
      failures: 1

- name: decimals-compare-by-value
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: fare
              properties: [{name: price, type: DECIMAL}]
              filters: [{field: price, cmp_operator: ">=", value: 0.1}]
        edge_config:
          edges:
            - {source: fare, target: fare, relation: became}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {vertex: fare, from: {price: old}}
            - {vertex: fare, from: {price: new}}
  resource: r
  records:
    - in: {"old": "9.5", "new": "10"}
      vertices: [{"type": "fare", "properties": {"price": "10"}}, {"type": "fare", "properties": {"price": "9.5"}}]
      edges: [{"relation": "became", "source": {"type": "fare", "key": {"price": "9.5"}}, "target": {"type": "fare", "key": {"price": "10"}}, "properties": {}}]
    - in: {"old": "9.5", "new": "9.50"}
      vertices: [{"type": "fare", "properties": {"price": "9.50"}}]
      edges: []
    - in: {"old": "0.09", "new": "0.10"}
      vertices: [{"type": "fare", "properties": {"price": "0.10"}}]
      edges: []

- name: a-typed-value-converts-again-where-nothing-is-lost
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [{name: fee, type: DECIMAL}, {name: rate, type: DECIMAL}, {name: due, type: DATE}, {name: seen, type: DATETIME}], identity: [plate]}
            - {name: yard, properties: [town], identity: [town]}
        edge_config:
          edges:
            - {source: van, target: yard, properties: [{name: fee, type: INT}, {name: rate, type: STRING}, {name: due, type: DATETIME}, {name: seen, type: DATE}], identities: [[source, target]]}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {vertex: van, keep_fields: [plate, fee, rate, due, seen]}
            - vertex: yard
  resource: r
  records:
    - in: {"plate": "K1", "town": "Oslo", "fee": "3.00", "rate": "1.50", "due": "1 May 2031", "seen": "2031-05-01T02:00+02"}
      vertices: [
        {"type": "van", "properties": {"due": "2031-05-01", "fee": "3.00", "plate": "K1", "rate": "1.50", "seen": "2031-05-01T00:00:00Z"}},
        {"type": "yard", "properties": {"town": "Oslo"}}]
      edges: [{"relation": null, "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "yard", "key": {"town": "Oslo"}}, "properties": {"due": "2031-05-01T00:00:00Z", "fee": 3, "rate": "1.50", "seen": "2031-05-01"}}]
    - in: {"plate": "K1", "town": "Oslo", "fee": "3.25", "seen": "2031-05-01T02:00"}
      vertices: [
        {"type": "van", "properties": {"fee": "3.25", "plate": "K1", "seen": "2031-05-01T02:00:00Z"}},
        {"type": "yard", "properties": {"town": "Oslo"}}]
      edges: [{"relation": null, "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "yard", "key": {"town": "Oslo"}}, "properties": {}}]
      failures: 2

- name: an-unspread-result-fills-a-list-property
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - name: item
              identity: [k]
              properties:
                - {name: sizes, type: LIST, item_type: INT}
        edge_config:
          edges: []
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {module: builtins, foo: list, input: [digits], output: [sizes], spread: false}}
            - vertex: item
  resource: r
  records:
    - in: {"k": 1, "digits": "472"}
      vertices: [{"type": "item", "properties": {"k": 1, "sizes": [4, 7, 2]}}]
      edges: []
    - in: {"k": 2, "digits": "4"}
      vertices: [{"type": "item", "properties": {"k": 2, "sizes": [4]}}]
      edges: []
    - in: {"k": 3, "digits": ""}
      vertices: [{"type": "item", "properties": {"k": 3, "sizes": []}}]
      edges: []

- name: typed-identities-and-edge-properties
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [{name: number, type: INT}], identity: [number]}
            - {name: yard, properties: [town], identity: [town]}
        edge_config:
          edges:
            - {source: van, target: yard, properties: [{name: fee, type: FLOAT}]}
    ingestion_model:
      resources:
        - name: r
          tolerate_transform_errors: false
          pipeline:
            - vertex: van
            - vertex: yard
  resource: r
  records:
    - in: {"number": "17", "town": "Oslo", "fee": "3"}
      vertices: [{"type": "van", "properties": {"number": 17}}, {"type": "yard", "properties": {"town": "Oslo"}}]
      edges: [{"relation": null, "source": {"type": "van", "key": {"number": 17}}, "target": {"type": "yard", "key": {"town": "Oslo"}}, "properties": {"fee": 3.0}}]
    - in: {"number": "17", "town": "Oslo", "fee": "free"}
      vertices: [{"type": "van", "properties": {"number": 17}}, {"type": "yard", "properties": {"town": "Oslo"}}]
      edges: []
      failures: 1
    - in: {"number": "K1", "town": "Oslo", "fee": "3"}
      vertices: [{"type": "yard", "properties": {"town": "Oslo"}}]
      edges: []
      failures: 1

- name: several-relations-are-inferred-where-they-are-listed
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate, colour], identity: [plate]}
            - {name: yard, properties: [town], identity: [town]}
            - {name: driver, properties: [badge], identity: [badge]}
        edge_config:
          edges:
            - {source: van, target: yard, relation: parks_at}
            - {source: van, target: yard, relation: registered_at}
            - {source: driver, target: van}
    ingestion_model:
      resources:
        - name: r
          infer_edge_only:
            - {source: van, target: yard, relation: parks_at}
            - {source: van, target: yard, relation: registered_at}
            - {source: driver, target: van}
          pipeline:
            - vertex: van
            - vertex: yard
            - vertex: driver
  resource: r
  records:
    - in: {"plate": "K1", "town": "Oslo", "badge": "D7"}
      vertices: [
        {"type": "driver", "properties": {"badge": "D7"}},
        {"type": "van", "properties": {"plate": "K1"}},
        {"type": "yard", "properties": {"town": "Oslo"}}]
      edges: [
        {"relation": "parks_at", "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "yard", "key": {"town": "Oslo"}}, "properties": {}},
        {"relation": "registered_at", "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "yard", "key": {"town": "Oslo"}}, "properties": {}},
        {"relation": null, "source": {"type": "driver", "key": {"badge": "D7"}}, "target": {"type": "van", "key": {"plate": "K1"}}, "properties": {}}]
    - in: {"town": "Oslo", "badge": "D7"}
      vertices: [{"type": "driver", "properties": {"badge": "D7"}}, {"type": "yard", "properties": {"town": "Oslo"}}]
      edges: []

- name: an-edge-step-replaces-inference-for-its-types
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate, colour], identity: [plate]}
            - {name: yard, properties: [town], identity: [town]}
            - {name: driver, properties: [badge], identity: [badge]}
        edge_config:
          edges:
            - {source: van, target: yard, relation: parks_at}
            - {source: van, target: yard, relation: registered_at}
            - {source: driver, target: van, relation: drives}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - edge: {from: van, to: yard, relation: parks_at}
            - vertex: van
            - vertex: yard
            - vertex: driver
  resource: r
  records:
    - in: {"plate": "K1", "town": "Oslo", "badge": "D7"}
      vertices: [
        {"type": "driver", "properties": {"badge": "D7"}},
        {"type": "van", "properties": {"plate": "K1"}},
        {"type": "yard", "properties": {"town": "Oslo"}}]
      edges: [
        {"relation": "drives", "source": {"type": "driver", "key": {"badge": "D7"}}, "target": {"type": "van", "key": {"plate": "K1"}}, "properties": {}},
        {"relation": "parks_at", "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "yard", "key": {"town": "Oslo"}}, "properties": {}}]

- name: a-step-without-relation-takes-the-only-declared-one
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate, colour], identity: [plate]}
            - {name: yard, properties: [town], identity: [town]}
        edge_config:
          edges:
            - {source: van, target: yard, relation: parks_at, properties: [bay]}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
            - vertex: yard
            - {source: van, target: yard}
  resource: r
  records:
    - in: {"plate": "K1", "town": "Oslo", "bay": 4}
      vertices: [{"type": "van", "properties": {"plate": "K1"}}, {"type": "yard", "properties": {"town": "Oslo"}}]
      edges: [{"relation": "parks_at", "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "yard", "key": {"town": "Oslo"}}, "properties": {"bay": 4}}]

- name: relation-field-reads-the-view
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate, colour], identity: [plate]}
            - {name: yard, properties: [town], identity: [town]}
        edge_config:
          edges:
            - {source: van, target: yard, properties: [shift]}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
            - vertex: yard
            - {source: van, target: yard, relation_field: move, properties: [fee]}
            - transform: {call: {module: graflo.util.transform, foo: camel_to_snake, input: [event], output: [move]}}
  resource: r
  records:
    - in: {"plate": "K1", "town": "Oslo", "event": "leftFrom", "move": "stale", "shift": 2, "fee": 1.5}
      vertices: [{"type": "van", "properties": {"plate": "K1"}}, {"type": "yard", "properties": {"town": "Oslo"}}]
      edges: [{"relation": "left_from", "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "yard", "key": {"town": "Oslo"}}, "properties": {"fee": 1.5, "shift": 2}}]
    - in: {"plate": "K1", "town": "Oslo", "move": "Came-To"}
      vertices: [{"type": "van", "properties": {"plate": "K1"}}, {"type": "yard", "properties": {"town": "Oslo"}}]
      edges: [{"relation": "Came-To", "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "yard", "key": {"town": "Oslo"}}, "properties": {}}]
    - in: {"plate": "K1", "town": "Oslo"}
      vertices: [{"type": "van", "properties": {"plate": "K1"}}, {"type": "yard", "properties": {"town": "Oslo"}}]
      edges: [{"relation": null, "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "yard", "key": {"town": "Oslo"}}, "properties": {}}]
    - in: {"plate": "K1", "town": "Oslo", "move": 5}
      rejected: true

- name: relation-map-translates-and-relation-is-the-fallback
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate, colour], identity: [plate]}
            - {name: yard, properties: [town], identity: [town]}
        edge_config:
          edges:
            - {source: van, target: yard}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - vertex: van
            - vertex: yard
            - edge: {from: van, to: yard, relation_field: move, relation_map: {IN: entered}, relation: seen_at}
  resource: r
  records:
    - in: {"plate": "K1", "town": "Oslo", "move": "IN"}
      vertices: [{"type": "van", "properties": {"plate": "K1"}}, {"type": "yard", "properties": {"town": "Oslo"}}]
      edges: [{"relation": "entered", "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "yard", "key": {"town": "Oslo"}}, "properties": {}}]
    - in: {"plate": "K1", "town": "Oslo", "move": "OUT"}
      vertices: [{"type": "van", "properties": {"plate": "K1"}}, {"type": "yard", "properties": {"town": "Oslo"}}]
      edges: [{"relation": "OUT", "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "yard", "key": {"town": "Oslo"}}, "properties": {}}]
    - in: {"plate": "K1", "town": "Oslo", "move": ""}
      vertices: [{"type": "van", "properties": {"plate": "K1"}}, {"type": "yard", "properties": {"town": "Oslo"}}]
      edges: [{"relation": "seen_at", "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "yard", "key": {"town": "Oslo"}}, "properties": {}}]
    - in: {"plate": "K1", "town": "Oslo"}
      vertices: [{"type": "van", "properties": {"plate": "K1"}}, {"type": "yard", "properties": {"town": "Oslo"}}]
      edges: [{"relation": "seen_at", "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "yard", "key": {"town": "Oslo"}}, "properties": {}}]

- name: the-record-field-outranks-an-ends-mapped-property
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: van, properties: [plate, zone], identity: [plate]}
            - {name: yard, properties: [town, zone], identity: [town]}
        edge_config:
          edges:
            - {source: van, target: yard, properties: [zone, fee]}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - {vertex: van, from: {zone: van_zone}}
            - {vertex: yard, from: {zone: yard_zone}}
  resource: r
  records:
    - in: {"plate": "K1", "town": "Oslo", "zone": "Z0", "van_zone": "Z1", "yard_zone": "Z2", "fee": 2}
      vertices: [
        {"type": "van", "properties": {"plate": "K1", "zone": "Z1"}},
        {"type": "yard", "properties": {"town": "Oslo", "zone": "Z2"}}]
      edges: [{"relation": null, "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "yard", "key": {"town": "Oslo"}}, "properties": {"fee": 2, "zone": "Z0"}}]
    - in: {"plate": "K1", "town": "Oslo", "van_zone": "Z1", "yard_zone": "Z2"}
      edges: [{"relation": null, "source": {"type": "van", "key": {"plate": "K1"}}, "target": {"type": "yard", "key": {"town": "Oslo"}}, "properties": {"zone": "Z2"}}]

- name: vertex-weights-copy-from-each-edges-own-end
  expected_from: python-1.10.5
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: buoy, properties: [code], identity: [code]}
            - {name: reading, properties: [metric, amount]}
        edge_config:
          edges:
            - {source: buoy, target: reading}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {input: [swell], dress: {key: metric, value: amount}}}
            - transform: {call: {input: [gusts], dress: {key: metric, value: amount}}}
            - vertex: buoy
            - vertex: reading
            - edge:
                from: buoy
                to: reading
                vertex_weights: [{name: reading, fields: [metric], map: {amount: size}}]
  resource: r
  records:
    - in: {"code": "B1", "swell": 1.5, "gusts": 7}
      vertices: [
        {"type": "reading", "properties": {"amount": 1.5, "metric": "swell"}},
        {"type": "reading", "properties": {"amount": 7, "metric": "gusts"}},
        {"type": "buoy", "properties": {"code": "B1"}}]
      edges: [
        {"relation": null, "source": {"type": "buoy", "key": {"code": "B1"}}, "target": {"type": "reading", "key": {"amount": 7, "metric": "gusts"}}, "properties": {"reading@metric": "gusts", "size": 7}},
        {"relation": null, "source": {"type": "buoy", "key": {"code": "B1"}}, "target": {"type": "reading", "key": {"amount": 1.5, "metric": "swell"}}, "properties": {"reading@metric": "swell", "size": 1.5}}]

- name: vertex-weights-from-a-third-vertex-reach-every-edge
  expected_from: spec
  manifest: |
    schema:
      metadata: {name: demo}
      graph:
        vertex_config:
          vertices:
            - {name: buoy, properties: [code], identity: [code]}
            - {name: reading, properties: [metric, amount]}
            - {name: cruise, properties: [trip, vessel], identity: [trip]}
        edge_config:
          edges:
            - {source: buoy, target: reading}
    ingestion_model:
      resources:
        - name: r
          pipeline:
            - transform: {call: {input: [swell], dress: {key: metric, value: amount}}}
            - transform: {call: {input: [gusts], dress: {key: metric, value: amount}}}
            - vertex: buoy
            - vertex: reading
            - vertex: cruise
            - edge:
                from: buoy
                to: reading
                vertex_weights:
                  - {name: cruise}
                  - {name: cruise, fields: [vessel], keep_vertex_name: false}
  resource: r
  records:
    - in: {"code": "B1", "swell": 1.5, "gusts": 7, "trip": 12, "vessel": "Tern"}
      vertices: [
        {"type": "reading", "properties": {"amount": 1.5, "metric": "swell"}},
        {"type": "reading", "properties": {"amount": 7, "metric": "gusts"}},
        {"type": "buoy", "properties": {"code": "B1"}},
        {"type": "cruise", "properties": {"trip": 12, "vessel": "Tern"}}]
      edges: [
        {"relation": null, "source": {"type": "buoy", "key": {"code": "B1"}}, "target": {"type": "reading", "key": {"amount": 1.5, "metric": "swell"}}, "properties": {"cruise.trip": 12, "vessel": "Tern"}},
        {"relation": null, "source": {"type": "buoy", "key": {"code": "B1"}}, "target": {"type": "reading", "key": {"amount": 7, "metric": "gusts"}}, "properties": {"cruise.trip": 12, "vessel": "Tern"}}]
    - in: {"code": "B1", "swell": 1.5}
      vertices: [
        {"type": "reading", "properties": {"amount": 1.5, "metric": "swell"}},
        {"type": "buoy", "properties": {"code": "B1"}}]
      edges: [{"relation": null, "source": {"type": "buoy", "key": {"code": "B1"}}, "target": {"type": "reading", "key": {"amount": 1.5, "metric": "swell"}}, "properties": {}}]
