apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: api
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: api }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: orchestrator
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: orchestrator }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: render
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: render }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: ocr
spec:
  maxUnavailable: 25%
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: ocr }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: table-detect
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: table-detect }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: map
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: map }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: verify
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: verify }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: deliver
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: deliver }
