story: A pin keeps every pod above it, even from an object that is not Spark's.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/direct-driver: keep owns-kept
  Service/direct-d6c94050cba0c9e3-driver-svc: keep pinned
  Pod/stranger-driver: keep owns-kept
  Pod/deep-driver: keep owns-kept
  Pod/deep-exec-1: keep owns-kept
  PersistentVolumeClaim/deep-4087ae90bafcc5a2-exec-1-pvc-0: keep pinned
  Pod/deep-exec-2: delete driver-succeeded
  Pod/expired-driver: delete driver-succeeded
  Pod/young-driver: keep owns-kept
cascades:
  Pod/expired-driver: [ConfigMap/old-results]
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: direct-driver, namespace: cascade-to-a-pin, uid: '1fa491656e1b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5d1467d37319f1047c6d3f3123f7695c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: direct-d6c94050cba0c9e3-driver-svc, namespace: cascade-to-a-pin, uid: '64c5bcbeff88', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5d1467d37319f1047c6d3f3123f7695c}, annotations: {spark-sweeper/keep: 'true'}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: direct-driver, uid: '1fa491656e1b'}]}, spec: {clusterIP: None, selector: {spark-app-selector: spark-5d1467d37319f1047c6d3f3123f7695c,
      spark-role: driver}}}
- {apiVersion: v1, kind: Pod, metadata: {name: stranger-driver, namespace: cascade-to-a-pin, uid: '8e49772d4430', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-a9743b5c756dc8b8a5147d11a861d6d6, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: results, namespace: cascade-to-a-pin, uid: a9f09d631992, creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {spark-sweeper/keep: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: stranger-driver, uid: '8e49772d4430'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: deep-driver, namespace: cascade-to-a-pin, uid: '870768572fb0', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3d1fc6f8a62efd05221b6abd4002dcca, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: deep-exec-1, namespace: cascade-to-a-pin, uid: '0ad59e40f4f6', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3d1fc6f8a62efd05221b6abd4002dcca, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: deep-driver, uid: '870768572fb0'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@deep-4087ae90bafcc5a2-driver-svc.cascade-to-a-pin.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: deep-4087ae90bafcc5a2-exec-1-pvc-0, namespace: cascade-to-a-pin, uid: f4af80a020e9,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-3d1fc6f8a62efd05221b6abd4002dcca}, annotations: {spark-sweeper/keep: 'true'},
    ownerReferences: [{apiVersion: v1, kind: Pod, name: deep-exec-1, uid: '0ad59e40f4f6'}]}, spec: {accessModes: [ReadWriteOnce], resources: {
      requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: deep-exec-2, namespace: cascade-to-a-pin, uid: '15e89502c487', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3d1fc6f8a62efd05221b6abd4002dcca, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: deep-driver, uid: '870768572fb0'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@deep-4087ae90bafcc5a2-driver-svc.cascade-to-a-pin.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: expired-driver, namespace: cascade-to-a-pin, uid: c84ead89fc36, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-54c7c85188f5ed35826172132a165e1c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: old-results, namespace: cascade-to-a-pin, uid: '60da97bf377d', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {spark-sweeper/keep: '2026-01-13T12:00:00Z'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: expired-driver, uid: c84ead89fc36}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: young-driver, namespace: cascade-to-a-pin, uid: b45479a3eecc, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0d41a58562f35ac23949ea1bdd68a7a5, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: young-results, namespace: cascade-to-a-pin, uid: '67d433530976', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {spark-sweeper/keep: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: young-driver, uid: b45479a3eecc}]}}
