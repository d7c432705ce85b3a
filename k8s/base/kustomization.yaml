apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - namespace.yaml
  - deployments.yaml
  - migrate.yaml
  - ingress.yaml
  - disruption-budgets.yaml
  - network-policies.yaml

patches:
  - path: patches/pod.yaml
    target: { labelSelector: app.kubernetes.io/name=formwright, kind: "Deployment|Job" }
  - path: patches/service.yaml
    target: { labelSelector: app.kubernetes.io/name=formwright, kind: Deployment }

configMapGenerator:
  - name: formwright
    literals:
      - FORMWRIGHT_HOST=0.0.0.0
      - FORMWRIGHT_PORT=8080
      - FORMWRIGHT_OPS_PORT=9464
      - FORMWRIGHT_S3_BUCKET=formwright
      # A pod is one core's worth of work: more pods, not more workers in each.
      - FORMWRIGHT_OCR_WORKERS=1
      - FORMWRIGHT_RENDER_WORKERS=1
      # Below the pods' limits, so that a bad file costs a child process and not the pod.
      - FORMWRIGHT_OCR_MEMORY_MB=1200
      - FORMWRIGHT_RENDER_MEMORY_MB=1400
      - FORMWRIGHT_DATABASE_CONNECTIONS=8
      - FORMWRIGHT_SHUTDOWN_GRACE_MS=25000
