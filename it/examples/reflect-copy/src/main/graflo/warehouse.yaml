bindings:
  connectors:
    - {name: erp_parts, table_name: parts}
  connector_connection:
    - {connector: erp_parts, conn_proxy: erp}
datasets:
  - name: parts
    from: erp_parts
    pipeline:
      - exclude: [COST]
    columns: reflect
