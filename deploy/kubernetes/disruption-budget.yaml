apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: tubeteika
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: tubeteika
