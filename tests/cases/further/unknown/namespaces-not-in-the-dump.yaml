story: A Namespace that the dump lacks counts as one without labels.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
config:
  overrides:
  - {match: {namespaceLabels: legal-hold}, retention: {succeeded: never}}
  - {match: {namespaceLabels: '!legal-hold'}, retention: {succeeded: 10m}}
expect:
  Pod/etl-driver: delete driver-succeeded
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: namespaces-not-in-the-dump, uid: fa8497316c7b, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6b4e9bf183c69350bcc6b1957c6d37ff, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: namespaces-not-in-the-dump, uid: '64ed5a3f1cbc', creationTimestamp: '2026-01-05T12:00:00Z'}}
