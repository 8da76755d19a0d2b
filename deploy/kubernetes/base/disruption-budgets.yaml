# While a store is down no pod is ready. AlwaysAllow keeps that from blocking the drain of a node.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: elido-ingest
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector: { matchLabels: { app.kubernetes.io/component: ingest } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: elido-dispatcher
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector: { matchLabels: { app.kubernetes.io/component: dispatcher } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: elido-api
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector: { matchLabels: { app.kubernetes.io/component: api } }
