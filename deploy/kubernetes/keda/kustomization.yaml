# The base, with KEDA deciding how many dispatchers run.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources: [../base, scaled-object.yaml]

patches:
  # Otherwise each apply would set the number back.
  - target: { kind: Deployment, name: elido-dispatcher }
    patch: '[{ "op": "remove", "path": "/spec/replicas" }]'
