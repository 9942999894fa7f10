{{- if .Values.prometheusRule.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
{{ include "spark-sweeper.metadata" (dict "root" . "labels" .Values.prometheusRule.labels) }}
spec:
  {{- include "spark-sweeper.alertGroups" . | nindent 2 }}
{{- end }}
