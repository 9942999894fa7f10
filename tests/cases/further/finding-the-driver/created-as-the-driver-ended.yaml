story: A driver still counts for an object made in the second of its end, and no longer a second later.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: wait retention
  ConfigMap/same-second: delete driver-failed
  ConfigMap/next-second: delete driver-gone
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: created-as-the-driver-ended, uid: '1cad8a231ed7', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-1e2cadb52a853895edb2fa402d1ce39c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: same-second, namespace: created-as-the-driver-ended, uid: '04f0062662d7', creationTimestamp: '2026-01-15T11:00:00Z',
    labels: {spark-app-selector: spark-1e2cadb52a853895edb2fa402d1ce39c}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: next-second, namespace: created-as-the-driver-ended, uid: b1e2d9317f97, creationTimestamp: '2026-01-15T11:00:01Z',
    labels: {spark-app-selector: spark-1e2cadb52a853895edb2fa402d1ce39c}}}
