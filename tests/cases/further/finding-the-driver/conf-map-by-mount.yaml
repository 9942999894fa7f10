story: A driver's ConfigMap has no label. Without an owner, it belongs to the pods that mount it.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/busy-driver: keep driver-live
  ConfigMap/spark-drv-6f8d4b01fcd9b6fc-conf-map: keep driver-live
  Pod/done-driver: wait retention
  ConfigMap/spark-drv-0700ac4ff3c35b44-conf-map: delete driver-succeeded
  Pod/just-done-driver: wait retention
  ConfigMap/spark-drv-afea869fc437cf73-conf-map: wait grace
  Pod/pinned-driver: keep pinned
  ConfigMap/spark-drv-58a4ade927b8d419-conf-map: keep pinned
  ConfigMap/spark-drv-268b15fa9b5503df-conf-map: keep driver-live
  ConfigMap/spark-drv-a249ed77556e9513-conf-map: delete driver-gone
  ConfigMap/spark-drv-1c5fb8a7a212c334-conf-map: wait grace
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: busy-driver, namespace: conf-map-by-mount, uid: '4b607da22607', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-bbc579a565ac9e5efdca664e471c6360, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume-driver,
        configMap: {name: spark-drv-6f8d4b01fcd9b6fc-conf-map}}]}, status: {phase: Pending}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-6f8d4b01fcd9b6fc-conf-map, namespace: conf-map-by-mount, uid: '35de03fc4b5d',
    creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: done-driver, namespace: conf-map-by-mount, uid: b7ca8ea969c2, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0608a3241872aa5b7355716b76d0b483, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume-driver,
        configMap: {name: spark-drv-0700ac4ff3c35b44-conf-map}}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-0700ac4ff3c35b44-conf-map, namespace: conf-map-by-mount, uid: '60589c7ee0a3',
    creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: just-done-driver, namespace: conf-map-by-mount, uid: '0d571c7ace15', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-a1501dca0d5874bf7fc7dbb2bbd39109, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume-driver,
        configMap: {name: spark-drv-afea869fc437cf73-conf-map}}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-afea869fc437cf73-conf-map, namespace: conf-map-by-mount, uid: da7ffae6ea7e, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-driver, namespace: conf-map-by-mount, uid: deb029c4a1f2, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b5eb6b20e1f43facbd2d730c6d1cecea, spark-role: driver}, annotations: {spark-sweeper/keep: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}],
    volumes: [{name: spark-conf-volume-driver, configMap: {name: spark-drv-58a4ade927b8d419-conf-map}}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-58a4ade927b8d419-conf-map, namespace: conf-map-by-mount, uid: '1c34dda70663',
    creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: debug, namespace: conf-map-by-mount, uid: de4bb6f5133a, creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], volumes: [{name: v, configMap: {name: spark-drv-268b15fa9b5503df-conf-map}}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-268b15fa9b5503df-conf-map, namespace: conf-map-by-mount, uid: '0990d26e755f',
    creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-a249ed77556e9513-conf-map, namespace: conf-map-by-mount, uid: '28204716a275',
    creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-1c5fb8a7a212c334-conf-map, namespace: conf-map-by-mount, uid: e917a6d0e1ae, creationTimestamp: '2026-01-15T11:59:00Z'}}
