{{- /* Flags can change the policy too. A reader may not see the Deployment, whose environment can hold credentials. */}}
{{- $annotations := dict }}
{{- with .Values.extraArgs }}
{{- $annotations = dict "spark-sweeper/args" (prepend (toStrings .) "run" | toJson) }}
{{- end -}}
apiVersion: v1
kind: ConfigMap
{{ include "spark-sweeper.metadata" (dict "root" . "annotations" $annotations) }}
data:
  config.yaml: |
    {{- include "spark-sweeper.config" . | nindent 4 }}
