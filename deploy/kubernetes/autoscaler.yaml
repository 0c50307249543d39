apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: tubeteika
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: tubeteika
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: AverageValue
          averageValue: 600m # of the one CPU that a pod may use
