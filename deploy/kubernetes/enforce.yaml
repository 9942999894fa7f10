# Generated from deploy/helm/spark-sweeper by scripts/generate-deploy. Do not edit.
# DELETES Spark's leftovers in every namespace. Needs Kubernetes 1.30 or later.
# See docs/install.md, which also says how to set the image.
apiVersion: v1
kind: Namespace
metadata:
  name: spark-sweeper
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
# RBAC cannot limit a delete to Spark's objects, so this admission policy does, for the sweeper's
# service account alone. It sees one object, without its owners and without a clock.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: "spark-sweeper"
  labels:
    app.kubernetes.io/instance: spark-sweeper
    app.kubernetes.io/name: spark-sweeper
    app.kubernetes.io/version: 0.3.0
spec:
  failurePolicy: Fail
  matchConditions:
    - name: sent-by-the-sweeper
      expression: request.userInfo.username == 'system:serviceaccount:spark-sweeper:spark-sweeper'
  matchConstraints:
    resourceRules:
      - operations: [DELETE]
        apiGroups: ["","networking.k8s.io","scheduling.volcano.sh","scheduling.x-k8s.io","kueue.x-k8s.io","spark.apache.org","sparkoperator.k8s.io"]
        apiVersions: ["*"]
        resources: ["pods","services","configmaps","secrets","persistentvolumeclaims","networkpolicies","ingresses","podgroups","workloads","sparkapplications"]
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
    - message: spark-sweeper may delete a launcher only if kinds has launchers, and its state is final
      reason: Forbidden
      expression: |-
        !variables.launcher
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
      expression: '["spark-app-selector"]'
    - name: launcherKinds
      expression: '["SparkApplication.spark.apache.org","SparkApplication.sparkoperator.k8s.io"]'
    - name: launcherLabels
      expression: '["spark.operator/spark-app-name","sparkoperator.k8s.io/app-name"]'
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
metadata:
  name: "spark-sweeper"
  labels:
    app.kubernetes.io/instance: spark-sweeper
    app.kubernetes.io/name: spark-sweeper
    app.kubernetes.io/version: 0.3.0
spec:
  policyName: "spark-sweeper"
  validationActions: [Deny]
---
# The sweeper has no right to read Secrets, so it cannot see a pin on one that a driver owns. This keeps Kubernetes'
# garbage collector from taking such a Secret along. People, and the deletion of a namespace, can still remove it.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: "spark-sweeper.pinned-secrets"
  labels:
    app.kubernetes.io/instance: spark-sweeper
    app.kubernetes.io/name: spark-sweeper
    app.kubernetes.io/version: 0.3.0
  annotations:
    spark-sweeper/installation: spark-sweeper/spark-sweeper
    spark-sweeper/namespaces: '{"exclude":[],"include":[]}'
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
metadata:
  name: "spark-sweeper.pinned-secrets"
  labels:
    app.kubernetes.io/instance: spark-sweeper
    app.kubernetes.io/name: spark-sweeper
    app.kubernetes.io/version: 0.3.0
  annotations:
    spark-sweeper/installation: spark-sweeper/spark-sweeper
    spark-sweeper/namespaces: '{"exclude":[],"include":[]}'
spec:
  policyName: "spark-sweeper.pinned-secrets"
  validationActions: [Deny]
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: "spark-sweeper"
  namespace: "spark-sweeper"
  labels:
    app.kubernetes.io/instance: spark-sweeper
    app.kubernetes.io/name: spark-sweeper
    app.kubernetes.io/version: 0.3.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: "spark-sweeper"
  labels:
    app.kubernetes.io/instance: spark-sweeper
    app.kubernetes.io/name: spark-sweeper
    app.kubernetes.io/version: 0.3.0
  annotations:
    spark-sweeper/installation: spark-sweeper/spark-sweeper
    spark-sweeper/namespaces: '{"exclude":[],"include":[]}'
rules:
  # A command finds each installation by its ClusterRole. RBAC cannot limit `list` by label.
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles]
    verbs: [list]
  # A Namespace can opt out with an annotation, and overrides can match its labels.
  - apiGroups: [""]
    resources: ["namespaces"]
    verbs: [get, list, watch]
  # A queue's capacity. Without this right it is unknown.
  - apiGroups: ["kueue.x-k8s.io"]
    resources: ["clusterqueues"]
    verbs: [get, list, watch]
  # A queue's capacity. Without this right it is unknown.
  - apiGroups: ["kueue.x-k8s.io"]
    resources: ["cohorts"]
    verbs: [get, list, watch]
  # A queue's capacity. Without this right it is unknown.
  - apiGroups: ["scheduling.volcano.sh"]
    resources: ["queues"]
    verbs: [get, list, watch]
  # Pods say which apps are alive and what they use.
  - apiGroups: [""]
    resources: ["pods"]
    verbs: [get, list, watch]
  # Services leak.
  - apiGroups: [""]
    resources: ["services"]
    verbs: [get, list, watch]
  # ConfigMaps leak.
  - apiGroups: [""]
    resources: ["configmaps"]
    verbs: [get, list, watch]
  # PVCs show what a pod's delete would take along.
  - apiGroups: [""]
    resources: ["persistentvolumeclaims"]
    verbs: [get, list, watch]
  # Spark can create a NetworkPolicy for an app.
  - apiGroups: ["networking.k8s.io"]
    resources: ["networkpolicies"]
    verbs: [get, list, watch]
  # A Service stays while an Ingress routes to it. Without this right, Kubeflow's Services all stay.
  - apiGroups: ["networking.k8s.io"]
    resources: ["ingresses"]
    verbs: [get, list, watch]
  # A scheduler's gangs, which can hold queue quota.
  - apiGroups: ["scheduling.volcano.sh"]
    resources: ["podgroups"]
    verbs: [get, list, watch]
  # A scheduler's gangs, which can hold queue quota.
  - apiGroups: ["scheduling.x-k8s.io"]
    resources: ["podgroups"]
    verbs: [get, list, watch]
  # Kueue's Workloads hold queue quota.
  - apiGroups: ["kueue.x-k8s.io"]
    resources: ["workloads"]
    verbs: [get, list, watch]
  # While an operator's resource may still run or retry, its objects are kept.
  - apiGroups: ["spark.apache.org"]
    resources: ["sparkapplications"]
    verbs: [get, list, watch]
  # While an operator's resource may still run or retry, its objects are kept.
  - apiGroups: ["sparkoperator.k8s.io"]
    resources: ["sparkapplications"]
    verbs: [get, list, watch]
  # While an operator's resource may still run or retry, its objects are kept.
  - apiGroups: ["sparkoperator.k8s.io"]
    resources: ["sparkconnects"]
    verbs: [get, list, watch]
  # A LocalQueue says which ClusterQueue a Workload waits in.
  - apiGroups: ["kueue.x-k8s.io"]
    resources: ["localqueues"]
    verbs: [get, list, watch]
  # A ResourceQuota can stop jobs. Without this right it is not shown.
  - apiGroups: [""]
    resources: ["resourcequotas"]
    verbs: [get, list, watch]
  # Events tell an app's owner that it was swept, or that it is a suspect.
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
  # Executors and placeholders that outlive their driver, and finished pods past their retention.
  - apiGroups: [""]
    resources: ["pods"]
    verbs: [delete]
  # The driver and UI Services of ended apps.
  - apiGroups: [""]
    resources: ["services"]
    verbs: [delete]
  # The ConfigMaps that Spark made for ended apps.
  - apiGroups: [""]
    resources: ["configmaps"]
    verbs: [delete]
  # The NetworkPolicies of ended apps.
  - apiGroups: ["networking.k8s.io"]
    resources: ["networkpolicies"]
    verbs: [delete]
  # The gangs of ended apps, which frees the quota that they hold.
  - apiGroups: ["scheduling.volcano.sh"]
    resources: ["podgroups"]
    verbs: [delete]
  # The gangs of ended apps, which frees the quota that they hold.
  - apiGroups: ["scheduling.x-k8s.io"]
    resources: ["podgroups"]
    verbs: [delete]
  # The Workloads of ended apps, which frees Kueue's quota.
  - apiGroups: ["kueue.x-k8s.io"]
    resources: ["workloads"]
    verbs: [delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: "spark-sweeper"
  labels:
    app.kubernetes.io/instance: spark-sweeper
    app.kubernetes.io/name: spark-sweeper
    app.kubernetes.io/version: 0.3.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: "spark-sweeper"
subjects:
  - kind: ServiceAccount
    name: "spark-sweeper"
    namespace: "spark-sweeper"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: "spark-sweeper-lease"
  namespace: "spark-sweeper"
  labels:
    app.kubernetes.io/instance: spark-sweeper
    app.kubernetes.io/name: spark-sweeper
    app.kubernetes.io/version: 0.3.0
rules:
  # The Lease elects the leader and carries the pause, so even one replica uses it.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: ["spark-sweeper"]
    verbs: [get, update]
  # The daemon creates it, so that no GitOps sync reverts a pause. RBAC cannot limit `create` by name.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  # Its own configuration, for a command that has this account and not the mounted file.
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: ["spark-sweeper"]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: "spark-sweeper-lease"
  namespace: "spark-sweeper"
  labels:
    app.kubernetes.io/instance: spark-sweeper
    app.kubernetes.io/name: spark-sweeper
    app.kubernetes.io/version: 0.3.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: "spark-sweeper-lease"
subjects:
  - kind: ServiceAccount
    name: "spark-sweeper"
    namespace: "spark-sweeper"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: "spark-sweeper"
  namespace: "spark-sweeper"
  labels:
    app.kubernetes.io/instance: spark-sweeper
    app.kubernetes.io/name: spark-sweeper
    app.kubernetes.io/version: 0.3.0
data:
  config.yaml: |
    appLabels:
    - spark-app-selector
    deleteSuspects: {}
    enforceNamespaces: []
    kinds:
    - pods
    - services
    - configmaps
    - podgroups
    - workloads
    - networkpolicies
    launchers: []
    mode: enforce
    namespaces:
      exclude: []
      include: []
    overrides: []
    releaseKueueGroups: false
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: "spark-sweeper"
  namespace: "spark-sweeper"
  labels:
    app.kubernetes.io/instance: spark-sweeper
    app.kubernetes.io/name: spark-sweeper
    app.kubernetes.io/version: 0.3.0
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: "spark-sweeper"
      app.kubernetes.io/instance: "spark-sweeper"
  template:
    metadata:
      labels:
        app.kubernetes.io/instance: spark-sweeper
        app.kubernetes.io/name: spark-sweeper
        app.kubernetes.io/version: 0.3.0
      annotations:
        # The daemon reads its configuration once, so a change must replace the pods.
        checksum/config: "60f9cdb01be46b594e90b18d67b9bc577e3181600721cb6b3cd05a3ce8c8f5c9"
    spec:
      serviceAccountName: "spark-sweeper"
      automountServiceAccountToken: true
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: spark-sweeper
          image: "spark-sweeper:0.3.0"
          imagePullPolicy: IfNotPresent
          args:
            - run
            - --config=/etc/spark-sweeper/config.yaml
            - --lease=spark-sweeper/spark-sweeper
          env:
            # So that a command run with `kubectl exec` agrees with the daemon.
            - name: SPARK_SWEEPER_CONFIG
              value: /etc/spark-sweeper/config.yaml
          ports:
            - name: http
              containerPort: 8080
          livenessProbe:
            failureThreshold: 6
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 20
            timeoutSeconds: 5
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 50m
              memory: 96Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
            readOnlyRootFilesystem: true
          volumeMounts:
            - name: config
              mountPath: /etc/spark-sweeper
              readOnly: true
      volumes:
        - name: config
          configMap:
            name: "spark-sweeper"
---
apiVersion: v1
kind: Service
metadata:
  name: "spark-sweeper"
  namespace: "spark-sweeper"
  labels:
    app.kubernetes.io/instance: spark-sweeper
    app.kubernetes.io/name: spark-sweeper
    app.kubernetes.io/version: 0.3.0
spec:
  selector:
    app.kubernetes.io/name: "spark-sweeper"
    app.kubernetes.io/instance: "spark-sweeper"
  ports:
    - name: http
      port: 8080
      targetPort: http
