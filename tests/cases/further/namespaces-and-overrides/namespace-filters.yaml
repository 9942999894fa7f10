story: '`include` and `exclude` take names and globs, and `exclude` wins.'
now: '2026-01-15T12:00:00Z'
dumpOnly: true
config:
  namespaces: {include: [namespace-filters, namespace-filters-ci-*], exclude: ['*-keep']}
expect:
  Pod/named-driver: delete driver-succeeded
  Pod/glob-driver: delete driver-succeeded
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: named-driver, namespace: namespace-filters, uid: '1a3d3b1201bb', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-99af10fd7a9043c522ec5f12d39c511b, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: glob-driver, namespace: namespace-filters-ci-1, uid: d0cfed501c03, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-95382c73224bfe6d2e86a54cb89ddba6, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: excluded-driver, namespace: namespace-filters-ci-keep, uid: f0f0870a234f, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-d2b0daef18e8c7991c00a1643faf607b, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: not-included-driver, namespace: namespace-filters-prod, uid: fbb81ee68013, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-e26448e92a35c0903a28856d4f8b2d50, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: namespace-filters, uid: '5ce04b365646', creationTimestamp: '2026-01-05T12:00:00Z'}}
