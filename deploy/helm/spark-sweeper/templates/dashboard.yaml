{{- with .Values.grafanaDashboard }}
{{- if .enabled }}
apiVersion: v1
kind: ConfigMap
{{ include "spark-sweeper.metadata" (dict "root" $ "name" (printf "%s-dashboard" (include "spark-sweeper.uniqueName" $)) "namespace" .namespace "labels" .labels "annotations" .annotations) }}
data:
  spark-sweeper.json: |
    {{- $.Files.Get "files/dashboard.json" | trim | nindent 4 }}
{{- end }}
{{- end }}
