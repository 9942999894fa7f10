story: A driver stays while a live pod uses what it owns, Spark's or not, and while it owns a stranger's running pod.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/shared-driver: keep owns-kept
  Pod/serving-driver: keep owns-kept
  Pod/spawner-driver: keep owns-kept
  Pod/own-executor-driver: delete driver-succeeded
  ConfigMap/spark-exec-7077272f11015893-conf-map: delete driver-succeeded
  Pod/own-executor-exec-1: delete driver-succeeded
  Pod/same-app-driver: keep owns-kept
  Pod/same-app-exec-1: keep external-driver
cascades:
  Pod/own-executor-driver: [ConfigMap/spark-exec-7077272f11015893-conf-map, Pod/own-executor-exec-1, Pod/finished-helper]
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: shared-driver, namespace: cascade-to-something-used, uid: '859e086d7bd6', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-ff0ef7dfc9aa58f9dc5027fac125f52c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: results, namespace: cascade-to-something-used, uid: b1564ec57289, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: shared-driver, uid: '859e086d7bd6'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: reader, namespace: cascade-to-something-used, uid: ac629a6a6172, creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], volumes: [{name: v, configMap: {name: results}}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: serving-driver, namespace: cascade-to-something-used, uid: c526491e7720, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-1479d4c6c52f2813a1d4bcdd5bd147da, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: endpoint, namespace: cascade-to-something-used, uid: '6ed95921d4f7', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: serving-driver, uid: c526491e7720}]}, spec: {clusterIP: None, selector: {app: model}}}
- {apiVersion: v1, kind: Pod, metadata: {name: model, namespace: cascade-to-something-used, uid: '44733b1eac81', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {app: model}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: spawner-driver, namespace: cascade-to-something-used, uid: c819c92c3209, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-95c6519d557256fbf325015c6c1198fd, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tensorboard, namespace: cascade-to-something-used, uid: '15ac20d63be5', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: spawner-driver, uid: c819c92c3209}]}, spec: {restartPolicy: Never, containers: [{
        name: main, image: spark}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: own-executor-driver, namespace: cascade-to-something-used, uid: c6942c605c45, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-e3e6339721e35513f95e3378d01ef71b, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-7077272f11015893-conf-map, namespace: cascade-to-something-used, uid: af44833779f1,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-e3e6339721e35513f95e3378d01ef71b, spark-role: executor},
    ownerReferences: [{apiVersion: v1, kind: Pod, name: own-executor-driver, uid: c6942c605c45}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: own-executor-exec-1, namespace: cascade-to-something-used, uid: '4b1e0d0da737', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-e3e6339721e35513f95e3378d01ef71b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: own-executor-driver, uid: c6942c605c45}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@own-executor-7077272f11015893-driver-svc.cascade-to-something-used.svc:7078'}]}],
    volumes: [{name: v, configMap: {name: spark-exec-7077272f11015893-conf-map}}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: finished-helper, namespace: cascade-to-something-used, uid: '3bbd12fa53d6', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: own-executor-driver, uid: c6942c605c45}]}, spec: {restartPolicy: Never, containers: [
      {name: main, image: spark}]}, status: {phase: Succeeded, containerStatuses: [{name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: same-app-driver, namespace: cascade-to-something-used, uid: '5dede2bda2e6', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: same-app, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: same-app-data, namespace: cascade-to-something-used, uid: b74f0bef66e5, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: same-app-driver, uid: '5dede2bda2e6'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: same-app-exec-1, namespace: cascade-to-something-used, uid: e3853fe7ae7a, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: same-app, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}],
    volumes: [{name: v, configMap: {name: same-app-data}}]}, status: {phase: Running}}
