{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
{{ include "spark-sweeper.metadata" (dict "root" .) }}
spec:
  podSelector:
    matchLabels:
      {{- include "spark-sweeper.selectorLabels" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  {{- pick .Values.networkPolicy "ingress" "egress" | toYaml | nindent 2 }}
{{- end }}
