story: An override asks for labels of a Namespace that the dump lacks. Its `never` might apply, so nothing is deleted.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
config:
  overrides:
  - {match: {namespaceLabels: legal-hold}, retention: {succeeded: never}}
expect:
  Pod/etl-driver: keep unknown
  Pod/busy-driver: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: override-unmatchable, uid: '8c65959ada35', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-ef7f4003d362ac3f1e88942f50938e29, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-driver, namespace: override-unmatchable, uid: '2c328e32e293', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-53f056336554ba68dec268fcdd20b43b, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: override-unmatchable, uid: '09264f8fd054', creationTimestamp: '2026-01-05T12:00:00Z'}}
