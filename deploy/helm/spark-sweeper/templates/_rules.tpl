{{/* Every right that the sweeper has in the namespaces that it sweeps. */}}

{{- define "spark-sweeper.readRules" -}}
# Pods say which apps are alive and what they use. Services and ConfigMaps leak. PVCs show what
# a pod's delete would take along. `list` finds leftovers; `get` checks again before a delete.
- apiGroups: [""]
  resources: [pods, services, configmaps, persistentvolumeclaims]
  verbs: [get, list]
{{- if has "secrets" .Values.config.kinds }}
# `kinds` has secrets. Only their metadata is asked for, but RBAC cannot grant so little.
- apiGroups: [""]
  resources: [secrets]
  verbs: [get, list]
{{- end }}
# Spark can create a NetworkPolicy for an app.
- apiGroups: [networking.k8s.io]
  resources: [networkpolicies]
  verbs: [get, list]
# The gangs of Volcano and of coscheduling. Volcano's hold queue quota.
- apiGroups: [scheduling.volcano.sh, scheduling.x-k8s.io]
  resources: [podgroups]
  verbs: [get, list]
# Kueue's Workloads hold queue quota.
- apiGroups: [kueue.x-k8s.io]
  resources: [workloads]
  verbs: [get, list]
{{- range include "spark-sweeper.launchers" . | fromJsonArray }}
# A launcher: while a {{ .kind }} may still run or retry, its objects are kept.
- apiGroups: [{{ .group }}]
  resources: [{{ include "spark-sweeper.plural" . }}]
  verbs: [get, list]
{{- end }}
{{- end -}}

{{- define "spark-sweeper.deleteRules" -}}
{{- $kinds := dict
  "pods" (dict "groups" `""` "why" "Executors and placeholders that outlive their driver, and finished pods past their retention.")
  "services" (dict "groups" `""` "why" "The driver and UI Services of ended apps.")
  "configmaps" (dict "groups" `""` "why" "The ConfigMaps that Spark made for ended apps.")
  "secrets" (dict "groups" `""` "why" "The keytabs and tokens that Spark made for ended apps.")
  "persistentvolumeclaims" (dict "groups" `""` "why" "The scratch volumes that Spark made for ended apps.")
  "networkpolicies" (dict "groups" "networking.k8s.io" "why" "The NetworkPolicies of ended apps.")
  "podgroups" (dict "groups" "scheduling.volcano.sh, scheduling.x-k8s.io" "why" "The gangs of ended apps, which frees Volcano's quota.")
  "workloads" (dict "groups" "kueue.x-k8s.io" "why" "The Workloads of ended apps, which frees Kueue's quota.") -}}
# One Event for each swept app tells its owner what happened.
- apiGroups: [""]
  resources: [events]
  verbs: [create]
{{- range uniq .Values.config.kinds }}
# {{ (get $kinds .).why }}
- apiGroups: [{{ (get $kinds .).groups }}]
  resources: [{{ . }}]
  verbs: [delete]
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
