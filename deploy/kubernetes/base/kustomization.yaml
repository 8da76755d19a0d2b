apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources: [migrate.yaml, ingest.yaml, dispatcher.yaml, api.yaml, disruption-budgets.yaml]

labels:
  - pairs: { app.kubernetes.io/name: elido-webhooks }
    includeSelectors: true

patches:
  - path: every-pod.yaml
    target: { kind: Deployment|Job }
  - path: every-service.yaml
    target: { kind: Deployment }

configMapGenerator:
  - name: elido-settings
    literals: [LOG_LEVEL=info]
    # So that the migration can be applied first, by this label, with the settings that it reads.
    options: { labels: { app.kubernetes.io/component: migrate } }
