resources: [{name: fleet, pipeline: [{vertex: van}]}]
bindings:
  connectors:
    - {name: files, sub_path: data}
    - {path: 'https://vans.example/v1', method: DELETE}
    - {path: /vans, body: {a: 1}, params: {country: NO, where: {a: 1}}}
    - {path: /vans, headers: {Host: a, X-Tag: "a\nb"}}
    - {path: /vans, timeout: 0, retry_status_forcelist: [42]}
    - {path: /vans, pagination: {request: {strategy: cursor, page_size: 5, page_param: p}}}
    - {path: /vans, pagination: {request: {pagesize: 5}, response: {record_path: data}}}
    - {path: /vans, pagination: {response: {records_path: $.data, next_url_path: next}}}
    - {path: '/yards/{yrad}/vans', values: {yard: [1, 2]}}
    - {path: /vans, values: {yard: []}}
    - {name: a, path: '/a/{id}', parent: {connector: b, fields: {id: id}}}
    - {name: b, path: '/b/{id}', parent: {connector: a, fields: {id: id}}}
    - {path: /vans, parent: {connector: files, fields: {id: id}}}
    - {path: '/vans/{id}', parent: {connector: yards, fields: {id: id}}}
    - {path: /vans, watermark: {field: at, param: q, template: 'at>{at}', format: '%Y-%m-%d'}}
    - {topics: [], group_id: ''}
    - {topics: [vans, vans, 'vans.*'], group_id: g}
    - {topics: [vans], group_id: g, idle_ms: -1}
    - {name: news, topics: [vans], group_id: g, auto_offset_reset: latest}
datasets: [{name: vans, from: news}]
