apiVersion: apps/v1
kind: Deployment
metadata:
  name: elido-dispatcher
  labels: { app.kubernetes.io/component: dispatcher }
spec:
  replicas: 2
  selector: { matchLabels: { app.kubernetes.io/component: dispatcher } }
  template:
    metadata: { labels: { app.kubernetes.io/component: dispatcher } }
    spec:
      containers:
        - name: elido
          args: [dispatcher]
          ports: [{ name: http, containerPort: 8082 }]
          env:
            - name: ENCRYPTION_KEY
              valueFrom: { secretKeyRef: { name: elido-secrets, key: ENCRYPTION_KEY } }
          resources: { requests: { cpu: '1' } }
