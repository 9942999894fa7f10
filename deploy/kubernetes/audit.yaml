# Generated from deploy/helm/spark-sweeper by scripts/generate-deploy. Do not edit.
# Reports leaks and can delete nothing. Applied over enforce.yaml, it takes the deletes away.
# See docs/install.md, which also says how to set the image.
apiVersion: v1
kind: Namespace
metadata:
  name: spark-sweeper
  labels:
    pod-security.kubernetes.io/enforce: restricted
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
    mode: audit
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
        checksum/config: "b83a418ef38deff9e024150c3f4ecf69499c22b9ac46015fab7d26e49e14e1a0"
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
