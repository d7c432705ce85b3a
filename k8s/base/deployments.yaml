# patches/ adds the image, settings, probes and security context. docs/operations.md gives the measured use.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: api }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: api }
  template:
    metadata:
      labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: api }
    spec:
      containers:
        - name: main
          args: [service, api]
          resources:
            requests: { cpu: "250m", memory: 320Mi }
            limits: { memory: 1Gi }
          ports:
            - { name: http, containerPort: 8080 }
          # The ingress learns of a stopping pod a moment after the pod does.
          lifecycle:
            preStop:
              sleep: { seconds: 5 }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: orchestrator
  labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: orchestrator }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: orchestrator }
  template:
    metadata:
      labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: orchestrator }
    spec:
      containers:
        - name: main
          args: [service, orchestrator]
          resources:
            requests: { cpu: "250m", memory: 320Mi }
            limits: { memory: 1Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: render
  labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: render }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: render }
  template:
    metadata:
      labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: render }
    spec:
      containers:
        - name: main
          args: [service, render]
          resources:
            requests: { cpu: "100m", memory: 384Mi }
            limits: { memory: 2Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ocr
  labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: ocr }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: ocr }
  template:
    metadata:
      labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: ocr }
    spec:
      containers:
        - name: main
          args: [service, ocr]
          resources:
            requests: { cpu: "1", memory: 704Mi }
            limits: { memory: 1536Mi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: table-detect
  labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: table-detect }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: table-detect }
  template:
    metadata:
      labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: table-detect }
    spec:
      containers:
        - name: main
          args: [service, table-detect]
          resources:
            requests: { cpu: "250m", memory: 448Mi }
            limits: { memory: 2Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: map
  labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: map }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: map }
  template:
    metadata:
      labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: map }
    spec:
      containers:
        - name: main
          args: [service, map]
          resources:
            requests: { cpu: "100m", memory: 416Mi }
            limits: { memory: 2Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: verify
  labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: verify }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: verify }
  template:
    metadata:
      labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: verify }
    spec:
      containers:
        - name: main
          args: [service, verify]
          resources:
            requests: { cpu: "100m", memory: 416Mi }
            limits: { memory: 2Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: deliver
  labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: deliver }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: deliver }
  template:
    metadata:
      labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: deliver }
    spec:
      containers:
        - name: main
          args: [service, deliver]
          resources:
            requests: { cpu: "100m", memory: 256Mi }
            limits: { memory: 1536Mi }
