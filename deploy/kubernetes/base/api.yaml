apiVersion: apps/v1
kind: Deployment
metadata:
  name: elido-api
  labels: { app.kubernetes.io/component: api }
spec:
  replicas: 2
  selector: { matchLabels: { app.kubernetes.io/component: api } }
  template:
    metadata: { labels: { app.kubernetes.io/component: api } }
    spec:
      containers:
        - name: elido
          args: [api]
          ports: [{ name: http, containerPort: 8080 }]
          env:
            - name: ADMIN_TOKEN
              valueFrom: { secretKeyRef: { name: elido-secrets, key: ADMIN_TOKEN } }
            - name: ENCRYPTION_KEY
              valueFrom: { secretKeyRef: { name: elido-secrets, key: ENCRYPTION_KEY } }
            - name: METRICS_TOKEN
              valueFrom: { secretKeyRef: { name: elido-secrets, key: METRICS_TOKEN, optional: true } }
          resources: { requests: { cpu: 250m } }
          # New connections keep coming until every node has heard that this pod is going.
          lifecycle: { preStop: { sleep: { seconds: 5 } } }
---
apiVersion: v1
kind: Service
metadata:
  name: elido-api
spec:
  selector: { app.kubernetes.io/component: api }
  ports: [{ name: http, port: 80, targetPort: http }]
