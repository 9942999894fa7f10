story: A suspect that may be deleted stays a suspect under an active launcher, in use, above something kept, or of a disabled
  kind. Its own app does not hold it.
now: '2026-01-15T12:00:00Z'
config:
  deleteSuspects: {driver-exited: 1h, submission-abandoned: 1h, launcher-finished: 1h, launcher-gone: 1h, driver-unseen: 1h}
expect:
  SparkApplication/launcher: keep launcher-active
  Pod/launcher-driver: suspect driver-exited
  Pod/pin-driver: suspect driver-exited
  Pod/claim-driver: suspect driver-exited
  Pod/shared-driver: suspect driver-exited
  Pod/parent-driver: suspect driver-exited
  Pod/child-driver: keep driver-live
  Pod/foreign-driver: keep foreign-owner
  Pod/whole-driver: delete driver-exited
  ConfigMap/spark-exec-2d6971d043491c8e-conf-map: keep driver-live
  ConfigMap/spark-drv-2d6971d043491c8e-conf-map: keep driver-live
  Service/whole-2d6971d043491c8e-driver-svc: keep driver-live
  Pod/whole-exec-1: keep driver-live
  ConfigMap/spark-exec-15e0e6e8ef32b2bf-conf-map: suspect driver-unseen
  PersistentVolumeClaim/idle-15e0e6e8ef32b2bf-exec-1-pvc-0: suspect driver-unseen
  ConfigMap/idle-settings: delete driver-unseen
cascades:
  Pod/whole-driver: [ConfigMap/spark-exec-2d6971d043491c8e-conf-map, ConfigMap/spark-drv-2d6971d043491c8e-conf-map, Service/whole-2d6971d043491c8e-driver-svc, Pod/whole-exec-1]
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: launcher, namespace: suspects-held-back, uid: '9a9ee92ba048',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: RUNNING}}}
- {apiVersion: v1, kind: Pod, metadata: {name: launcher-driver, namespace: suspects-held-back, uid: '37f299d63e7c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-8d62a3ef4faa99471548d15b7e8983af, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: launcher, uid: '9a9ee92ba048'}]}, spec: {restartPolicy: Never, containers: [{name: proxy, image: proxy},
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pin-driver, namespace: suspects-held-back, uid: d376062a5b84, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-cabf3647c5629c596949d8d445c9782a, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: results, namespace: suspects-held-back, uid: '54db270e792b', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {spark-sweeper/keep: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: pin-driver, uid: d376062a5b84}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: claim-driver, namespace: suspects-held-back, uid: eeb077e40b39, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4b9a1a3bec4b981687add1efa24d70b4, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: checkpoints, namespace: suspects-held-back, uid: '96e60d44566e', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: claim-driver, uid: eeb077e40b39}]}, spec: {accessModes: [ReadWriteOnce], resources: {
      requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: shared-driver, namespace: suspects-held-back, uid: '1f1189802837', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c759a08a05c655edcfc01efc26c079dc, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: shared, namespace: suspects-held-back, uid: dd49327ac82b, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: shared-driver, uid: '1f1189802837'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: reader, namespace: suspects-held-back, uid: '04eb64f29a59', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], volumes: [{name: v, configMap: {name: shared}}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: parent-driver, namespace: suspects-held-back, uid: '13a560fd2b09', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-14cfba35f53fa568b132e2accfa035b6, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: child-driver, namespace: suspects-held-back, uid: '30d8aa14b796', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3800e0ad519458305e02b2cedfe98950, spark-role: driver}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: parent-driver, uid: '13a560fd2b09'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
        env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: foreign-driver, namespace: suspects-held-back, uid: '9dc5d8d6046b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-91d4197bb31b8c972a9108f94cd78909, spark-role: driver}, ownerReferences: [{apiVersion: argoproj.io/v1alpha1,
        kind: Workflow, name: flow, uid: '2a44a3acee1b'}]}, spec: {restartPolicy: Never, containers: [{name: proxy, image: proxy}, {name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: whole-driver, namespace: suspects-held-back, uid: '56a8b1dd6e5a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4a2b80a74b481e15529d4c728d2d55bd, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}],
    volumes: [{name: spark-conf-volume-driver, configMap: {name: spark-drv-2d6971d043491c8e-conf-map}}]}, status: {phase: Running, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-2d6971d043491c8e-conf-map, namespace: suspects-held-back, uid: c519b0821575,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-4a2b80a74b481e15529d4c728d2d55bd, spark-role: executor},
    ownerReferences: [{apiVersion: v1, kind: Pod, name: whole-driver, uid: '56a8b1dd6e5a'}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-2d6971d043491c8e-conf-map, namespace: suspects-held-back, uid: '33112a191518',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: whole-driver, uid: '56a8b1dd6e5a'}]}}
- {apiVersion: v1, kind: Service, metadata: {name: whole-2d6971d043491c8e-driver-svc, namespace: suspects-held-back, uid: dd7bc31d9d20, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4a2b80a74b481e15529d4c728d2d55bd}, ownerReferences: [{apiVersion: v1, kind: Pod, name: whole-driver,
        uid: '56a8b1dd6e5a'}]}, spec: {clusterIP: None, selector: {spark-app-selector: spark-4a2b80a74b481e15529d4c728d2d55bd, spark-role: driver}}}
- {apiVersion: v1, kind: Pod, metadata: {name: whole-exec-1, namespace: suspects-held-back, uid: d9c6965c3343, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4a2b80a74b481e15529d4c728d2d55bd, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: whole-driver, uid: '56a8b1dd6e5a'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@whole-2d6971d043491c8e-driver-svc.suspects-held-back.svc:7078'}]}],
    volumes: [{name: v, configMap: {name: spark-exec-2d6971d043491c8e-conf-map}}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-15e0e6e8ef32b2bf-conf-map, namespace: suspects-held-back, uid: '00f0f36c2029',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-bbd6a1a45f4e6106b6d13f37687b319f, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: borrower, namespace: suspects-held-back, uid: '04f20007943a', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], volumes: [{name: v, configMap: {name: spark-exec-15e0e6e8ef32b2bf-conf-map}}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: idle-15e0e6e8ef32b2bf-exec-1-pvc-0, namespace: suspects-held-back, uid: '274e5af83c4f',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-bbd6a1a45f4e6106b6d13f37687b319f}}, spec: {accessModes: [
      ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: idle-settings, namespace: suspects-held-back, uid: '7d99d7814787', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-bbd6a1a45f4e6106b6d13f37687b319f}}}
