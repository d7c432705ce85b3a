apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: formwright

resources:
  - ../../base
  - ocr-scaling.yaml

components:
  - ../../components/production

images:
  - { name: formwright, newTag: 0.1.0 }
