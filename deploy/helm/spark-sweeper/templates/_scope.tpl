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

{{/*
The lists of namespaces that have no entries, as when all are commented out. That enforces nowhere.
Helm drops a key that is null. Every chart has had a default for these two, so a missing one was null.
*/}}
{{- define "spark-sweeper.nullLists" -}}
{{- $keys := list -}}
{{- if not (kindIs "slice" .Values.config.enforceNamespaces) }}{{ $keys = append $keys "enforceNamespaces" }}{{ end -}}
{{- if not (kindIs "slice" .Values.config.namespaces.include) }}{{ $keys = append $keys "namespaces.include" }}{{ end -}}
{{- toJson $keys -}}
{{- end -}}

{{/* The configuration file, with those nulls put back, since to the binary a missing key means all. */}}
{{- define "spark-sweeper.config" -}}
{{- $config := deepCopy .Values.config -}}
{{- $nulls := include "spark-sweeper.nullLists" . | fromJsonArray -}}
{{- if has "enforceNamespaces" $nulls }}{{ $_ := set $config "enforceNamespaces" nil }}{{ end -}}
{{- if has "namespaces.include" $nulls }}{{ $_ := set $config.namespaces "include" nil }}{{ end -}}
{{- toYaml $config -}}
{{- end -}}

{{- define "spark-sweeper.readScope" -}}
{{- include "spark-sweeper.scopeOf" .Values.config.namespaces.include -}}
{{- end -}}

{{/* Where the mode or an override enforces, within enforceNamespaces and namespaces. A test holds `check` to the same answer. */}}
{{- define "spark-sweeper.deleteScope" -}}
{{- $config := .Values.config -}}
{{- $scope := ternary (list "*") (list) (eq $config.mode "enforce") -}}
{{- range $config.overrides -}}
  {{- if eq (.mode | default "") "enforce" -}}
    {{- $scope = concat $scope (include "spark-sweeper.scopeOf" (.match).namespaces | fromJsonArray) -}}
  {{- end -}}
{{- end -}}
{{- range list $config.enforceNamespaces $config.namespaces.include -}}
  {{- if has "*" $scope }}{{ $scope = include "spark-sweeper.scopeOf" . | fromJsonArray }}{{ end -}}
{{- end -}}
{{- $allowed := include "spark-sweeper.regexOf" ($config.enforceNamespaces | default (list "*")) -}}
{{- $included := include "spark-sweeper.regexOf" ($config.namespaces.include | default (list "*")) -}}
{{- $excluded := include "spark-sweeper.regexOf" $config.namespaces.exclude -}}
{{- range without $scope "*" -}}
  {{- if or (not (regexMatch $allowed .)) (not (regexMatch $included .)) (regexMatch $excluded .) -}}
    {{- $scope = without $scope . -}}
  {{- end -}}
{{- end -}}
{{- if include "spark-sweeper.nullLists" . | fromJsonArray }}{{ $scope = list }}{{ end -}}
{{- uniq $scope | toJson -}}
{{- end -}}

{{/* A regular expression that matches what any of these names and globs does. */}}
{{- define "spark-sweeper.regexOf" -}}
^({{ join "|" . | replace "?" "." | replace "*" ".*" }})$
{{- end -}}
