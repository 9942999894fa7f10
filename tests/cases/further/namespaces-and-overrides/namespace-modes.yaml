story: Mode `off` hides an app. Mode `audit`, from an annotation or from `enforceNamespaces`, leaves its verdicts as they
  are.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
config:
  mode: enforce
  enforceNamespaces: [namespace-modes-enforced]
  overrides:
  - {match: {namespaces: [namespace-modes-*]}, mode: enforce}
expect:
  Pod/enforced-driver: delete driver-succeeded
  Pod/capped-driver: delete driver-succeeded
  Pod/audit-driver: delete driver-succeeded
  Pod/misspelt-driver: delete driver-succeeded
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: namespace-modes-enforced, uid: '63fc6c383e04', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: enforced-driver, namespace: namespace-modes-enforced, uid: c71ced732ae2, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6f85ea5955742ad38dc34ca13a35ced9, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Namespace, metadata: {name: namespace-modes-capped, uid: '8340173319aa', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: capped-driver, namespace: namespace-modes-capped, uid: f326b450d3d8, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0f9cf7f605aa1d3835cb9197ff9f6d21, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Namespace, metadata: {name: namespace-modes-audit, uid: cc62572f8a88, creationTimestamp: '2026-01-05T12:00:00Z', annotations: {
      spark-sweeper/mode: audit}}}
- {apiVersion: v1, kind: Pod, metadata: {name: audit-driver, namespace: namespace-modes-audit, uid: '38c6a665e64c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c3237f28c88312e2991e1a17812112f4, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Namespace, metadata: {name: namespace-modes-misspelt, uid: '76875436d506', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {spark-sweeper/mode: of}}}
- {apiVersion: v1, kind: Pod, metadata: {name: misspelt-driver, namespace: namespace-modes-misspelt, uid: '4983ab70fa3d', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-a51d92c7da82f8f28b6d358afa0acc1a, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Namespace, metadata: {name: namespace-modes-off, uid: ccdc06db18d9, creationTimestamp: '2026-01-05T12:00:00Z', annotations: {
      spark-sweeper/mode: 'off'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: off-driver, namespace: namespace-modes-off, uid: '4a2b01ce8030', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5cce22ed11e6b6fd8877368f52e1ddc0, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: namespace-modes, uid: '7b1d0c32b4d6', creationTimestamp: '2026-01-05T12:00:00Z'}}
