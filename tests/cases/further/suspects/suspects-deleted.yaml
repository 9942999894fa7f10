story: '`deleteSuspects` deletes a suspect the given time after its clock starts.'
now: '2026-01-15T12:00:00Z'
config:
  deleteSuspects: {driver-exited: 1h, submission-abandoned: 1h, launcher-finished: 1h, launcher-gone: 1h, driver-unseen: 1h}
expect:
  SparkApplication/finished-due: keep driver-live
  SparkApplication/finished-early: keep driver-live
  Pod/exited-due-driver: delete driver-exited
  Pod/abandoned-due-driver: delete submission-abandoned
  Pod/finished-due-driver: delete launcher-finished
  Pod/gone-due-driver: delete launcher-gone
  ConfigMap/spark-exec-5a03e5c148d5be9a-conf-map: delete driver-unseen
  Pod/exited-early-driver: suspect driver-exited
  Pod/abandoned-early-driver: suspect submission-abandoned
  Pod/finished-early-driver: suspect launcher-finished
  Pod/gone-early-driver: suspect launcher-gone
  ConfigMap/spark-exec-a85b8094cb8e1a58-conf-map: suspect driver-unseen
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: exited-due-driver, namespace: suspects-deleted, uid: '238ea6dd32e6', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-692720c821842612b0fb44eba247e79a, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: abandoned-due-driver, namespace: suspects-deleted, uid: '1e51ec2adde8', creationTimestamp: '2026-01-15T10:00:00Z',
    labels: {spark-app-selector: spark-9f41f99f2ed4fb00e92039b78d92a509, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume-driver,
        configMap: {name: spark-drv-6e1e81ab76622f31-conf-map}}]}, status: {phase: Pending}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: finished-due, namespace: suspects-deleted, uid: f6f0744e4329,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: FAILED}, terminationTime: '2026-01-15T10:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: finished-due-driver, namespace: suspects-deleted, uid: '6950c7328e71', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-991c1267cb496c3148ae92e8fe6f56bb, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: finished-due, uid: f6f0744e4329}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: gone-due-driver, namespace: suspects-deleted, uid: e3812de26943, creationTimestamp: '2026-01-15T10:00:00Z',
    labels: {spark-app-selector: spark-caf0f4074bfd8ae2ec63775355866c26, spark-role: driver, sparkoperator.k8s.io/app-name: gone-due}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-5a03e5c148d5be9a-conf-map, namespace: suspects-deleted, uid: '16aa13d5ca90',
    creationTimestamp: '2026-01-15T10:00:00Z', labels: {spark-app-selector: spark-a80ccb76f6541a2d076b40116d136cce, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: exited-early-driver, namespace: suspects-deleted, uid: '05d07b440cf1', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c29b687c72d4383fd31100872f09fdce, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:30:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: abandoned-early-driver, namespace: suspects-deleted, uid: '83fd5d38e222', creationTimestamp: '2026-01-15T11:30:00Z',
    labels: {spark-app-selector: spark-68b7424ea79c20feb8028fdbcff846cd, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume-driver,
        configMap: {name: spark-drv-0f1de9d2e666a515-conf-map}}]}, status: {phase: Pending}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: finished-early, namespace: suspects-deleted, uid: b9b4a5473d4a,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: FAILED}, terminationTime: '2026-01-15T11:30:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: finished-early-driver, namespace: suspects-deleted, uid: b6288e0dd823, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c00207afd73392f3130c7ee6da550eca, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: finished-early, uid: b9b4a5473d4a}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: gone-early-driver, namespace: suspects-deleted, uid: '6b1b3167f2c0', creationTimestamp: '2026-01-15T11:30:00Z',
    labels: {spark-app-selector: spark-bb1b6f991f2d56c5c1ff7a737401a4e2, spark-role: driver, sparkoperator.k8s.io/app-name: gone-early}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-a85b8094cb8e1a58-conf-map, namespace: suspects-deleted, uid: '0254a5e1e857',
    creationTimestamp: '2026-01-15T11:30:00Z', labels: {spark-app-selector: spark-3e80597ca426b15658aa4eeb3879785a, spark-role: executor}}}
