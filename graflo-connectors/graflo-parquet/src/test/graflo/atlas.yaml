bindings:
  connectors:
    - {name: country_files, regex: '^countries\.csv$'}
    - {name: city_files, regex: '^cities\.csv$'}
datasets:
  - {name: countries, from: country_files}
  - {name: cities, from: city_files}

  - name: capitals
    description: Each country with its capital.
    tags: [geography]
    inputs:
      countries: {dataset: countries, run_upstream: true, freshness_duration: 30m}
      cities: cities
    call: {module: io.graflo.parquet.Methods, foo: capitals}

  - name: report
    inputs:
      capitals: {dataset: capitals, run_upstream: true, freshness_duration: 2h}
    call: {module: io.graflo.parquet.Methods, foo: report}
    outputs:
      - {name: large, tags: [big]}
      - {name: small, write: {allow_empty: true}}
