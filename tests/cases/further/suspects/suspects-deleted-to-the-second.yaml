story: The time of `deleteSuspects` runs from the clock, not from the raising, and never undercuts the grace period.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
config:
  deleteSuspects: {driver-exited: 1h, submission-abandoned: 1h, launcher-finished: 1h, launcher-gone: 1s, driver-unseen: 1h}
expect:
  SparkApplication/finished-due: keep driver-live
  SparkApplication/finished-early: keep driver-live
  Pod/exited-due-driver: delete driver-exited
  Pod/abandoned-due-driver: delete submission-abandoned
  Pod/finished-due-driver: delete launcher-finished
  Pod/gone-due-driver: delete launcher-gone
  ConfigMap/spark-exec-a6ee0cf97e90a872-conf-map: delete driver-unseen
  Pod/exited-early-driver: suspect driver-exited
  Pod/abandoned-early-driver: suspect submission-abandoned
  Pod/finished-early-driver: suspect launcher-finished
  Pod/gone-early-driver: delete launcher-gone
  ConfigMap/spark-exec-e9261796e290dfa4-conf-map: suspect driver-unseen
  Pod/in-grace-driver: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: exited-due-driver, namespace: suspects-deleted-to-the-second, uid: c80706edaaac, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-1b7b5bd2285baf2ec8942264ed632266, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: abandoned-due-driver, namespace: suspects-deleted-to-the-second, uid: '6ddd2b3fb6ab', creationTimestamp: '2026-01-15T11:00:00Z',
    labels: {spark-app-selector: spark-82ed3b9be0e424ad6c410066cfbcbf27, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume-driver,
        configMap: {name: spark-drv-8a406e0d9d0d8307-conf-map}}]}, status: {phase: Pending}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: finished-due, namespace: suspects-deleted-to-the-second,
    uid: '80cacc1c0655', creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
    driver: {}, executor: {}}, status: {applicationState: {state: FAILED}, terminationTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: finished-due-driver, namespace: suspects-deleted-to-the-second, uid: '37479c489765', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b98884eca2d45733f83d840ccd993655, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: finished-due, uid: '80cacc1c0655'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: gone-due-driver, namespace: suspects-deleted-to-the-second, uid: f7f134e0f177, creationTimestamp: '2026-01-15T11:00:00Z',
    labels: {spark-app-selector: spark-0fb78b158a00efd864c26f040963a351, spark-role: driver, sparkoperator.k8s.io/app-name: gone-due}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-a6ee0cf97e90a872-conf-map, namespace: suspects-deleted-to-the-second, uid: e9121e4eee37,
    creationTimestamp: '2026-01-15T11:00:00Z', labels: {spark-app-selector: spark-bddf0673bb4f5942b6af08c6fdb558a8, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: exited-early-driver, namespace: suspects-deleted-to-the-second, uid: '8451ce3da892', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-822cde02ef0d6354c7e7c990a294a732, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:01Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: abandoned-early-driver, namespace: suspects-deleted-to-the-second, uid: ca7678dad8fb, creationTimestamp: '2026-01-15T11:00:01Z',
    labels: {spark-app-selector: spark-d9b5cf47f7142e273afe3a66397480cf, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume-driver,
        configMap: {name: spark-drv-57da975a3b826da2-conf-map}}]}, status: {phase: Pending}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: finished-early, namespace: suspects-deleted-to-the-second,
    uid: c89a53d8c9bd, creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
    driver: {}, executor: {}}, status: {applicationState: {state: FAILED}, terminationTime: '2026-01-15T11:00:01Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: finished-early-driver, namespace: suspects-deleted-to-the-second, uid: '1e5f59e31522', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-21848309754cd69a99fbad759fd810c9, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: finished-early, uid: c89a53d8c9bd}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: gone-early-driver, namespace: suspects-deleted-to-the-second, uid: de6c74c7beda, creationTimestamp: '2026-01-15T11:00:01Z',
    labels: {spark-app-selector: spark-00092e4d7fade90acbd167c699871ce2, spark-role: driver, sparkoperator.k8s.io/app-name: gone-early}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-e9261796e290dfa4-conf-map, namespace: suspects-deleted-to-the-second, uid: cec90c5b8981,
    creationTimestamp: '2026-01-15T11:00:01Z', labels: {spark-app-selector: spark-77bc49c640d7343d5f4d6a3703c7d3fe, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: in-grace-driver, namespace: suspects-deleted-to-the-second, uid: fe086c78a37a, creationTimestamp: '2026-01-15T11:55:01Z',
    labels: {spark-app-selector: spark-cba7fc7d25a9412e43ad28d685bd7133, spark-role: driver, sparkoperator.k8s.io/app-name: in-grace}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running}}
