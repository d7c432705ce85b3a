# For clusters without KEDA. An OCR pod with work waiting uses its whole core, so CPU follows the queue.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: ocr
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: ocr }
  minReplicas: 2
  maxReplicas: 32
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
