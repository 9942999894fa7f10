apiVersion: v1
kind: ConfigMap
{{ include "spark-sweeper.metadata" (dict "root" .) }}
data:
  config.yaml: |
    {{- include "spark-sweeper.config" . | nindent 4 }}
