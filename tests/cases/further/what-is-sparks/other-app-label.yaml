story: '`appLabels` replaces the default, so Spark''s own label then identifies nothing.'
now: '2026-01-15T12:00:00Z'
config:
  appLabels: [spark-app-id]
expect:
  Pod/configured-driver: delete driver-succeeded
  ConfigMap/configured-settings: delete driver-succeeded
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: configured-driver, namespace: other-app-label, uid: '6a382581aae9', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-id: run-1, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
        env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: configured-settings, namespace: other-app-label, uid: acb47ed6fddf, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-id: run-1}}}
- {apiVersion: v1, kind: Pod, metadata: {name: default-driver, namespace: other-app-label, uid: '50536c2dd20d', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b2f03f4540b19f152af4f32be2789bf3, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: default-settings, namespace: other-app-label, uid: '6a9d1636c1f0', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b2f03f4540b19f152af4f32be2789bf3}}}
