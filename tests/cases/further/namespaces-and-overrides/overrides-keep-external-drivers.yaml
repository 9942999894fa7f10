story: An override can bring client mode back for the apps that use it.
now: '2026-01-15T12:00:00Z'
config:
  externalDrivers: false
  deleteSuspects: {driver-exited: 1h}
  overrides:
  - {match: {labels: team=science}, externalDrivers: true, deleteSuspects: {}}
expect:
  Pod/notebook-exec-1: keep external-driver
  ConfigMap/spark-exec-f26fc67265aaca20-conf-map: keep external-driver
  Pod/batch-exec-1: delete driver-gone
  Pod/spared-driver: suspect driver-exited
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: notebook-exec-1, namespace: overrides-keep-external-drivers, uid: '8a9993cda48e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-66997ba7734e9162891393aa5605b72d, spark-role: executor, team: science}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-f26fc67265aaca20-conf-map, namespace: overrides-keep-external-drivers, uid: '869fd7515b44',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-66997ba7734e9162891393aa5605b72d, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: batch-exec-1, namespace: overrides-keep-external-drivers, uid: a332e19f76d8, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c9140ec276ab4bcaa2ca4323d0e48c29, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: spared-driver, namespace: overrides-keep-external-drivers, uid: '773e0f40878f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9f6123479b10bc9bf357f7b452effdf3, spark-role: driver, team: science}}, spec: {restartPolicy: Never,
    containers: [{name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
