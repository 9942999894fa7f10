story: A second run has the id of a finished one. What the first owns is kept for the second, except its pods; so the first
  driver stays too.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/first-driver: keep owns-kept
  Pod/first-exec-1: delete driver-failed
  ConfigMap/spark-exec-3d23d2a5681c1b7d-conf-map: keep driver-live
  Workload/first: keep driver-live
  Pod/second-driver: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: first-driver, namespace: owner-dead-id-alive, uid: d773f98b5e0b, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: fixed, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
        env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: first-exec-1, namespace: owner-dead-id-alive, uid: '9c35b7799e25', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: fixed, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod, name: first-driver, uid: d773f98b5e0b}]},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@first-3d23d2a5681c1b7d-driver-svc.owner-dead-id-alive.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-3d23d2a5681c1b7d-conf-map, namespace: owner-dead-id-alive, uid: '8cbe62321170',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: fixed, spark-role: executor}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: first-driver, uid: d773f98b5e0b}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: first, namespace: owner-dead-id-alive, uid: '53a2fd3b23b6', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: fixed}, ownerReferences: [{apiVersion: v1, kind: Pod, name: first-driver, uid: d773f98b5e0b}]}, spec: {podSets: [
      {name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '',
        lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {
            cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: second-driver, namespace: owner-dead-id-alive, uid: aee3d83a7a58, creationTimestamp: '2026-01-15T11:00:00Z',
    labels: {spark-app-selector: fixed, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
        env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
