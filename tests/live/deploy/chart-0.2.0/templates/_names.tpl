{{- define "spark-sweeper.name" -}}
{{- .Values.nameOverride | default .Chart.Name | trunc 63 | trimSuffix "-" -}}
{{- end -}}

{{- define "spark-sweeper.fullname" -}}
{{- $name := include "spark-sweeper.name" . -}}
{{- $joined := ternary .Release.Name (printf "%s-%s" .Release.Name $name) (contains $name .Release.Name) -}}
{{- .Values.fullnameOverride | default $joined | trunc 63 | trimSuffix "-" -}}
{{- end -}}

{{/* For what lies outside the release's namespace, where releases of one name would collide. */}}
{{- define "spark-sweeper.uniqueName" -}}
{{- list (include "spark-sweeper.fullname" .) .Release.Namespace | uniq | join "." -}}
{{- end -}}

{{- define "spark-sweeper.serviceAccountName" -}}
{{- if .Values.serviceAccount.create -}}
{{- .Values.serviceAccount.name | default (include "spark-sweeper.fullname" .) -}}
{{- else -}}
{{- required "serviceAccount.name is required when serviceAccount.create is false" .Values.serviceAccount.name -}}
{{- end -}}
{{- end -}}

{{- define "spark-sweeper.image" -}}
{{- with .Values.image -}}
{{- .repository }}{{ if .digest }}@{{ .digest }}{{ else }}:{{ .tag | default $.Chart.AppVersion }}{{ end -}}
{{- end -}}
{{- end -}}

{{- define "spark-sweeper.selectorLabels" -}}
app.kubernetes.io/name: {{ include "spark-sweeper.name" . | quote }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{/* Takes (list $ extraLabels). The selector's labels cannot be overridden. */}}
{{- define "spark-sweeper.labels" -}}
{{- $root := first . -}}
{{- $standard := dict
  "app.kubernetes.io/version" $root.Chart.AppVersion
  "app.kubernetes.io/managed-by" $root.Release.Service
  "helm.sh/chart" (printf "%s-%s" $root.Chart.Name $root.Chart.Version | replace "+" "_") -}}
{{- $selector := include "spark-sweeper.selectorLabels" $root | fromYaml -}}
{{- merge $selector (last . | default dict) ($root.Values.commonLabels | default dict) $standard | toYaml -}}
{{- end -}}

{{/* Takes root and any of name, namespace (false for none), labels and annotations. */}}
{{- define "spark-sweeper.metadata" -}}
metadata:
  name: {{ .name | default (include "spark-sweeper.fullname" .root) | quote }}
  {{- if ne (toString .namespace) "false" }}
  namespace: {{ .namespace | default .root.Release.Namespace | quote }}
  {{- end }}
  labels:
    {{- include "spark-sweeper.labels" (list .root .labels) | nindent 4 }}
  {{- with .annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end -}}
