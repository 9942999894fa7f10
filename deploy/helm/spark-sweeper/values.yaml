# The sweeper's configuration file, key for key (docs/configuration.md). The rights and the
# admission policy are derived from it, and the pods restart when it changes.
config:
  # "off", audit or enforce. Quote "off": Helm reads the bare word as false.
  mode: audit
  # If set, only these namespaces can be enforced, and deletes are granted in no other.
  # Names only, since RBAC knows no globs. [] is all. A key with no entries, here or in
  # `namespaces.include`, enforces nowhere.
  enforceNamespaces: []
  namespaces:
    # Names or globs; empty is all. With names alone, reading is granted only there.
    include: []
    exclude: []
  # What may be deleted. Also possible: persistentvolumeclaims, ingresses, launchers, and secrets,
  # which grants the right to read every Secret in the included namespaces.
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies]
  appLabels: [spark-app-selector]
  deleteSuspects: {}
  releaseKueueGroups: false
  overrides: []
  # Give a row `plural` if its resource is not named by the usual plural of `kind`.
  launchers: []
  # Also: schedule, watch, grace, quotaGrace, retention, stuckAfter, maxAge, finishedExecutors, launcherRetention,
  # externalDrivers, teamLabels, runLabels, limits, yunikorn, usage, prices, currency, notify.
  # With `archive: {url: …}` nothing is deleted before it is recorded there (docs/archive.md). A bucket's
  # credentials go in serviceAccount.annotations or extraEnv. A file:// URL gets the volume below.

# Only for a config.archive.url of file:///DIRECTORY, at which it is mounted.
archiveVolume:
  # Default: the chart makes a claim, which an uninstall keeps.
  existingClaim: ""
  size: 10Gi
  storageClassName: ""
  # The claim's. It cannot be changed once the claim exists, so to add replicas later, move the archive to a
  # bucket, or to another claim that they can share and that existingClaim names.
  accessMode: ReadWriteOnce
  # Lets the image's user write to the volume. 0 leaves that to the platform, as OpenShift wants.
  fsGroup: 65532

image:
  # Without a registry this finds no image: build and push one (docs/install.md), and name it here.
  repository: spark-sweeper
  # Default: the chart's appVersion.
  tag: ""
  # sha256:..., which takes the tag's place.
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# One replica sweeps; any other stands by.
replicaCount: 1
podDisruptionBudget:
  # Created only with more than one replica.
  enabled: true
  maxUnavailable: 1

# Serve the latest report at /report and /report.json. It names apps and objects, and
# whoever can reach the port can read it.
serveReport: false
extraArgs: []
extraEnv: []
# For the tokenFile, headerFiles and caFile of config.usage and config.notify (docs/waste.md).
extraVolumes: []
extraVolumeMounts: []

nameOverride: ""
fullnameOverride: ""
commonLabels: {}
deploymentAnnotations: {}
podLabels: {}
podAnnotations: {}

serviceAccount:
  create: true
  # Default: the release's full name. Required if `create` is false.
  name: ""
  annotations: {}
rbac:
  # Commands find this installation by its ClusterRole. If you make your own, see docs/install.md.
  create: true
  # Groups that may find this installation, by listing ClusterRoles, and read its configuration and Lease.
  # With that, their commands go by the daemon's configuration, and their `sweep` obeys the pause.
  readerGroups: []
admissionPolicy:
  # With the right to delete come two admission policies. One limits the sweeper to Spark's objects, and the other
  # keeps a pinned Secret when its driver goes. They need Kubernetes 1.30 or later.
  enabled: true

resources:
  requests:
    cpu: 50m
    memory: 96Mi
  limits:
    memory: 256Mi
# These two meet the `restricted` Pod Security Standard. The user id is left to the image
# (65532), so that a platform may assign its own.
podSecurityContext:
  runAsNonRoot: true
  seccompProfile:
    type: RuntimeDefault
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]
livenessProbe:
  httpGet:
    path: /healthz
    port: http
  periodSeconds: 20
  timeoutSeconds: 5
  failureThreshold: 6
readinessProbe:
  httpGet:
    path: /readyz
    port: http
  periodSeconds: 5
  timeoutSeconds: 5

priorityClassName: ""
nodeSelector: {}
tolerations: []
affinity: {}
topologySpreadConstraints: []

service:
  port: 8080
  annotations: {}

networkPolicy:
  enabled: false
  # Add `from` to admit only Prometheus.
  ingress:
    - ports:
        - port: http
  # The API server's usual ports, and DNS. Add `to` to admit only its addresses.
  # The ports of the URLs in config.usage, config.notify and config.yunikorn are opened too.
  egress:
    - ports:
        - port: 443
        - port: 6443
    - ports:
        - port: 53
          protocol: UDP
        - port: 53

serviceMonitor:
  enabled: false
  # What your Prometheus selects monitors by, such as `release: kube-prometheus-stack`.
  labels: {}
  interval: 30s
  scrapeTimeout: 10s
  # Keeps `namespace` the leak's own. The alerts and the dashboard rely on it.
  honorLabels: true
  relabelings: []
  metricRelabelings: []

prometheusRule:
  enabled: false
  # What your Prometheus selects rules by.
  labels: {}
  # Added to every alert, for routing.
  alertLabels: {}
  # The address at which your people can read docs/runbooks.md. An alert adds its own anchor.
  runbookUrl: docs/runbooks.md
  # Label matchers for this release's series, such as job="sweeper-a". Default: the
  # ServiceMonitor's job, or without one every sweeper.
  selector: ""
  # Each also takes `enabled: false` and `labels`. The times suit a sweep every five
  # minutes: keep each above two sweeps, and a `window` below its `for`.
  alerts:
    SparkSweeperQueueBlocked: {severity: warning, for: 15m}
    SparkSweeperQuotaLeaked: {severity: warning, for: 30m}
    SparkSweeperObjectsLeaked: {severity: info, for: 30m, olderThan: 1h}
    SparkSweeperSuspectsHoldQuota: {severity: warning, for: 1h}
    SparkSweeperSuspectsHoldNodes: {severity: warning, for: 1h}
    SparkSweeperStuckTerminating: {severity: warning, for: 30m}
    SparkSweeperDeletesFailing: {severity: warning, for: 20m, window: 15m}
    SparkSweeperArchiveFailing: {severity: warning, for: 20m, window: 15m}
    SparkSweeperNoRecentSuccess: {severity: warning, for: 15m, olderThan: 30m}
    SparkSweeperAbsent: {severity: warning, for: 15m}
    SparkSweeperNoLeader: {severity: warning, for: 15m}
    SparkSweeperKindUnreadable: {severity: warning, for: 15m}
    SparkSweeperWatchFailing: {severity: warning, for: 10m}
    SparkSweeperBreakerOpen: {severity: critical, for: 15m}
    SparkSweeperPauseForgotten: {severity: warning, for: 4h}

grafanaDashboard:
  # A ConfigMap for Grafana's sidecar.
  enabled: false
  # Default: the release's namespace.
  namespace: ""
  labels:
    grafana_dashboard: "1"
  annotations: {}
