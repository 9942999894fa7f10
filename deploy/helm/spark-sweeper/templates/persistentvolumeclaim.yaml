{{- $volume := include "spark-sweeper.archiveVolume" . | fromJson }}
{{- if and (include "spark-sweeper.archiveDirectory" .) (not $volume.existingClaim) }}
{{- if and (gt (int .Values.replicaCount) 1) (ne $volume.accessMode "ReadWriteMany") }}
{{- fail "several replicas share the archive's volume: set archiveVolume.accessMode to ReadWriteMany, or use a bucket" }}
{{- end }}
{{- $name := printf "%s-archive" (include "spark-sweeper.fullname" .) }}
apiVersion: v1
kind: PersistentVolumeClaim
{{ include "spark-sweeper.metadata" (dict "root" . "name" $name "annotations" (dict "helm.sh/resource-policy" "keep")) }}
spec:
  accessModes: [{{ $volume.accessMode }}]
  {{- with $volume.storageClassName }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests:
      storage: {{ quote $volume.size }}
{{- end }}
