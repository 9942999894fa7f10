{{- if and .Values.admissionPolicy.enabled (include "spark-sweeper.deleteScope" . | fromJsonArray) }}
{{- $metadata := dict "root" . "name" (include "spark-sweeper.uniqueName" .) "namespace" false }}
{{- $launcherKinds := list }}
{{- $launcherLabels := list }}
{{- $launcherRows := dict }}
{{- $deletableGroups := list }}
{{- $deletablePlurals := list }}
{{- range include "spark-sweeper.kinds" . | fromJsonArray }}
  {{- if .launcher }}
    {{- $launcherKinds = append $launcherKinds (printf "%s.%s" .kind .group) }}
    {{- /* A configured row replaces an earlier one of its group and kind. */}}
    {{- $_ := set $launcherRows (last $launcherKinds) . }}
    {{- $launcherLabels = append $launcherLabels .nameLabel | compact }}
  {{- end }}
  {{- if .listedAs }}
    {{- $deletableGroups = append $deletableGroups .group | uniq }}
    {{- $deletablePlurals = append $deletablePlurals .plural | uniq }}
  {{- end }}
{{- end }}
{{- /* Only the lists above come from the code. The checks below are written apart from it, so that one fault cannot be in both. */}}
{{- $suspects := list }}
{{- range prepend (.Values.config.overrides | default list) .Values.config }}
  {{- $suspects = concat $suspects (keys (.deleteSuspects | default dict)) }}
{{- end }}
# RBAC cannot limit a delete to Spark's objects, so this admission policy does, for the sweeper's
# service account alone. It sees one object, without its owners and without a clock.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
{{ include "spark-sweeper.metadata" $metadata }}
spec:
  failurePolicy: Fail
  matchConditions:
    - name: sent-by-the-sweeper
      expression: request.userInfo.username == 'system:serviceaccount:{{ .Release.Namespace }}:{{ include "spark-sweeper.serviceAccountName" . }}'
  matchConstraints:
    resourceRules:
      - operations: [DELETE]
        apiGroups: {{ toJson $deletableGroups }}
        apiVersions: ["*"]
        resources: {{ toJson $deletablePlurals }}
      - operations: [UPDATE]
        apiGroups: [""]
        apiVersions: ["*"]
        resources: [pods]
  validations:
    - message: spark-sweeper may not touch what is not Spark's
      reason: Forbidden
      expression: |-
        variables.kind == 'Pod' ? variables.sparkPod || variables.sparkPlaceholder :
        variables.launcher || variables.hasAppLabel || variables.sparkService || variables.sparkIngress || variables.sparkConfig || variables.sparkGroup
    - message: spark-sweeper may not touch what another controller owns
      reason: Forbidden
      expression: variables.owners.all(owner, owner.startsWith('Pod.') || owner in variables.launcherKinds)
    - message: spark-sweeper may not touch what is pinned with spark-sweeper/keep
      reason: Forbidden
      expression: variables.marks.all(marks, marks[?'spark-sweeper/keep'].orValue('') != 'true')
    - message: spark-sweeper may not touch an unfinished driver, unless deleteSuspects allows it
      reason: Forbidden
      expression: |-
        !variables.driver || variables.finished
        {{- if has "driver-exited" $suspects }}
        || variables.old.?status.?containerStatuses.orValue([]).exists(c, c.?state.?terminated.hasValue())
        {{- end }}
        {{- if or (has "submission-abandoned" $suspects) (has "driver-cannot-start" $suspects) }}
        || variables.phase == 'Pending'
        {{- end }}
        {{- if or (has "launcher-finished" $suspects) (has "launcher-gone" $suspects) }}
        || variables.namesLauncher
        {{- end }}
    - message: spark-sweeper may delete a launcher only if kinds has launchers, and its state is final
      reason: Forbidden
      expression: |-
        !variables.launcher
        {{- if has "launchers" .Values.config.kinds }}
        {{- range $name, $row := $launcherRows }}
        || (variables.kindAndGroup == {{ toJson $name }}
          {{- with $row.versions }} && request.kind.version in {{ toJson . }}{{ end }}
          && string(variables.old{{ range splitList "." $row.state | compact }}[?{{ toJson . }}]{{ end }}.orValue('')) in {{ toJson $row.final }})
        {{- end }}
        {{- end }}
    - message: spark-sweeper may not delete a launcher that has an owner, a time-to-live, or the mark of a tool that would create it again
      reason: Forbidden
      expression: |-
        !variables.launcher || (size(variables.owners) == 0 && !variables.expires && !variables.marked && !variables.applied)
    - message: spark-sweeper may change a pod only by setting kueue.x-k8s.io/retriable-in-group=false on a finished driver, and then by counting up spark-sweeper/nudge
      reason: Forbidden
      expression: |-
        request.operation == 'DELETE' || (
          variables.driver && variables.finished && variables.sameSpec
          && variables.new.metadata.?labels == variables.old.metadata.?labels
          && variables.new.metadata.?finalizers == variables.old.metadata.?finalizers
          && variables.new.metadata.?ownerReferences == variables.old.metadata.?ownerReferences
          && variables.new.metadata.?generateName == variables.old.metadata.?generateName
          && variables.annotations.all(key, key in variables.newAnnotations)
          && variables.newAnnotations.all(key, key == 'kueue.x-k8s.io/retriable-in-group'
            ? variables.newAnnotations[key] == 'false'
            : (key in variables.annotations && variables.newAnnotations[key] == variables.annotations[key])
              || (key == 'spark-sweeper/nudge' && variables.nextNudge)))
  variables:
    # From the configuration.
    - name: appLabels
      expression: {{ toJson .Values.config.appLabels | squote }}
    - name: launcherKinds
      expression: {{ toJson $launcherKinds | squote }}
    - name: launcherLabels
      expression: {{ toJson $launcherLabels | squote }}
    # The object, with what it lacks made empty.
    - {name: old, expression: dyn(oldObject)}
    - {name: new, expression: dyn(object)}
    - {name: kind, expression: request.kind.kind}
    - {name: kindAndGroup, expression: "request.kind.kind + '.' + request.kind.group"}
    - {name: name, expression: variables.old.metadata.name}
    - {name: labels, expression: "variables.old.metadata.?labels.orValue({})"}
    - {name: annotations, expression: "variables.old.metadata.?annotations.orValue({})"}
    - {name: marks, expression: "[variables.labels, variables.annotations]"}
    - {name: newAnnotations, expression: "variables.new.metadata.?annotations.orValue({})"}
    - {name: selector, expression: "variables.old.?spec.?selector.orValue({})"}
    - {name: phase, expression: "variables.old.?status.?phase.orValue('')"}
    - name: owners
      expression: variables.old.metadata.?ownerReferences.orValue([]).map(o, o.kind + '.' + o.apiVersion.split('/')[0])
    # What it is.
    - name: hasAppLabel
      expression: variables.appLabels.exists(key, key in variables.labels)
    - name: ownedByPod
      expression: variables.owners.exists(owner, owner.startsWith('Pod.'))
    - name: ownedByLauncher
      expression: variables.owners.exists(owner, owner in variables.launcherKinds)
    - name: kubeflowOwners
      expression: |-
        variables.old.metadata.?ownerReferences.orValue([])
          .filter(o, o.kind == 'SparkApplication' && o.apiVersion.startsWith('sparkoperator.k8s.io/')).map(o, o.name)
    - name: namesLauncher
      expression: variables.ownedByLauncher || variables.launcherLabels.exists(key, key in variables.labels)
    - name: finished
      expression: variables.phase in ['Succeeded', 'Failed']
    # YuniKorn's placeholders can wear a driver's labels.
    - name: placeholder
      expression: |-
        [variables.annotations[?'internal.yunikorn.apache.org/placeholder'],
         variables.annotations[?'yunikorn.apache.org/placeholder'],
         variables.labels[?'placeholder']].exists(mark, mark.orValue('') == 'true')
    - name: driver
      expression: variables.kind == 'Pod' && !variables.placeholder && variables.labels[?'spark-role'].orValue('') == 'driver'
    - name: nextNudge
      expression: |-
        variables.annotations[?'kueue.x-k8s.io/retriable-in-group'].orValue('') == 'false'
        && variables.newAnnotations['spark-sweeper/nudge'] in ['1', '2', '3', '4', '5']
        && variables.annotations[?'spark-sweeper/nudge'].orValue('0') == string(int(variables.newAnnotations['spark-sweeper/nudge']) - 1)
    # On any update, the API server itself adds two tolerations to a pod that lacks them.
    - name: sameSpec
      expression: |-
        variables.old.spec.all(field, field in variables.new.spec)
        && variables.new.spec.all(field, field == 'tolerations' || variables.new.spec[?field] == variables.old.spec[?field])
        && variables.new.spec.?tolerations.orValue([]).all(t, t in variables.old.spec.?tolerations.orValue([])
          || t.?key.orValue('') in ['node.kubernetes.io/not-ready', 'node.kubernetes.io/unreachable'])
    # A launcher that is created again runs its job again.
    - name: launcher
      expression: variables.kindAndGroup in variables.launcherKinds
    - name: expires
      expression: |-
        variables.old.?spec.?timeToLiveSeconds.hasValue()
        || variables.old.?spec.?applicationTolerations.?ttlAfterStopMillis.orValue(-1) >= 0
    - name: marked
      expression: |-
        ['meta.helm.sh/release-name', 'argocd.argoproj.io/tracking-id', 'kustomize.toolkit.fluxcd.io/name',
         'kueue.x-k8s.io/multikueue-origin'].exists(key, variables.marks.exists(marks, key in marks))
        || ['app.kubernetes.io/instance', 'app.kubernetes.io/managed-by', 'argocd.argoproj.io/instance'].exists(key, key in variables.labels)
        || 'kubectl.kubernetes.io/last-applied-configuration' in variables.annotations
    - name: applied
      expression: |-
        variables.old.metadata.?managedFields.orValue([]).exists(entry,
          entry.?operation.orValue('') == 'Apply' && entry.?subresource.orValue('') != 'status'
          && entry.?fieldsV1.orValue({}).map(field, field) != ['f:status'])
    # The ways of being Spark's.
    - name: sparkPod
      expression: variables.hasAppLabel && variables.labels[?'spark-role'].orValue('') in ['driver', 'executor']
    - name: sparkPlaceholder
      expression: |-
        variables.placeholder && (variables.hasAppLabel || variables.ownedByPod ||
          ['yunikorn.apache.org/app-id', 'applicationId', 'spark-app-selector'].exists(key,
            variables.marks.exists(marks, marks[?key].orValue('').matches('^spark-[0-9a-f]{32}$'))))
    - name: sparkService
      expression: |-
        variables.kind == 'Service' && (
          (variables.name.matches('-([0-9a-f]{16}|[0-9]{13})-driver-svc$')
            && variables.selector[?'spark-role'].orValue('') == 'driver'
            && variables.appLabels.exists(key, key in variables.selector))
          || (variables.namesLauncher
            && variables.marks.exists(marks, 'sparkoperator.k8s.io/created-by-spark-operator' in marks))
          || (variables.name.matches('(-ui-svc|-driver-[0-9]+)$')
            && variables.selector[?'spark-role'].orValue('') == 'driver'
            && variables.selector[?'sparkoperator.k8s.io/app-name'].orValue('') in variables.kubeflowOwners))
    - name: sparkIngress
      expression: variables.kind == 'Ingress' && variables.name.matches('(-ui-ingress|-ing-[0-9]+)$') && size(variables.kubeflowOwners) > 0
    - name: sparkConfig
      expression: |-
        variables.kind in ['ConfigMap', 'Secret'] && (
          variables.name.matches('^spark-drv-[0-9a-f]{16}-conf-map$')
          || (variables.ownedByPod && variables.name.matches('-([0-9a-f]{16}|[0-9]{13})-(conf-map|driver-conf-map|driver-podspec-conf-map|hadoop-config|krb5-file|kerberos-keytab|delegation-tokens|kubernetes-credentials)$')))
    - name: sparkGroup
      expression: |-
        (variables.kind in ['PodGroup', 'Workload'] && (variables.ownedByPod || variables.ownedByLauncher))
        || (variables.kind == 'PodGroup' && variables.name.matches('^spark-[0-9a-f]{32}-podgroup$'))
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
{{ include "spark-sweeper.metadata" $metadata }}
spec:
  policyName: {{ $metadata.name | quote }}
  validationActions: [Deny]
{{- end }}
