{{/* The directory of a file:// archive, where its volume is mounted. Empty for a bucket, and without an archive. */}}
{{- define "spark-sweeper.archiveDirectory" -}}
{{- $url := (.Values.config.archive).url | default "" -}}
{{- if hasPrefix "file://" $url }}{{ (urlParse $url).path | clean }}{{ end -}}
{{- end -}}
