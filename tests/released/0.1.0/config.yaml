# Sets every key that the release knows, nearly all to something other than the default.
mode: enforce
schedule: "*/10 * * * *"
grace: 10m
retention: {succeeded: 2h, failed: never}
namespaces: {include: [etl, ml, quiet, ci-*], exclude: [ci-secret]}
enforceNamespaces: [etl, ci-one]
appLabels: [spark-app-selector, example.com/run]
externalDrivers: false
kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, persistentvolumeclaims, secrets]
deleteSuspects: {driver-exited: 1h, submission-abandoned: 2h, launcher-finished: 3h, launcher-gone: 4h, driver-unseen: 14d}
releaseKueueGroups: true
limits: {deletesPerSweep: 1000, deletesPerSecond: 100, breakerApps: 50, sweepDeadline: 20m}
overrides:
  - match: {namespaces: [ci-*], namespaceLabels: wave=2, labels: team=ml, scheduler: yunikorn}
    mode: audit
    grace: 1m
    retention: {succeeded: 10m, failed: 20m}
    externalDrivers: true
    deleteSuspects: {driver-exited: 5m, submission-abandoned: 5m, launcher-finished: 5m, launcher-gone: 5m, driver-unseen: 1d}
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
    endTime: status.endedAt
