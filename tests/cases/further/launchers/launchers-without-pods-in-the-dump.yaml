story: Without pods a launcher's driver may be alive, so it is neither stalled nor deleted.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
config:
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, launchers]
expect:
  SparkApplication/done: keep unknown
  SparkApplication/running: keep launcher-active
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: launchers-without-pods-in-the-dump, uid: e55474c3b699, creationTimestamp: '2025-11-16T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: done, namespace: launchers-without-pods-in-the-dump, uid: b77bfb1d2428,
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: running, namespace: launchers-without-pods-in-the-dump, uid: d3201d50ab86,
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: RUNNING}, driverInfo: {}}}
