story: Of finished drivers with one id, the last to end counts.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/recovered-a-driver: wait retention
  Pod/recovered-b-driver: wait retention
  Pod/recovered-c-driver: wait retention
  ConfigMap/recovered-settings: delete driver-succeeded
  Pod/regressed-a-driver: wait retention
  Pod/regressed-b-driver: wait retention
  Pod/regressed-c-driver: wait retention
  ConfigMap/regressed-settings: delete driver-failed
due:
  ConfigMap/recovered-settings: '2026-01-15T11:05:00Z'
  ConfigMap/regressed-settings: '2026-01-15T11:05:00Z'
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: recovered-a-driver, namespace: drivers-share-an-id, uid: f19f47f608bf, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: recovered, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T09:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: recovered-b-driver, namespace: drivers-share-an-id, uid: '81b495c80cc0', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: recovered, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: recovered-c-driver, namespace: drivers-share-an-id, uid: a8d5746968b9, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: recovered, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: recovered-settings, namespace: drivers-share-an-id, uid: '177bdb1cf89f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: recovered}}}
- {apiVersion: v1, kind: Pod, metadata: {name: regressed-a-driver, namespace: drivers-share-an-id, uid: d32256bca74c, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: regressed, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T09:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: regressed-b-driver, namespace: drivers-share-an-id, uid: '6bcd794c6fb5', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: regressed, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: regressed-c-driver, namespace: drivers-share-an-id, uid: '8d0a35002d23', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: regressed, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: regressed-settings, namespace: drivers-share-an-id, uid: '4510eb560e34', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: regressed}}}
