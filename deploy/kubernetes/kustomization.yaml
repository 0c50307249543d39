# kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml

# No image is published: build one, push it, and name it here.
images:
  - name: tubeteika
    newName: tubeteika
    newTag: 1.1.0

# A change here renames the ConfigMap, which rolls the pods.
configMapGenerator:
  - name: tubeteika
    literals:
      # One for each CPU of the pod's limit.
      - TUBETEIKA_THREADS=1
      - TUBETEIKA_CACHE_MB=64
      # Requests keep coming until every proxy has heard that the pod is going.
      - TUBETEIKA_DRAIN_DELAY=10
      - TUBETEIKA_DRAIN_TIMEOUT=10
