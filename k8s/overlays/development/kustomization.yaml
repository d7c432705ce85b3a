# One replica of everything, with a Postgres, a Redis and an S3 store whose data goes with their pod.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: formwright

resources:
  - ../../base
  - servers.yaml

images:
  - { name: formwright, newTag: dev }

configMapGenerator:
  - name: formwright
    behavior: merge
    literals:
      - FORMWRIGHT_PUBLIC_URL=http://localhost:8080
