{{- $volume := .Values.archiveVolume }}
{{- if and (include "spark-sweeper.archiveDirectory" .) (not $volume.existingClaim) }}
{{- $name := printf "%s-archive" (include "spark-sweeper.fullname" .) }}
{{- $advice := "use a bucket, or make a new claim that they can share, copy the archive there, and name it in archiveVolume.existingClaim" }}
{{- if and (gt (int .Values.replicaCount) 1) (ne $volume.accessMode "ReadWriteMany") }}
{{- fail (printf "several replicas cannot share the archive's claim: %s" $advice) }}
{{- end }}
{{- /* The server would refuse the change only after the rest of the upgrade has been applied. */}}
{{- with (lookup "v1" "PersistentVolumeClaim" .Release.Namespace $name).spec }}
{{- if not (has $volume.accessMode .accessModes) }}
{{- fail (printf "the claim %s is %s, and a claim's access mode cannot be changed. For several replicas, %s" $name (join ", " .accessModes) $advice) }}
{{- end }}
{{- end }}
{{- /* Helm keeps it at an uninstall, and Argo CD when it prunes. */}}
{{- $kept := dict "helm.sh/resource-policy" "keep" "argocd.argoproj.io/sync-options" "Prune=false" }}
apiVersion: v1
kind: PersistentVolumeClaim
{{ include "spark-sweeper.metadata" (dict "root" . "name" $name "annotations" $kept) }}
spec:
  accessModes: [{{ $volume.accessMode }}]
  {{- with $volume.storageClassName }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests:
      storage: {{ quote $volume.size }}
{{- end }}
