{{/* Every kind that the sweeper can read, as a JSON list: files/kinds.yaml, then the configured launchers. */}}
{{- define "spark-sweeper.kinds" -}}
{{- $kinds := .Files.Get "files/kinds.yaml" | fromYamlArray -}}
{{- /* A configured launcher is read and deleted on the same terms as a built-in one. */ -}}
{{- $terms := dict -}}
{{- range $kinds }}{{ if .launcher }}{{ $terms = omit . "kind" "group" "plural" "nameLabel" "state" "final" "versions" }}{{ end }}{{ end -}}
{{- range .Values.config.launchers -}}
  {{- $names := dict "kind" .kind "group" .group "plural" (include "spark-sweeper.plural" .) "nameLabel" (.nameLabel | default "") -}}
  {{- $kinds = append $kinds (merge $names (pick . "state" "final" "versions") $terms) -}}
{{- end -}}
{{- toJson $kinds -}}
{{- end -}}

{{/* A launcher's resource name: its `plural`, else the usual plural of its kind. A test holds the binary to the same rule. */}}
{{- define "spark-sweeper.plural" -}}
{{- $stem := regexReplaceAll "([^aeiou])y$" (regexReplaceAll "(s|x|ch|sh)$" (lower .kind) "${1}e") "${1}ie" -}}
{{- .plural | default (printf "%ss" $stem) -}}
{{- end -}}
