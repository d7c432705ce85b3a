# What the two production overlays share. OCR has no replica count: its autoscaler sets one.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

replicas:
  - { name: api, count: 2 }
  - { name: orchestrator, count: 2 }
  - { name: render, count: 2 }
  - { name: table-detect, count: 2 }
  - { name: map, count: 2 }
  - { name: verify, count: 2 }
  - { name: deliver, count: 2 }

configMapGenerator:
  - name: formwright
    behavior: merge
    literals:
      - FORMWRIGHT_PUBLIC_URL=https://formwright.example
      # At least twice the most OCR pods, so that one tenant alone can keep them all busy.
      - FORMWRIGHT_TENANT_CONCURRENCY=64

patches:
  - target: { kind: Ingress }
    patch: |
      - op: add
        path: /spec/tls
        value: [{ hosts: [formwright.example], secretName: formwright-tls }]
