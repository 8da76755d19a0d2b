apiVersion: batch/v1
kind: Job
metadata:
  name: elido-migrate
  labels: { app.kubernetes.io/component: migrate }
spec:
  backoffLimit: 4
  template:
    metadata: { labels: { app.kubernetes.io/component: migrate } }
    spec:
      restartPolicy: Never
      containers:
        - name: elido
          args: [migrate]
          resources: { requests: { cpu: 250m } }
