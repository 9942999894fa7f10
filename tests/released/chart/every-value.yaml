# Sets every value that the released chart knows. The test adds ../config.yaml as `config`.
image: {repository: registry.example.com/spark-sweeper, digest: 'sha256:0000000000000000000000000000000000000000000000000000000000000000', tag: v1,
  pullPolicy: Always}
imagePullSecrets:
- {name: registry}
replicaCount: 2
serveReport: true
extraEnv:
- {name: NO_COLOR, value: '1'}
commonLabels: {team: data}
deploymentAnnotations: {example.com/owner: data}
podLabels: {tier: platform}
podAnnotations: {example.com/scrape: 'true'}
serviceAccount:
  annotations: {example.com/role: sweeper}
  create: true
  name: janitor
priorityClassName: platform
nodeSelector: {kubernetes.io/os: linux}
tolerations:
- {key: dedicated, operator: Exists}
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - {key: spot, operator: DoesNotExist}
topologySpreadConstraints:
- {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: ScheduleAnyway}
networkPolicy:
  enabled: true
  ingress:
  - ports:
    - {port: 8080}
  egress:
  - ports:
    - {port: 8443}
serviceMonitor:
  enabled: true
  labels: {release: monitoring}
  relabelings:
  - {action: replace, targetLabel: cluster, replacement: prod}
  interval: 1m
  scrapeTimeout: 20s
  honorLabels: false
  metricRelabelings:
  - {action: labeldrop, regex: pod}
prometheusRule:
  enabled: true
  labels: {release: monitoring}
  alertLabels: {team: data}
  runbookUrl: https://wiki.example.com/sweeper
  alerts:
    SparkSweeperQuotaLeaked:
      enabled: true
      severity: page
      for: 45m
      labels: {pager: loud}
    SparkSweeperObjectsLeaked:
      enabled: true
      severity: page
      for: 45m
      labels: {pager: loud}
      olderThan: 40m
    SparkSweeperSuspectsHoldQuota:
      enabled: true
      severity: page
      for: 45m
      labels: {pager: loud}
    SparkSweeperStuckTerminating:
      enabled: true
      severity: page
      for: 45m
      labels: {pager: loud}
    SparkSweeperDeletesFailing:
      enabled: true
      severity: page
      for: 45m
      labels: {pager: loud}
      window: 40m
    SparkSweeperNoRecentSuccess:
      enabled: true
      severity: page
      for: 45m
      labels: {pager: loud}
      olderThan: 40m
    SparkSweeperAbsent:
      enabled: true
      severity: page
      for: 45m
      labels: {pager: loud}
    SparkSweeperNoLeader:
      enabled: true
      severity: page
      for: 45m
      labels: {pager: loud}
    SparkSweeperKindUnreadable:
      enabled: true
      severity: page
      for: 45m
      labels: {pager: loud}
    SparkSweeperBreakerOpen:
      enabled: true
      severity: page
      for: 45m
      labels: {pager: loud}
    SparkSweeperPauseForgotten:
      enabled: true
      severity: page
      for: 45m
      labels: {pager: loud}
    SparkSweeperQueueBlocked:
      enabled: true
      severity: page
      for: 45m
      labels: {pager: loud}
    SparkSweeperSuspectsHoldNodes:
      enabled: true
      severity: page
      for: 45m
      labels: {pager: loud}
    SparkSweeperArchiveFailing:
      enabled: true
      severity: page
      for: 45m
      labels: {pager: loud}
      window: 40m
    SparkSweeperWatchFailing:
      enabled: true
      severity: page
      for: 45m
      labels: {pager: loud}
  selector: cluster="prod"
grafanaDashboard:
  enabled: true
  namespace: grafana
  labels: {board: spark}
  annotations: {folder: data}
podDisruptionBudget: {enabled: true, maxUnavailable: 50%}
extraArgs: [--grace=15m]
nameOverride: broom
fullnameOverride: sweeper
rbac: {create: true, readerGroups: [data-engineers]}
archiveVolume: {existingClaim: '', size: 20Gi, storageClassName: shared, accessMode: ReadWriteMany, fsGroup: 1000}
admissionPolicy: {enabled: true}
resources:
  requests: {cpu: '1'}
  limits: {memory: 1Gi}
podSecurityContext: {runAsUser: 1000}
securityContext: {runAsGroup: 1000}
livenessProbe: {periodSeconds: 30}
readinessProbe: {periodSeconds: 10}
service:
  port: 9090
  annotations: {example.com/internal: 'true'}
enabled: true
global: {team: data}
