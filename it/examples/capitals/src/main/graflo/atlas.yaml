bindings:
  connectors:
    - {name: country_file, sub_path: data, regex: '^countries\.csv$'}
    - {name: capital_file, sub_path: data, regex: '^capitals\.csv$'}
datasets:
  - name: countries
    from: country_file
    columns:
      - {name: code, type: STRING}
      - {name: name, type: STRING}
      - {name: continent, type: STRING}
      - {name: millions, type: INT}

  - name: capitals
    from: capital_file

  - name: large_countries
    description: The countries of Europe that have more than ten million people.
    inputs:
      countries: {dataset: countries, run_upstream: true, freshness_duration: 1h}
    call: {module: com.acme.Atlas, foo: largeInEurope}

  - name: large_capitals
    description: The capitals of Europe's large countries.
    tags: [geography, europe]
    inputs:
      countries: {dataset: large_countries, run_upstream: true, freshness_duration: 1h}
      capitals: capitals
    call: {module: com.acme.Atlas, foo: withCapitals}
