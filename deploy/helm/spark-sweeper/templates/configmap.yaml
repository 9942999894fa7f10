apiVersion: v1
kind: ConfigMap
{{ include "spark-sweeper.metadata" (dict "root" .) }}
data:
  config.yaml: |
    {{- toYaml .Values.config | nindent 4 }}
