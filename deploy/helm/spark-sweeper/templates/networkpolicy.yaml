{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
{{ include "spark-sweeper.metadata" (dict "root" .) }}
spec:
  podSelector:
    matchLabels:
      {{- include "spark-sweeper.selectorLabels" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  {{- $rules := pick .Values.networkPolicy "ingress" "egress" }}
  {{- $config := .Values.config | default dict }}
  {{- range compact (list ($config.usage).prometheus ($config.notify).alertmanager ($config.yunikorn).url) }}
  {{- $url := urlParse . }}
  {{- $port := regexFind ":[0-9]+$" $url.host | trimPrefix ":" | default (eq $url.scheme "https" | ternary 443 80) }}
  {{- $_ := set $rules "egress" (append ($rules.egress | default list) (dict "ports" (list (dict "port" (int $port))))) }}
  {{- end }}
  {{- $rules | toYaml | nindent 2 }}
{{- end }}
