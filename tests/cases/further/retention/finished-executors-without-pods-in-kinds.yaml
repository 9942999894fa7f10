story: finishedExecutors deletes no pod unless `kinds` has pods, and a driver that cannot start stays a suspect.
now: '2026-01-15T12:00:00Z'
config:
  finishedExecutors: {after: 1h, keepLast: 0}
  kinds: [services]
  deleteSuspects: {driver-cannot-start: 1h}
expect:
  Pod/etl-driver: keep driver-live
  Pod/etl-exec-1: keep driver-live
  Pod/image-driver: suspect driver-cannot-start
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: finished-executors-without-pods-in-kinds, uid: dd0334c38a42, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: finished-executors-without-pods-in-kinds, uid: '0da8aef703b6', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-dee5ef63d73c3849b130fb17215dfb55, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-1, namespace: finished-executors-without-pods-in-kinds, uid: '057acc960cb3', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-dee5ef63d73c3849b130fb17215dfb55, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: etl-driver, uid: '0da8aef703b6'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: image-driver, namespace: finished-executors-without-pods-in-kinds, uid: '583dc3b5099c', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-e1faf4a921cc6535b5cd01d02793cb61, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}]}}
