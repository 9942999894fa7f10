# Sets every key that the release knows, nearly all to something other than the default.
mode: enforce
schedule: "*/10 * * * *"
grace: 10m
quotaGrace: 30s
watch: false
stuckAfter: 2h
maxAge: 30d
finishedExecutors: {after: 12h, keepLast: 5}
launcherRetention: 14d
teamLabels: [team]
archive: {url: 'file:///archive', logLines: 500, retention: 90d}
retention: {succeeded: 2h, failed: never}
namespaces: {include: [etl, ml, quiet, ci-*], exclude: [ci-secret]}
enforceNamespaces: [etl, ci-one]
appLabels: [spark-app-selector, example.com/run]
externalDrivers: false
kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, persistentvolumeclaims, secrets, ingresses, launchers]
deleteSuspects: {driver-exited: 1h, submission-abandoned: 2h, launcher-finished: 3h, launcher-gone: 4h, driver-unseen: 14d,
  driver-cannot-start: 5h}
releaseKueueGroups: true
limits: {deletesPerSweep: 1000, deletesPerSecond: 100, breakerApps: 50, breakerScope: namespace, sweepDeadline: 20m}
overrides:
  - match: {namespaces: [ci-*], namespaceLabels: wave=2, labels: team=ml, scheduler: yunikorn}
    mode: audit
    grace: 1m
    quotaGrace: 0s
    stuckAfter: 30m
    maxAge: 1d
    finishedExecutors: {after: 1h, keepLast: 2}
    retention: {succeeded: 10m, failed: 20m}
    externalDrivers: true
    deleteSuspects: {driver-exited: 5m, submission-abandoned: 5m, launcher-finished: 5m, launcher-gone: 5m, driver-unseen: 1d,
      driver-cannot-start: 1h}
  - match: {labels: team=web}
    retention: 30m
launchers:
  - group: example.com
    kind: SparkJob
    plural: sparkjobs
    versions: [v1]
    nameLabel: example.com/job
    state: status.phase
    final: [Done]
    resting: [Paused]
    endTime: status.endedAt
