story: A live run shares its id with a failed one, whose ownerless executor is within its retention.
now: '2026-01-15T12:00:00Z'
config:
  finishedExecutors: {after: 1h, keepLast: 0}
expect:
  Pod/old-driver: wait retention
  Pod/old-exec-1: keep driver-live
  Pod/new-driver: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: finished-executors-of-an-earlier-run, uid: '080204634b89', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: old-driver, namespace: finished-executors-of-an-earlier-run, uid: b65bd3203533, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: nightly, spark-role: driver}, annotations: {spark-sweeper/retention: never}}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [
        {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: old-exec-1, namespace: finished-executors-of-an-earlier-run, uid: bc5aa835f85c, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: nightly, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@old-e6706fd5edec40c0-driver-svc.finished-executors-of-an-earlier-run.svc:7078'}]}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: new-driver, namespace: finished-executors-of-an-earlier-run, uid: af5411d9165c, creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: nightly, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
          env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
