story: With `never`, finished pods wait without a due time. All else still goes.
now: '2026-01-15T12:00:00Z'
config:
  retention: {succeeded: 1h, failed: never}
expect:
  Pod/bad-driver: wait retention
  Pod/bad-exec-1: wait retention
  Pod/bad-exec-2: delete driver-failed
  Service/bad-d60b9c9e82a64d6d-driver-svc: delete driver-failed
  Pod/good-driver: delete driver-succeeded
  Pod/gone-exec-1: wait retention
due:
  Pod/bad-driver: null
  Pod/bad-exec-1: null
  Pod/good-driver: '2026-01-15T11:00:00Z'
  Pod/gone-exec-1: null
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: bad-driver, namespace: retention-never, uid: c5541911d1b6, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-bcbff2d3e6188eaf10902db4170391f8, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: bad-exec-1, namespace: retention-never, uid: ecc693f7b63a, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-bcbff2d3e6188eaf10902db4170391f8, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: bad-driver, uid: c5541911d1b6}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@bad-d60b9c9e82a64d6d-driver-svc.retention-never.svc:7078'}]}]},
  status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 0, finishedAt: '2026-01-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: bad-exec-2, namespace: retention-never, uid: e729cc37d94b, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-bcbff2d3e6188eaf10902db4170391f8, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: bad-driver, uid: c5541911d1b6}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@bad-d60b9c9e82a64d6d-driver-svc.retention-never.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Service, metadata: {name: bad-d60b9c9e82a64d6d-driver-svc, namespace: retention-never, uid: '3d503658c360', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-bcbff2d3e6188eaf10902db4170391f8}, ownerReferences: [{apiVersion: v1, kind: Pod, name: bad-driver,
        uid: c5541911d1b6}]}, spec: {clusterIP: None, selector: {spark-app-selector: spark-bcbff2d3e6188eaf10902db4170391f8, spark-role: driver}}}
- {apiVersion: v1, kind: Pod, metadata: {name: good-driver, namespace: retention-never, uid: e6b544f79c1f, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-194fba877d1a6c8362392aae87effd14, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: gone-exec-1, namespace: retention-never, uid: c91b8dc67be4, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7a03da1d217c2f25b37086e7b40094cb, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@gone-ca7a719d64653146-driver-svc.retention-never.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: retention-never, uid: b58c3b9539dd, creationTimestamp: '2026-01-05T12:00:00Z'}}
