bindings:
  connectors:
    - {name: files, regex: '\.csv$'}
datasets:
  - name: countries
    from: files
    columns: [{name: code, type: STRING}, {name: people, type: STRING}]
    write: {mode: upsert, key: [cod], cursor: updated_at}
  - {name: capitals, call: {module: com.acme.Atlas, foo: capitals}, write: {mode: upsert, key: [id]}}
  - name: swapped
    inputs: {countries: capitals, capitals: countries}
    call: {module: com.acme.Atlas, foo: join}
  - name: mistyped
    inputs: {countries: countries, capitols: capitals}
    call: {module: com.acme.Atlas, foo: join}
  - name: short
    inputs: {countries: countrys}
    call: {module: com.acme.Atlas, foo: join}
  - {name: retyped, call: {module: com.acme.Atlas, foo: capitals}, columns: [city]}
  - {name: counted, call: {module: com.acme.Atlas, foo: count}}
  - {name: unnamed, call: {module: com.acme.Atlas, foo: split}}
  - {name: halves, call: {module: com.acme.Atlas, foo: split}, outputs: [north, south]}
  - {name: whole, from: halves}
  - name: batches
    from: files
    pipeline:
      - batch: {module: com.acme.Atlas, foo: capitals}
      - batch: {module: com.acme.Atlas, foo: largest}
      - batch: {on_error: fail}
  - {name: masked_cards, from: files}
  - {name: unmasked_cards, from: files}
