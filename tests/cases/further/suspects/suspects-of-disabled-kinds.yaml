story: '`deleteSuspects` does not reach a kind that `kinds` leaves out.'
now: '2026-01-15T12:00:00Z'
config:
  deleteSuspects: {driver-exited: 1h, submission-abandoned: 1h, launcher-finished: 1h, launcher-gone: 1h, driver-unseen: 1h}
  kinds: [configmaps]
expect:
  SparkApplication/finished-due: keep driver-live
  Pod/exited-due-driver: suspect driver-exited
  Pod/abandoned-due-driver: suspect submission-abandoned
  Pod/finished-due-driver: suspect launcher-finished
  Pod/gone-due-driver: suspect launcher-gone
  ConfigMap/spark-exec-09aa2bf1839f4dcc-conf-map: delete driver-unseen
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: exited-due-driver, namespace: suspects-of-disabled-kinds, uid: d888c7e3b054, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-79ce1d7e771eb0cd1849249098e6a6e7, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: abandoned-due-driver, namespace: suspects-of-disabled-kinds, uid: '14f762c8ac7f', creationTimestamp: '2026-01-15T10:00:00Z',
    labels: {spark-app-selector: spark-b88738f51b2c07464550703dea2d0ec7, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume-driver,
        configMap: {name: spark-drv-43d8015ff9ee9741-conf-map}}]}, status: {phase: Pending}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: finished-due, namespace: suspects-of-disabled-kinds, uid: '7ae81f7d03c8',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: FAILED}, terminationTime: '2026-01-15T10:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: finished-due-driver, namespace: suspects-of-disabled-kinds, uid: '61b6527ee512', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3cb07385dfdf82af7466a52dc6526f5f, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: finished-due, uid: '7ae81f7d03c8'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: gone-due-driver, namespace: suspects-of-disabled-kinds, uid: '83195c3325ff', creationTimestamp: '2026-01-15T10:00:00Z',
    labels: {spark-app-selector: spark-a0f650c6535b0cd8d75314db5a604df2, spark-role: driver, sparkoperator.k8s.io/app-name: gone-due}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-09aa2bf1839f4dcc-conf-map, namespace: suspects-of-disabled-kinds, uid: '2dbd9d38860c',
    creationTimestamp: '2026-01-15T10:00:00Z', labels: {spark-app-selector: spark-9d0232a5ccb0a57121b071d7a7aaf372, spark-role: executor}}}
