story: The dump lacks the launchers, and one may be pinned. So its app's dead executors stay.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
config:
  finishedExecutors: {after: 1h, keepLast: 0}
expect:
  Pod/operator-driver: keep driver-live
  Pod/operator-exec-1: keep driver-live
  Pod/plain-driver: keep driver-live
  Pod/plain-exec-1: delete executor-ended
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: finished-executors-of-an-unread-launcher, uid: '51ffe1ac9334',
      creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: operator-driver, namespace: finished-executors-of-an-unread-launcher, uid: '819863cca0bf', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a9ed70b92a751f2e37248867143b4a2d, spark-role: driver, sparkoperator.k8s.io/app-name: operator}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: operator-exec-1, namespace: finished-executors-of-an-unread-launcher, uid: d55e59b7d660, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a9ed70b92a751f2e37248867143b4a2d, spark-role: executor, sparkoperator.k8s.io/app-name: operator}, ownerReferences: [
        {apiVersion: v1, kind: Pod, name: operator-driver, uid: '819863cca0bf'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark,
          env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [
        {name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: plain-driver, namespace: finished-executors-of-an-unread-launcher, uid: e23bfe834d90, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d3e34be5326299f16f3ec666937faf6c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: plain-exec-1, namespace: finished-executors-of-an-unread-launcher, uid: a4974c19bf8d, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d3e34be5326299f16f3ec666937faf6c, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: plain-driver, uid: e23bfe834d90}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
