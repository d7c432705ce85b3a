# Services migrate at their start too, under the same lock. The Job gives a release one place to wait on and to fail in.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: migrate }
spec:
  backoffLimit: 10
  # A Job cannot be changed, so it makes way for the next release's.
  ttlSecondsAfterFinished: 120
  template:
    metadata:
      labels: { app.kubernetes.io/name: formwright, app.kubernetes.io/component: migrate }
    spec:
      restartPolicy: Never
      containers:
        - name: main
          args: [migrate]
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 512Mi }
