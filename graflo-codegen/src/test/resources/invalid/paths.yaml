resources:
  - name: events
    input: [id, {name: actor, fields: [login]}, {name: lines, type: LIST, fields: [sku]}, {name: size, type: INT}]
    pipeline:
      - rename: {actor.lgin: a, actr.login: b, lines.sku: c, size.unit: d, ../id: e, login: f, "lines[0].sku": fine}
      - key: lines
        pipeline:
          - rename: {../ib: a, $.actor.name: b, ../../id: c, id: d, $.actor.login: fine}
  - name: constants
    pipeline:
      - set: {}
      - set: {country: NO}
      - {set: {a: b}, rename: {c: d}}
