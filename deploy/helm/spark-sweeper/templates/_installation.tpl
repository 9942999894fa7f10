{{/*
The annotations by which a command finds this installation. They go on objects that take cluster-wide rights
to make. The namespaces are for a caller who may not read the ConfigMap.
*/}}
{{- define "spark-sweeper.installation" -}}
spark-sweeper/installation: {{ printf "%s/%s" .Release.Namespace (include "spark-sweeper.fullname" .) | quote }}
spark-sweeper/namespaces: {{ toJson .Values.config.namespaces | quote }}
{{- end -}}

{{- define "spark-sweeper.findRule" -}}
# A command finds each installation by its ClusterRole. RBAC cannot limit `list` by label.
- apiGroups: [rbac.authorization.k8s.io]
  resources: [clusterroles]
  verbs: [list]
{{- end -}}
