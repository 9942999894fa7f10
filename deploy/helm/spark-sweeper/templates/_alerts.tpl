{{/* A Prometheus duration, such as 1h30m, in seconds. */}}
{{- define "spark-sweeper.seconds" -}}
{{- $units := dict "s" 1 "m" 60 "h" 3600 "d" 86400 "w" 604800 -}}
{{- $seconds := 0 -}}
{{- range regexFindAll "[0-9]+[smhdw]" . -1 -}}
  {{- $seconds = add $seconds (mul (regexFind "[0-9]+" . | atoi) (get $units (trunc -1 .))) -}}
{{- end -}}
{{- $seconds -}}
{{- end -}}

{{/* The rule groups: files/alerts.yaml, completed with the values. */}}
{{- define "spark-sweeper.alertGroups" -}}
{{- $values := .Values.prometheusRule -}}
{{- $ownJob := printf "job=%q" (include "spark-sweeper.uniqueName" .) -}}
{{- $selector := $values.selector | default (ternary $ownJob "" .Values.serviceMonitor.enabled) -}}
{{- $apps := `Spark apps{{ with $labels.team }} of team {{ . }}{{ end }}{{ with $labels.namespace }} in {{ . }}{{ end }}` -}}
{{- $amount := `{{ $value | humanize }} {{ if eq $labels.resource "cpu" }}cores{{ else }}{{ $labels.resource }}{{ end }}` -}}
groups:
  - name: {{ include "spark-sweeper.uniqueName" . }}
    rules:
    {{- range .Files.Get "files/alerts.yaml" | replace "%(namespace)" .Release.Namespace | fromYamlArray }}
    {{- $alert := get $values.alerts .alert | default dict }}
    {{- if dig "enabled" true $alert }}
      - alert: {{ .alert }}
        expr: |-
          {{- .expr
            | replace "%(selector)" $selector | replace ", }" "}" | replace "{}" ""
            | replace "%(window)" ($alert.window | default "")
            | replace "%(olderThan)" (include "spark-sweeper.seconds" ($alert.olderThan | default ""))
            | trim | nindent 10 }}
        for: {{ $alert.for }}
        labels:
          {{- merge (dict "severity" $alert.severity) ($alert.labels | default dict) ($values.alertLabels | default dict) (.labels | default dict) | toYaml | nindent 10 }}
        annotations:
          summary: {{ .summary | replace "%(apps)" $apps | replace "%(amount)" $amount | squote }}
          description: {{ squote .description }}
          runbook_url: {{ printf "%s#%s" $values.runbookUrl (lower .alert) | quote }}
    {{- end }}
    {{- end }}
{{- end -}}
