apiVersion: v1
kind: Service
metadata:
  name: tubeteika
spec:
  selector:
    app.kubernetes.io/name: tubeteika
  ports:
    - name: http
      port: 80
      targetPort: http
