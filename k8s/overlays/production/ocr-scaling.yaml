apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: ocr
spec:
  scaleTargetRef: { name: ocr }
  minReplicaCount: 2
  maxReplicaCount: 32
  pollingInterval: 10
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus.monitoring:9090
        # Every orchestrator reports the same figure.
        query: max(formwright_queue_depth{queue="ocr"})
        threshold: "3"
