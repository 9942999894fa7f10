story: A dead driver's executor uses nothing, unless it is pinned. A finished pod uses nothing; a terminating one still does.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: keep owns-kept
  ConfigMap/of-a-dead-executor: delete driver-failed
  Pod/etl-exec-1: delete driver-failed
  ConfigMap/of-a-pinned-executor: keep in-use
  Pod/etl-exec-2: keep pinned
  ConfigMap/of-an-expired-pin: delete driver-failed
  Pod/etl-exec-3: delete driver-failed
  ConfigMap/of-a-finished-pod: delete driver-failed
  ConfigMap/of-a-terminating-pod: keep in-use
  ConfigMap/of-a-lost-pod: keep in-use
  ConfigMap/of-a-driverless-executor: delete driver-failed
  Pod/gone-exec-1: delete driver-gone
  ConfigMap/of-a-client-executor: keep in-use
  Pod/laptop-exec-1: keep external-driver
  Pod/busy-driver: keep driver-live
  ConfigMap/of-a-live-executor: keep in-use
  Pod/busy-exec-1: keep driver-live
  Pod/pinned-driver: keep pinned
  ConfigMap/of-a-pinned-app: keep in-use
  Pod/pinned-exec-1: keep pinned
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: which-pods-are-live, uid: '7c05db3a7ce0', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9a11cee6117a83b226c123717e188d23, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: of-a-dead-executor, namespace: which-pods-are-live, uid: '4f5d91ea7228', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9a11cee6117a83b226c123717e188d23}}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-1, namespace: which-pods-are-live, uid: c42b1580d5d3, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9a11cee6117a83b226c123717e188d23, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: etl-driver, uid: '7c05db3a7ce0'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-7f38b2889f6e9e9e-driver-svc.which-pods-are-live.svc:7078'}]}],
    volumes: [{name: v, configMap: {name: of-a-dead-executor}}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: of-a-pinned-executor, namespace: which-pods-are-live, uid: bbf6a8e9f9ae, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9a11cee6117a83b226c123717e188d23}}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-2, namespace: which-pods-are-live, uid: '23578482d568', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9a11cee6117a83b226c123717e188d23, spark-role: executor}, annotations: {spark-sweeper/keep: 'true'},
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: '7c05db3a7ce0'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-7f38b2889f6e9e9e-driver-svc.which-pods-are-live.svc:7078'}]}],
    volumes: [{name: v, configMap: {name: of-a-pinned-executor}}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: of-an-expired-pin, namespace: which-pods-are-live, uid: cab9e55b86b5, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9a11cee6117a83b226c123717e188d23}}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-3, namespace: which-pods-are-live, uid: '0931f0f61054', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9a11cee6117a83b226c123717e188d23, spark-role: executor}, annotations: {spark-sweeper/keep: '2026-01-13T12:00:00Z'},
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: '7c05db3a7ce0'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-7f38b2889f6e9e9e-driver-svc.which-pods-are-live.svc:7078'}]}],
    volumes: [{name: v, configMap: {name: of-an-expired-pin}}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: of-a-finished-pod, namespace: which-pods-are-live, uid: '94d456175471', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9a11cee6117a83b226c123717e188d23}}}
- {apiVersion: v1, kind: Pod, metadata: {name: finished, namespace: which-pods-are-live, uid: '39e830fa777b', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], volumes: [{name: v, configMap: {name: of-a-finished-pod}}]}, status: {
    phase: Succeeded, containerStatuses: [{name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: of-a-terminating-pod, namespace: which-pods-are-live, uid: '0cf9bd44f089', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9a11cee6117a83b226c123717e188d23}}}
- {apiVersion: v1, kind: Pod, metadata: {name: stopping, namespace: which-pods-are-live, uid: '5bcd22db242b', creationTimestamp: '2026-01-05T12:00:00Z',
    deletionTimestamp: '2026-01-15T11:59:00Z', finalizers: [example.com/hold]}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}],
    volumes: [{name: v, configMap: {name: of-a-terminating-pod}}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: of-a-lost-pod, namespace: which-pods-are-live, uid: '26e199bb1a6c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9a11cee6117a83b226c123717e188d23}}}
- {apiVersion: v1, kind: Pod, metadata: {name: lost, namespace: which-pods-are-live, uid: '261039738e7e', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], volumes: [{name: v, configMap: {name: of-a-lost-pod}}]}, status: {
    phase: Unknown}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: of-a-driverless-executor, namespace: which-pods-are-live, uid: d0918a7002db, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9a11cee6117a83b226c123717e188d23}}}
- {apiVersion: v1, kind: Pod, metadata: {name: gone-exec-1, namespace: which-pods-are-live, uid: b24fca3c7dd7, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b513129e5e33093ab9e5a2f8cf1df1e7, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@gone-d9279cd872ce3a8e-driver-svc.which-pods-are-live.svc:7078'}]}],
    volumes: [{name: v, configMap: {name: of-a-driverless-executor}}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: of-a-client-executor, namespace: which-pods-are-live, uid: a075efb8d6f4, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9a11cee6117a83b226c123717e188d23}}}
- {apiVersion: v1, kind: Pod, metadata: {name: laptop-exec-1, namespace: which-pods-are-live, uid: d2ca1b9fb3d1, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-21698250ba5a052d574947385f7d40d3, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}],
    volumes: [{name: v, configMap: {name: of-a-client-executor}}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-driver, namespace: which-pods-are-live, uid: '25d0750d78d0', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6d0704c7c9395116cc2a18911f1f2141, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: of-a-live-executor, namespace: which-pods-are-live, uid: b1e5c1ea4407, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9a11cee6117a83b226c123717e188d23}}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-exec-1, namespace: which-pods-are-live, uid: b8daaea2c1a5, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6d0704c7c9395116cc2a18911f1f2141, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: busy-driver, uid: '25d0750d78d0'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@busy-4187f38ed631d3ad-driver-svc.which-pods-are-live.svc:7078'}]}],
    volumes: [{name: v, configMap: {name: of-a-live-executor}}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-driver, namespace: which-pods-are-live, uid: b0e05a0cb421, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0bb351c5bad1838bb9d91f2d6e010184, spark-role: driver}, annotations: {spark-sweeper/keep: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: of-a-pinned-app, namespace: which-pods-are-live, uid: '1bb315c61c02', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9a11cee6117a83b226c123717e188d23}}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-exec-1, namespace: which-pods-are-live, uid: '3baac3050d2c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0bb351c5bad1838bb9d91f2d6e010184, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: pinned-driver, uid: b0e05a0cb421}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@pinned-8f391421d995b61d-driver-svc.which-pods-are-live.svc:7078'}]}],
    volumes: [{name: v, configMap: {name: of-a-pinned-app}}]}, status: {phase: Running}}
