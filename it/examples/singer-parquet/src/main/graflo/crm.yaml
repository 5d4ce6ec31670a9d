bindings:
  connectors:
    - {name: crm, command: [java, tap/ContactsTap.java], config: tap/config.json, stream: contacts}
datasets:
  - name: contacts
    from: crm
    write: {mode: append}
