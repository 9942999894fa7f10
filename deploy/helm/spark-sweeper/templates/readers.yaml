{{- if and .Values.rbac.create .Values.rbac.readerGroups }}
{{- $fullname := include "spark-sweeper.fullname" . }}
{{- $role := dict "root" . "name" (printf "%s-readers" $fullname) }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
{{ include "spark-sweeper.metadata" $role }}
rules:
  # The configuration, so that a command can judge as the daemon does.
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [{{ quote $fullname }}]
    verbs: [get]
  # The pause, the budget and the breaker.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [{{ quote $fullname }}]
    verbs: [get]
{{- $clusterRole := dict "root" . "name" (printf "%s:readers" (include "spark-sweeper.uniqueName" .)) "namespace" false }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
{{ include "spark-sweeper.metadata" (dict "root" . "name" $clusterRole.name "namespace" false "annotations" (include "spark-sweeper.installation" . | fromYaml)) }}
rules:
  {{- include "spark-sweeper.findRule" . | nindent 2 }}
{{- range $kind, $bound := dict "Role" $role "ClusterRole" $clusterRole }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
{{ include "spark-sweeper.metadata" $bound }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ $kind }}
  name: {{ quote $bound.name }}
subjects:
  {{- range $.Values.rbac.readerGroups }}
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: {{ quote . }}
  {{- end }}
{{- end }}
{{- end }}
