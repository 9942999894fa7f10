{{- if .Values.serviceAccount.create }}
apiVersion: v1
kind: ServiceAccount
{{ include "spark-sweeper.metadata" (dict "root" . "name" (include "spark-sweeper.serviceAccountName" .) "annotations" .Values.serviceAccount.annotations) }}
{{- end }}
