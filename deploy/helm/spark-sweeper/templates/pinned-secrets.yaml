{{- if and .Values.admissionPolicy.enabled (include "spark-sweeper.deleteScope" . | fromJsonArray) }}
{{- $name := printf "%s.pinned-secrets" (include "spark-sweeper.uniqueName" .) }}
{{- /* A command that finds no ClusterRole looks at the admission policies, and must not take this one for another installation. */}}
{{- $metadata := dict "root" . "name" $name "namespace" false "annotations" (include "spark-sweeper.installation" . | fromYaml) }}
# The sweeper has no right to read Secrets, so it cannot see a pin on one that a driver owns. This keeps Kubernetes'
# garbage collector from taking such a Secret along. People, and the deletion of a namespace, can still remove it.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
{{ include "spark-sweeper.metadata" $metadata }}
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - operations: [DELETE]
        apiGroups: [""]
        apiVersions: ["*"]
        resources: [secrets]
  matchConditions:
    - name: sent-by-the-garbage-collector
      expression: request.userInfo.username in ['system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager']
    # An operator copies a pinned app's labels to its Secrets, `spark-role` among them. Those must go when a person deletes the app.
    - name: pinned
      expression: |-
        oldObject.metadata.?annotations[?'spark-sweeper/keep'].orValue('false') != 'false'
        || oldObject.metadata.?labels[?'spark-sweeper/keep'].orValue('false') != 'false' && !('spark-role' in oldObject.metadata.labels)
  validations:
    - message: this Secret is pinned with spark-sweeper/keep, so it does not go with its owner
      reason: Forbidden
      expression: namespaceObject.status.phase == 'Terminating'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
{{ include "spark-sweeper.metadata" $metadata }}
spec:
  policyName: {{ $name | quote }}
  validationActions: [Deny]
{{- end }}
