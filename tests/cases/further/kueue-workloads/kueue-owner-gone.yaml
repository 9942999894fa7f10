story: A Workload whose owners are all gone has nothing left for Kueue to stop. One owner that exists is enough to hold it.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  SparkApplication/other: suspect launcher-stalled
  Workload/gone: delete driver-gone
  Pod/half-driver: wait retention
  Workload/half: suspect kueue-unfinished
  Workload/launcher-gone: delete driver-gone
queues:
- {scheduler: kueue, queue: batch, leaked: {cpu: 4}}
apiVersion: v1
kind: List
items:
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: gone, namespace: kueue-owner-gone, uid: '279372055c2c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-97b2ed784614b040fb9d37314c0f52a9}, annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [
      {apiVersion: v1, kind: Pod, name: gone-driver, uid: '8662a11e7caa'}], finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [
      {name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '',
        lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {
            cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: half-driver, namespace: kueue-owner-gone, uid: ae1ca8cc07fc, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c9145a555aafa90adc92e644a761ad2f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: half, namespace: kueue-owner-gone, uid: '2755df9948b0', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c9145a555aafa90adc92e644a761ad2f}, annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [
      {apiVersion: v1, kind: Pod, name: half-exec-1, uid: '45c923209218'}, {apiVersion: v1, kind: Pod, name: half-driver, uid: ae1ca8cc07fc}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: other, namespace: kueue-owner-gone, uid: '17552795def8',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: RUNNING}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: launcher-gone, namespace: kueue-owner-gone, uid: b02fbbcb8f80, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: deleted, uid: b3c50acb95ab}], finalizers: [
      kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: kueue-owner-gone, uid: a9fec85a8400, creationTimestamp: '2026-01-05T12:00:00Z'}}
