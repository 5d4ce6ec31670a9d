resources: [{name: rows, pipeline: []}]
bindings:
  conn_proxy: shop-api
  connector_templates:
    - {name: quick, path: /items, retry_backoff_factor: 0}
  connectors:
    - {name: once, base: quick, retries: 2}
    - {name: offset, base: quick, pagination: {request: {page_size: 5}}}
    - {name: impatient, base: quick, timeout: 0.3, retries: 20, pagination: {request: {page_size: 5}}}
    - {name: unverified, base: quick, verify: false}
    - name: total
      base: quick
      pagination:
        request: {offset_param: skip, limit_param: null}
        response: {records_path: result.0.rows, total_count_path: total, offset_path: skip}
    - name: next_offset
      base: quick
      pagination: {request: {initial_offset: 7}, response: {records_path: data, next_offset_path: next}}
    - name: page
      base: quick
      row_annotations: {shop: north, batch: none, id: 0}
      pagination:
        request: {strategy: page, page_size: 2, carry_params: {session: meta.session}}
        response:
          records_path: data
          has_more_path: meta.more
          ok_path: ok
          error_path: errors
          batch_metadata_paths: {batch: meta.batch}
    - name: cursor
      base: quick
      pagination: {request: {strategy: cursor, initial_cursor: first}, response: {records_path: data, cursor_path: next}}
    - name: after
      base: quick
      pagination:
        request: {strategy: cursor, cursor_param: after, limit_param: limit}
        response: {records_path: data, has_more_path: more, cursor_path: data.-1.id}
    - {name: link, base: quick, headers: {X-Tenant: north}, pagination: {request: {strategy: link}}}
    - {name: next_url, base: quick, pagination: {request: {strategy: link}, response: {records_path: data, next_url_path: next}}}
    - {name: detected, base: quick, pagination: {response: {auto_detect: true}}}
    - name: search
      base: quick
      path: /{shop}/search
      method: POST
      params: {fields: [id, name], note: 'in {shop}'}
      body: {year: '{year}', query: '{ items } of {shop}'}
      values: {shop: ['a/b "c"&d'], year: [2030, 2031]}
    - name: shops
      base: quick
      path: /shops
      watermark: {field: id, param: after}
    - name: stock
      base: quick
      path: /shops/{shop}/stock
      parent: {connector: shops, fields: {shop: code.text}}
      watermark: {field: meta.changed, param: q, template: 'changed>={value}', format: 'yyyy-MM-dd HH:mm'}
    - name: changes
      base: quick
      params: {since: -1}
      watermark: {field: id, param: since}
      pagination: {request: {page_size: 1000}}
