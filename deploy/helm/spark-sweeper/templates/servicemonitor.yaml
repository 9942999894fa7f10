{{- if .Values.serviceMonitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
{{ include "spark-sweeper.metadata" (dict "root" . "labels" .Values.serviceMonitor.labels) }}
spec:
  selector:
    matchLabels:
      {{- include "spark-sweeper.selectorLabels" . | nindent 6 }}
  endpoints:
    - port: http
      path: /metrics
      {{- pick .Values.serviceMonitor "interval" "scrapeTimeout" "honorLabels" "metricRelabelings" | toYaml | nindent 6 }}
      relabelings:
        # A job of its own keeps this release's alerts apart from another's.
        - action: replace
          targetLabel: job
          replacement: {{ include "spark-sweeper.uniqueName" . | quote }}
        {{- with .Values.serviceMonitor.relabelings }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
{{- end }}
