bindings:
  connectors:
    - {name: country_files, regex: '^countries\.csv$'}
    - {name: city_files, regex: '^cities\.csv$'}
datasets:
  - {name: countries, from: country_files, pipeline: [exclude: [motto]]}
  - {name: cities, from: city_files}

  - name: capitals
    inputs:
      countries: {dataset: countries, run_upstream: true, freshness_duration: 30m}
      cities: cities
    call: {module: io.graflo.parquet.Methods, foo: capitals}
