story: An executor that is as old as the live driver is that driver's, though another run of the id has ended. One that is terminating is not
  among the last that are kept.
now: '2026-01-15T12:00:00Z'
config:
  finishedExecutors: {after: 1h, keepLast: 1}
expect:
  Pod/ended-driver: wait retention
  Pod/live-driver: keep driver-live
  Pod/live-exec-1: delete executor-ended
  Pod/live-exec-2: keep driver-live
  Pod/stream-driver: keep driver-live
  Pod/stream-exec-1: keep driver-live
  Pod/stream-exec-2: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: which-finished-executors-count, uid: '08afe1a4d5f6', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: ended-driver, namespace: which-finished-executors-count, uid: '07819dc93b36', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: nightly, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
          env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: live-driver, namespace: which-finished-executors-count, uid: '27c3e5281ed5', creationTimestamp: '2026-01-13T12:00:00Z',
      labels: {spark-app-selector: nightly, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
          env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: live-exec-1, namespace: which-finished-executors-count, uid: '07e6d4a9b967', creationTimestamp: '2026-01-13T12:00:00Z',
      labels: {spark-app-selector: nightly, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@live-d0dbe915091d400b-driver-svc.which-finished-executors-count.svc:7078'}]}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T08:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: live-exec-2, namespace: which-finished-executors-count, uid: bd8bf25dcdb1, creationTimestamp: '2026-01-13T12:00:00Z',
      labels: {spark-app-selector: nightly, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@live-d0dbe915091d400b-driver-svc.which-finished-executors-count.svc:7078'}]}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T09:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: stream-driver, namespace: which-finished-executors-count, uid: '7ae4e9bf7741', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-03c7c0ace395d80182db07ae2c30f034, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: stream-exec-1, namespace: which-finished-executors-count, uid: '9d9354f400ad', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-03c7c0ace395d80182db07ae2c30f034, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: stream-driver, uid: '7ae4e9bf7741'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]}, status: {phase: Failed,
      containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T08:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: stream-exec-2, namespace: which-finished-executors-count, uid: dc5c9f6afc8d, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-03c7c0ace395d80182db07ae2c30f034, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: stream-driver, uid: '7ae4e9bf7741'}], deletionTimestamp: '2026-01-15T11:59:00Z', finalizers: [example.com/hold]}, spec: {restartPolicy: Never,
      containers: [{name: executor, image: spark}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1,
              finishedAt: '2026-01-15T09:00:00Z'}}}]}}
