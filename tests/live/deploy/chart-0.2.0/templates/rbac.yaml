{{- if .Values.rbac.create }}
{{- $name := include "spark-sweeper.uniqueName" . }}
{{- $reads := include "spark-sweeper.readScope" . | fromJsonArray }}
{{- $deletes := include "spark-sweeper.deleteScope" . | fromJsonArray }}

{{- /* Reads and deletes share a role, so that applying an audit over it takes the deletes away. */}}
{{- $role := dict "root" . "kind" "ClusterRole" "name" $name "namespace" false }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
{{ include "spark-sweeper.metadata" $role }}
rules:
  {{- include "spark-sweeper.readRules" (dict "root" . "clusterScoped" true) | trim | nindent 2 }}
  {{- if has "*" $reads }}
  {{- include "spark-sweeper.readRules" (dict "root" . "clusterScoped" false) | trim | nindent 2 }}
  {{- end }}
  {{- if has "*" $deletes }}
  {{- include "spark-sweeper.deleteRules" . | nindent 2 }}
  {{- end }}
---
{{ include "spark-sweeper.binding" $role }}

{{- range $namespace := without (concat $reads $deletes | uniq) "*" }}
{{- $role := dict "root" $ "kind" "Role" "name" $name "namespace" $namespace }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
{{ include "spark-sweeper.metadata" $role }}
rules:
  {{- if has $namespace $reads }}
  {{- include "spark-sweeper.readRules" (dict "root" $ "clusterScoped" false) | trim | nindent 2 }}
  {{- end }}
  {{- if has $namespace $deletes }}
  {{- include "spark-sweeper.deleteRules" $ | nindent 2 }}
  {{- end }}
---
{{ include "spark-sweeper.binding" $role }}
{{- end }}

{{- $role = dict "root" . "kind" "Role" "name" (printf "%s-lease" (include "spark-sweeper.fullname" .)) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
{{ include "spark-sweeper.metadata" $role }}
rules:
  # The Lease elects the leader and carries the pause, so even one replica uses it.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [{{ include "spark-sweeper.fullname" . | quote }}]
    verbs: [get, update]
  # The daemon creates it, so that no GitOps sync reverts a pause. RBAC cannot limit `create` by name.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
---
{{ include "spark-sweeper.binding" $role }}
{{- end }}
