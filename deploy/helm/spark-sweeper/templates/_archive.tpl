{{/* The directory of a file:// archive, where its volume is mounted. Empty for a bucket, and without an archive. */}}
{{- define "spark-sweeper.archiveDirectory" -}}
{{- $url := (.Values.config.archive).url | default "" -}}
{{- if hasPrefix "file://" $url }}{{ (urlParse $url).path | clean }}{{ end -}}
{{- end -}}

{{/* `archiveVolume` as JSON. An upgrade that reuses older values has none of its keys. */}}
{{- define "spark-sweeper.archiveVolume" -}}
{{- $defaults := dict "size" "10Gi" "accessMode" "ReadWriteOnce" "fsGroup" 65532 -}}
{{- mergeOverwrite $defaults (.Values.archiveVolume | default dict) | toJson -}}
{{- end -}}
