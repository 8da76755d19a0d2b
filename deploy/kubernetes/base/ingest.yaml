apiVersion: apps/v1
kind: Deployment
metadata:
  name: elido-ingest
  labels: { app.kubernetes.io/component: ingest }
spec:
  replicas: 2
  selector: { matchLabels: { app.kubernetes.io/component: ingest } }
  template:
    metadata: { labels: { app.kubernetes.io/component: ingest } }
    spec:
      containers:
        - name: elido
          args: [ingest]
          ports: [{ name: http, containerPort: 8081 }]
          env:
            - name: INGEST_TOKEN
              valueFrom: { secretKeyRef: { name: elido-secrets, key: INGEST_TOKEN } }
          resources: { requests: { cpu: 500m } }
          # New connections keep coming until every node has heard that this pod is going.
          lifecycle: { preStop: { sleep: { seconds: 5 } } }
---
apiVersion: v1
kind: Service
metadata:
  name: elido-ingest
spec:
  selector: { app.kubernetes.io/component: ingest }
  ports: [{ name: http, port: 80, targetPort: http }]
