# Turns on every optional part, for the chart's checks and tests.
config:
  mode: audit
  schedule: "*/10 * * * *"
  grace: 10m
  retention: {succeeded: 1h, failed: never}
  namespaces: {include: [etl, ci-*], exclude: [ci-secret]}
  enforceNamespaces: [etl]
  appLabels: [spark-app-selector, example.com/run]
  externalDrivers: false
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, persistentvolumeclaims, secrets]
  deleteSuspects: {driver-exited: 1h}
  releaseKueueGroups: true
  limits: {deletesPerSweep: 1000000, deletesPerSecond: 100, breakerApps: 50, sweepDeadline: 20m}
  overrides:
    - match: {namespaces: [etl], namespaceLabels: wave=2, labels: team=ml, scheduler: yunikorn}
      mode: enforce
      grace: 1m
      retention: {succeeded: 10m}
      externalDrivers: true
      deleteSuspects: {submission-abandoned: 1h, launcher-gone: 1h}
    - match: {namespaces: [ci-quiet]}
      mode: "off"
  launchers:
    - group: example.com
      kind: SparkJob
      plural: sparkjobs
      versions: [v1]
      nameLabel: example.com/job
      state: status.phase
      final: [Done]
      endTime: status.endedAt
image:
  repository: registry.example.com/spark-sweeper
  digest: sha256:0000000000000000000000000000000000000000000000000000000000000000
imagePullSecrets: [{name: registry}]
replicaCount: 2
serveReport: true
extraEnv: [{name: NO_COLOR, value: "1"}]
commonLabels: {team: data}
deploymentAnnotations: {example.com/owner: data}
podLabels: {tier: platform}
podAnnotations: {example.com/scrape: "true"}
serviceAccount:
  annotations: {example.com/role: sweeper}
rbac:
  readerGroups: [data-engineers, "oidc:on-call"]
priorityClassName: platform
nodeSelector: {kubernetes.io/os: linux}
tolerations: [{key: dedicated, operator: Exists}]
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms: [{matchExpressions: [{key: spot, operator: DoesNotExist}]}]
topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: ScheduleAnyway}]
networkPolicy: {enabled: true}
serviceMonitor:
  enabled: true
  labels: {release: monitoring}
  relabelings: [{action: replace, targetLabel: cluster, replacement: prod}]
prometheusRule:
  enabled: true
  labels: {release: monitoring}
  alertLabels: {team: data}
  runbookUrl: https://wiki.example.com/sweeper
  alerts:
    SparkSweeperObjectsLeaked: {for: 45m, olderThan: 1h30m}
    SparkSweeperBreakerOpen: {labels: {pager: loud}}
    SparkSweeperPauseForgotten: {enabled: false}
grafanaDashboard: {enabled: true}
