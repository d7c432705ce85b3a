apiVersion: apps/v1
kind: Deployment
metadata:
  name: servers
spec:
  strategy: { type: Recreate }
  selector:
    matchLabels: { app.kubernetes.io/name: formwright-servers }
  template:
    metadata:
      labels: { app.kubernetes.io/name: formwright-servers }
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        fsGroup: 999
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: postgres
          image: postgres:18
          env:
            - { name: PGDATA, value: /data/postgres }
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: { name: formwright, key: POSTGRES_PASSWORD }
          readinessProbe:
            exec: { command: [pg_isready, --host=127.0.0.1] }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
          volumeMounts: [{ name: data, mountPath: /data }]
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
        - name: redis
          image: redis:7.2
          args: [--save, ""]
          resources:
            requests: { cpu: 50m, memory: 64Mi }
            limits: { memory: 256Mi }
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
        - name: s3
          image: chrislusf/seaweedfs:4.18
          args: [server, -s3, -dir=/data]
          env:
            - name: AWS_ACCESS_KEY_ID
              valueFrom:
                secretKeyRef: { name: formwright, key: AWS_ACCESS_KEY_ID }
            - name: AWS_SECRET_ACCESS_KEY
              valueFrom:
                secretKeyRef: { name: formwright, key: AWS_SECRET_ACCESS_KEY }
          readinessProbe:
            tcpSocket: { port: 8333 }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 1Gi }
          volumeMounts: [{ name: data, mountPath: /data }]
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
      volumes:
        - { name: data, emptyDir: {} }
---
apiVersion: v1
kind: Service
metadata:
  name: servers
spec:
  selector: { app.kubernetes.io/name: formwright-servers }
  ports:
    - { name: postgres, port: 5432 }
    - { name: redis, port: 6379 }
    - { name: s3, port: 8333 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-servers
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: formwright-servers }
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: formwright }
      ports: [{ port: 5432 }, { port: 6379 }, { port: 8333 }]
