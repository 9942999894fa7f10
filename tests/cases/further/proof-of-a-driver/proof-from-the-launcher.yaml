story: The label of a final or deleted launcher proves that the driver was a pod, but not on a pod. An active one proves nothing.
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/busy: suspect launcher-stalled
  SparkApplication/over: keep kind-disabled
  Pod/over-exec-1: keep external-driver
  ConfigMap/spark-exec-37663e2da3666d4a-conf-map: delete driver-gone
  Pod/deleted-exec-1: keep external-driver
  ConfigMap/spark-exec-8d1b87b76493002b-conf-map: delete driver-gone
  Pod/busy-exec-1: keep launcher-active
  ConfigMap/spark-exec-6b67ad0b34e8f26f-conf-map: keep launcher-active
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: over, namespace: proof-from-the-launcher, uid: '78ab3ef2a92c',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: COMPLETED}, terminationTime: '2026-01-11T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: busy, namespace: proof-from-the-launcher, uid: be9165cc1ffb,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: RUNNING}}}
- {apiVersion: v1, kind: Pod, metadata: {name: over-exec-1, namespace: proof-from-the-launcher, uid: '9dacdd0e600f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-a995447fe3e8f40ff6adc6b305ea631f, spark-role: executor, sparkoperator.k8s.io/app-name: over}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-37663e2da3666d4a-conf-map, namespace: proof-from-the-launcher, uid: ff44d8dfe603,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-a995447fe3e8f40ff6adc6b305ea631f, spark-role: executor,
      sparkoperator.k8s.io/app-name: over}}}
- {apiVersion: v1, kind: Pod, metadata: {name: deleted-exec-1, namespace: proof-from-the-launcher, uid: '04bc6f38a502', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-8f12b50f30ec86815e942c1e408b9054, spark-role: executor, sparkoperator.k8s.io/app-name: deleted}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-8d1b87b76493002b-conf-map, namespace: proof-from-the-launcher, uid: ee65ec3b2ded,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-8f12b50f30ec86815e942c1e408b9054, spark-role: executor,
      sparkoperator.k8s.io/app-name: deleted}}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-exec-1, namespace: proof-from-the-launcher, uid: '7eb62323dacf', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-877103841d842c0c4f089b77eabcb9c3, spark-role: executor, sparkoperator.k8s.io/app-name: busy}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-6b67ad0b34e8f26f-conf-map, namespace: proof-from-the-launcher, uid: '536b93505159',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-877103841d842c0c4f089b77eabcb9c3, spark-role: executor,
      sparkoperator.k8s.io/app-name: busy}}}
