apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: elido-dispatcher
  labels: { app.kubernetes.io/name: elido-webhooks }
spec:
  scaleTargetRef: { name: elido-dispatcher }
  minReplicaCount: 2
  # Each one takes up to DATABASE_POOL_SIZE connections to PostgreSQL.
  maxReplicaCount: 12
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        scaleDown:
          stabilizationWindowSeconds: 300
          policies: [{ type: Pods, value: 1, periodSeconds: 60 }]
  triggers:
    # The sum is how many dispatchers' worth of work there is, and KEDA runs one for each 0.7 of it. A backlog would be
    # the wrong signal: no number of dispatchers shortens that of a paused, rate-limited or hanging endpoint.
    - type: prometheus
      metricType: AverageValue
      metadata:
        serverAddress: http://prometheus.monitoring.svc:9090
        # The `and` leaves out pods that have gone, which a rolling update would count twice.
        query: sum(avg_over_time(elido_dispatcher_saturation[1m]) and elido_dispatcher_saturation)
        threshold: '0.7'
        # No data is an error, which leaves the number as it is, and not a reason to scale in.
        ignoreNullValues: 'false'
