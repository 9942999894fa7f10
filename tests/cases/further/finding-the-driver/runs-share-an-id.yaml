story: Client-mode runs reuse the id of a finished driver. It does not speak for what came after its end, nor for a running
  executor that reports elsewhere.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/later-driver: wait retention
  Pod/later-exec-1: keep external-driver
  ConfigMap/spark-exec-c8fe74b2bb224d43-conf-map: keep external-driver
  ConfigMap/later-settings: keep external-driver
  Pod/overlap-driver: wait retention
  Pod/overlap-exec-1: keep external-driver
  Pod/overlap-exec-2: wait retention
  Pod/own-driver: wait retention
  Pod/own-exec-1: delete driver-succeeded
  Pod/idle-driver: wait retention
  ConfigMap/spark-exec-5734f3998ed2d629-conf-map: suspect driver-unseen
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: later-driver, namespace: runs-share-an-id, uid: dbe6d4eae5d9, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: later, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
        env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: later-exec-1, namespace: runs-share-an-id, uid: '5a02db0e34ed', creationTimestamp: '2026-01-15T11:00:00Z',
    labels: {spark-app-selector: later, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-c8fe74b2bb224d43-conf-map, namespace: runs-share-an-id, uid: '1ec51f0dda0d',
    creationTimestamp: '2026-01-15T11:00:00Z', labels: {spark-app-selector: later, spark-role: executor}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: later-settings, namespace: runs-share-an-id, uid: '31c774a8e5aa', creationTimestamp: '2026-01-15T09:00:00Z',
    labels: {spark-app-selector: later}}}
- {apiVersion: v1, kind: Pod, metadata: {name: overlap-driver, namespace: runs-share-an-id, uid: b0088cb6bda0, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: overlap, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: overlap-exec-1, namespace: runs-share-an-id, uid: '88b3b4fa7cf2', creationTimestamp: '2026-01-15T09:00:00Z',
    labels: {spark-app-selector: overlap, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: overlap-exec-2, namespace: runs-share-an-id, uid: '0463391c7ed6', creationTimestamp: '2026-01-15T09:00:00Z',
    labels: {spark-app-selector: overlap, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T09:30:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: own-driver, namespace: runs-share-an-id, uid: '2c4ac8c55060', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: own, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
        env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: own-exec-1, namespace: runs-share-an-id, uid: d1bb2f7d6123, creationTimestamp: '2026-01-15T09:00:00Z',
    labels: {spark-app-selector: own, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@own-41f8408023fa9da5-driver-svc.runs-share-an-id.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: idle-driver, namespace: runs-share-an-id, uid: a3b6df35f381, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: idle, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
        env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-5734f3998ed2d629-conf-map, namespace: runs-share-an-id, uid: ac53912ba63d, creationTimestamp: '2026-01-15T11:00:00Z',
    labels: {spark-app-selector: idle, spark-role: executor}}}
