{{/* Every right that the sweeper has to what it sweeps. */}}

{{/* Takes root, and clusterScoped: which of the two sorts of kind. `list` and `watch` find leftovers; `get` checks again before a delete. */}}
{{- define "spark-sweeper.readRules" -}}
{{- range include "spark-sweeper.kinds" .root | fromJsonArray }}
{{- if and (eq .clusterScoped $.clusterScoped) (or .alwaysRead (has .listedAs $.root.Values.config.kinds)) }}
# {{ .whyRead }}
- apiGroups: [{{ quote .group }}]
  resources: [{{ quote .plural }}]
  verbs: [get, list{{ if ne (toString $.root.Values.config.watch) "false" }}, watch{{ end }}]
{{- end }}
{{- end }}
{{- end -}}

{{- define "spark-sweeper.deleteRules" -}}
# Events tell an app's owner that it was swept, or that it is a suspect.
- apiGroups: [""]
  resources: [events]
  verbs: [create]
{{- range include "spark-sweeper.kinds" . | fromJsonArray }}
{{- if has .listedAs $.Values.config.kinds }}
# {{ .whyDelete }}
- apiGroups: [{{ quote .group }}]
  resources: [{{ quote .plural }}]
  verbs: [delete]
{{- end }}
{{- end }}
{{- $archive := .Values.config.archive | default dict }}
{{- if and $archive.url (dig "logLines" 1 $archive) }}
# The archive keeps the end of the logs of drivers and failed executors.
- apiGroups: [""]
  resources: [pods/log]
  verbs: [get]
{{- end }}
{{- if .Values.config.releaseKueueGroups }}
# `releaseKueueGroups`: one annotation on a finished driver makes Kueue free its group's quota.
- apiGroups: [""]
  resources: [pods]
  verbs: [patch]
{{- end }}
{{- end -}}

{{/* Binds a role to the service account. Takes root, kind, name and namespace. */}}
{{- define "spark-sweeper.binding" -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ .kind }}Binding
{{ include "spark-sweeper.metadata" . }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ .kind }}
  name: {{ .name | quote }}
subjects:
  - kind: ServiceAccount
    name: {{ include "spark-sweeper.serviceAccountName" .root | quote }}
    namespace: {{ .root.Release.Namespace | quote }}
{{- end -}}
