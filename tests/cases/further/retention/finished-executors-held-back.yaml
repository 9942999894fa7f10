story: A dead executor of a live app stays if it owns anything, is pinned or someone else's, or has a retention of never.
now: '2026-01-15T12:00:00Z'
config:
  finishedExecutors: {after: 1h, keepLast: 0}
  overrides:
  - match: {labels: hold=all}
    retention: never
  - match: {labels: hold=failed}
    retention: {failed: never}
  - match: {labels: hold=long}
    retention: '90d'
expect:
  Pod/etl-driver: keep driver-live
  Pod/etl-exec-1: delete executor-ended
  Pod/etl-exec-2: keep driver-live
  PersistentVolumeClaim/etl-806e3ceef351fab1-driver-pvc-0: keep driver-live
  Pod/etl-exec-3: keep driver-live
  Pod/etl-exec-4: keep pinned
  Pod/etl-exec-5: keep foreign-owner
  Pod/pinned-driver: keep pinned
  Pod/pinned-exec-1: keep pinned
  SparkApplication/launcher-pinned: keep pinned
  Pod/launcher-pinned-driver: keep pinned
  Pod/launcher-pinned-exec-1: keep pinned
  Pod/hold-all-driver: keep driver-live
  Pod/hold-all-exec-1: keep driver-live
  Pod/hold-failed-driver: keep driver-live
  Pod/hold-failed-exec-1: keep driver-live
  Pod/hold-long-driver: keep driver-live
  Pod/hold-long-exec-1: delete executor-ended
  Pod/asks-never-driver: keep driver-live
  Pod/asks-never-exec-1: keep driver-live
  Pod/asks-unreadable-driver: keep driver-live
  Pod/asks-unreadable-exec-1: keep driver-live
  Pod/asks-week-driver: keep driver-live
  Pod/asks-week-exec-1: delete executor-ended
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: finished-executors-held-back, uid: '33fc6337c01d', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: finished-executors-held-back, uid: '086d3021c7d9', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-35ded1191e3205d06f8c50d182368e4e, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-1, namespace: finished-executors-held-back, uid: '8319e8495ed7', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-35ded1191e3205d06f8c50d182368e4e, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: etl-driver, uid: '086d3021c7d9'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-2, namespace: finished-executors-held-back, uid: '0c16ca22e611', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-35ded1191e3205d06f8c50d182368e4e, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: etl-driver, uid: '086d3021c7d9'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: etl-806e3ceef351fab1-driver-pvc-0, namespace: finished-executors-held-back, uid: '99eaa2eec229',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-35ded1191e3205d06f8c50d182368e4e}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: etl-exec-2, uid: '0c16ca22e611'}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-3, namespace: finished-executors-held-back, uid: cd3cbb24dc44, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-35ded1191e3205d06f8c50d182368e4e, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: etl-driver, uid: '086d3021c7d9'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: notes, namespace: finished-executors-held-back, uid: '943300908ea0', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-exec-3, uid: cd3cbb24dc44}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-4, namespace: finished-executors-held-back, uid: dbfdf2266f71, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-35ded1191e3205d06f8c50d182368e4e, spark-role: executor}, annotations: {spark-sweeper/keep: 'true'}, ownerReferences: [
        {apiVersion: v1, kind: Pod, name: etl-driver, uid: '086d3021c7d9'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark,
          env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [
        {name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: batch/v1, kind: Job, metadata: {name: allocator, namespace: finished-executors-held-back, uid: '77a71fd06bfa', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-5, namespace: finished-executors-held-back, uid: d97067e72d2c, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-35ded1191e3205d06f8c50d182368e4e, spark-role: executor}, ownerReferences: [{apiVersion: batch/v1, kind: Job,
          name: allocator, uid: '77a71fd06bfa'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-driver, namespace: finished-executors-held-back, uid: '2b09c513fc8b', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-625a3f2fb6b11726990a18fb60993eb3, spark-role: driver}, annotations: {spark-sweeper/keep: 'true'}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-exec-1, namespace: finished-executors-held-back, uid: ac28aa833bab, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-625a3f2fb6b11726990a18fb60993eb3, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: pinned-driver, uid: '2b09c513fc8b'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: launcher-pinned, namespace: finished-executors-held-back,
      uid: f1808d8ee6fe, creationTimestamp: '2026-01-05T12:00:00Z', annotations: {spark-sweeper/keep: 'true'}}, spec: {type: Scala, sparkVersion: '4.3.0',
      mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: RUNNING}, driverInfo: {}}}
- {apiVersion: v1, kind: Pod, metadata: {name: launcher-pinned-driver, namespace: finished-executors-held-back, uid: ba00902fdadf, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f43db923f7132f0e705228ee93559ceb, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: launcher-pinned, uid: f1808d8ee6fe}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: launcher-pinned-exec-1, namespace: finished-executors-held-back, uid: b046f74de1be, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f43db923f7132f0e705228ee93559ceb, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: launcher-pinned-driver, uid: ba00902fdadf}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: hold-all-driver, namespace: finished-executors-held-back, uid: dd8128c7d2aa, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-10a358e10c8090ec55971d2f95d6cc36, spark-role: driver, hold: all}}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {
      phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: hold-all-exec-1, namespace: finished-executors-held-back, uid: '56253c21cb49', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-10a358e10c8090ec55971d2f95d6cc36, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: hold-all-driver, uid: dd8128c7d2aa}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 0, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: hold-failed-driver, namespace: finished-executors-held-back, uid: '5f193cd0ebb3', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-31423b83c6b971c8fbab4320701c7a5d, spark-role: driver, hold: failed}}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {
      phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: hold-failed-exec-1, namespace: finished-executors-held-back, uid: e7ba56342d07, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-31423b83c6b971c8fbab4320701c7a5d, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: hold-failed-driver, uid: '5f193cd0ebb3'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 0, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: hold-long-driver, namespace: finished-executors-held-back, uid: d5e2b0b801f1, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-ea4943edbc79800aaadc0053edf8b578, spark-role: driver, hold: long}}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {
      phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: hold-long-exec-1, namespace: finished-executors-held-back, uid: '1edbd61f009f', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-ea4943edbc79800aaadc0053edf8b578, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: hold-long-driver, uid: d5e2b0b801f1}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 0, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: asks-never-driver, namespace: finished-executors-held-back, uid: '7829672c412e', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f05ae96435ab59ea60f9095a1841ec7c, spark-role: driver}, annotations: {spark-sweeper/retention: never}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: asks-never-exec-1, namespace: finished-executors-held-back, uid: '4b79ffbbc80c', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f05ae96435ab59ea60f9095a1841ec7c, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: asks-never-driver, uid: '7829672c412e'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: asks-unreadable-driver, namespace: finished-executors-held-back, uid: b2b261fac297, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-62bc8a67d7d61d14c183c17d4d5f64d2, spark-role: driver}, annotations: {spark-sweeper/retention: soon}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: asks-unreadable-exec-1, namespace: finished-executors-held-back, uid: '57c580d8596f', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-62bc8a67d7d61d14c183c17d4d5f64d2, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: asks-unreadable-driver, uid: b2b261fac297}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: asks-week-driver, namespace: finished-executors-held-back, uid: '09b1eac569d9', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-5f9cf7616b07b5c816d807629c3f1428, spark-role: driver}, annotations: {spark-sweeper/retention: '7d'}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: asks-week-exec-1, namespace: finished-executors-held-back, uid: ddd46704a16e, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-5f9cf7616b07b5c816d807629c3f1428, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: asks-week-driver, uid: '09b1eac569d9'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
