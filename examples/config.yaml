# yaml-language-server: $schema=../docs/config.schema.json
# The defaults of the main keys, spelled out. docs/configuration.md has every key.

# mode: audit
schedule: 5m
grace: 5m
# quotaGrace: 0s
watch: true
retention:
  succeeded: 24h
  failed: 72h
stuckAfter: 1h
# maxAge: 7d
# finishedExecutors: {after: 24h, keepLast: 10}
launcherRetention: 30d
namespaces:
  include: []
  exclude: []
enforceNamespaces: []
appLabels: [spark-app-selector]
teamLabels: []
externalDrivers: true
kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies]
deleteSuspects:
  # driver-exited: 1h
releaseKueueGroups: false
limits:
  deletesPerSweep: 5000
  deletesPerSecond: 50
  breakerApps: 20
  breakerScope: cluster
  sweepDeadline: 30m
overrides:
  # - match: {namespaces: [ci-*]}
  #   mode: enforce
  #   retention: 10m
launchers: []
archive:
  # url: s3://sweeps/prod
  logLines: 2000
  retention: never
