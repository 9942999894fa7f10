{{/*
What the configuration lets the sweeper reach. A scope is a JSON list of namespaces, in
which "*" stands for all of them.
*/}}

{{/* The scope of a list of names and globs. RBAC knows no globs, so one glob means all. */}}
{{- define "spark-sweeper.scopeOf" -}}
{{- if or (empty .) (regexMatch "[*?]" (join "," .)) -}}
["*"]
{{- else -}}
{{- uniq . | toJson -}}
{{- end -}}
{{- end -}}

{{- define "spark-sweeper.readScope" -}}
{{- include "spark-sweeper.scopeOf" .Values.config.namespaces.include -}}
{{- end -}}

{{/* Where the mode or an override enforces, within enforceNamespaces and namespaces. */}}
{{- define "spark-sweeper.deleteScope" -}}
{{- $config := .Values.config -}}
{{- $scope := ternary (list "*") (list) (eq $config.mode "enforce") -}}
{{- range $config.overrides -}}
  {{- if eq (.mode | default "") "enforce" -}}
    {{- $scope = concat $scope (include "spark-sweeper.scopeOf" (.match).namespaces | fromJsonArray) -}}
  {{- end -}}
{{- end -}}
{{- range list $config.enforceNamespaces $config.namespaces.include -}}
  {{- $cap := include "spark-sweeper.scopeOf" . | fromJsonArray -}}
  {{- if has "*" $scope -}}
    {{- $scope = $cap -}}
  {{- else if not (has "*" $cap) -}}
    {{- range $scope -}}
      {{- if not (has . $cap) }}{{ $scope = without $scope . }}{{ end -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- if not (has "*" $scope) -}}
  {{- range $config.namespaces.exclude }}{{ $scope = without $scope . }}{{ end -}}
{{- end -}}
{{- uniq $scope | toJson -}}
{{- end -}}

{{/* The built-in launchers, then the configured ones. */}}
{{- define "spark-sweeper.launchers" -}}
{{- $builtIn := list
  (dict "group" "sparkoperator.k8s.io" "kind" "SparkApplication" "nameLabel" "sparkoperator.k8s.io/app-name")
  (dict "group" "spark.apache.org" "kind" "SparkApplication" "nameLabel" "spark.operator/spark-app-name") -}}
{{- concat $builtIn (.Values.config.launchers | default list) | toJson -}}
{{- end -}}

{{/* A launcher's resource name: its `plural`, else the usual plural of its kind. */}}
{{- define "spark-sweeper.plural" -}}
{{- $stem := regexReplaceAll "([^aeiou])y$" (regexReplaceAll "(s|x|ch|sh)$" (lower .kind) "${1}e") "${1}ie" -}}
{{- .plural | default (printf "%ss" $stem) -}}
{{- end -}}
