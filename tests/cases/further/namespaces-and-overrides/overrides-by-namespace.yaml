story: 'Every condition of an override must hold: here a glob, the Namespace''s labels and the driver''s.'
now: '2026-01-15T12:00:00Z'
dumpOnly: true
config:
  overrides:
  - {match: {namespaces: [other, overrides-by-namespace-ci-*], namespaceLabels: wave=2, labels: team=ml}, retention: {succeeded: 10m}}
expect:
  Pod/all-driver: delete driver-succeeded
  Pod/wrong-wave-driver: wait retention
  Pod/wrong-name-driver: wait retention
  Pod/wrong-team-driver: wait retention
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: overrides-by-namespace-ci-1, uid: '49a57cb77a76', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {wave: '2'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: all-driver, namespace: overrides-by-namespace-ci-1, uid: '8f482ec826a8', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-427d67fe73bfee2b2ea605d37bb1f457, spark-role: driver, team: ml}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Namespace, metadata: {name: overrides-by-namespace-ci-2, uid: dcc7bf289b73, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {wave: '1'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: wrong-wave-driver, namespace: overrides-by-namespace-ci-2, uid: '3a773566f27e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7b647655d4664abbe4581a72f5a5d1fb, spark-role: driver, team: ml}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Namespace, metadata: {name: overrides-by-namespace-prod, uid: '921855cbebd9', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {wave: '2'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: wrong-name-driver, namespace: overrides-by-namespace-prod, uid: '49e2fa2d5223', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b38034369f8f74aa21586b4b3cedd14f, spark-role: driver, team: ml}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Namespace, metadata: {name: overrides-by-namespace-ci-3, uid: '57427473d04e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {wave: '2'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: wrong-team-driver, namespace: overrides-by-namespace-ci-3, uid: a8ef30473023, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-89c54f4f1d1adcb19eef640a466b8b95, spark-role: driver, team: bi}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: overrides-by-namespace, uid: be487e7e3168, creationTimestamp: '2026-01-05T12:00:00Z'}}
