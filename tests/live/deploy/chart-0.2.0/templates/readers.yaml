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
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
{{ include "spark-sweeper.metadata" $role }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ quote $role.name }}
subjects:
  {{- range .Values.rbac.readerGroups }}
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: {{ quote . }}
  {{- end }}
{{- end }}
