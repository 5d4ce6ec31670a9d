resources: []
---
resources: []
