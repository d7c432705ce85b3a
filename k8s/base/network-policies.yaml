# Services never call each other, so nothing is open but what is listed here.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: deny-all
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-ingress
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: api }
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: { formwright/ingress: "true" }
      ports: [{ port: http }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-monitoring
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: formwright }
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: { formwright/monitoring: "true" }
      ports: [{ port: ops }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-data
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: formwright }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
    # Postgres, Redis, S3 and the OpenTelemetry collector. Narrow this to their addresses in your overlay.
    - ports: [{ port: 5432 }, { port: 6379 }, { port: 443 }, { port: 8333 }, { port: 4317 }, { port: 4318 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-internet
spec:
  # These reach what tenants name: identity providers, models, webhooks and targets.
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: [api, map, deliver] }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 127.0.0.0/8, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock: { cidr: "2000::/3" }
