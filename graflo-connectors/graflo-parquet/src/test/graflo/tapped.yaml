bindings:
  connectors:
    - {name: users, command: [sh, tap.sh], config: tap.json, stream: users}
    - {name: deals, command: [sh, tap.sh], config: tap.json, stream: deals}
    - {name: found_users, command: [sh, tap.sh], config: tap.json, catalog: discover, stream: users}
    - {name: found_deals, command: [sh, tap.sh], config: tap.json, catalog: discover, stream: crm-deals}
    - {name: listed, command: [sh, tap.sh, --properties], config: tap.json, catalog: catalog.json, stream: users}
datasets:
  - {name: users, from: users, write: {mode: upsert}}
  - {name: deals, from: deals, write: {mode: append}}
  - {name: snapshot, from: deals}
  - {name: found_users, from: found_users, write: {mode: upsert}}
  - {name: found_deals, from: found_deals, write: {mode: upsert}}
  - {name: listed, from: listed}

  - name: shaped
    from: users
    pipeline:
      - rename: {id: user_id}
      - set: {origin: crm}
    write: {mode: upsert}
