story: Kueue's v1beta1 and the Apache operator's v1beta1 are read like their successors.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  SparkApplication/over: keep kind-disabled
  SparkApplication/retry: suspect launcher-stalled
  Pod/etl-driver: wait retention
  Workload/etl: delete driver-failed
  Pod/over-driver: delete driver-succeeded
  Pod/retry-driver: keep launcher-active
queues:
- {scheduler: kueue, queue: batch, leaked: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: older-api-versions, uid: '7badb686853f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c6d2594e92a03bc08fc4f211c1e0d59d, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta1, kind: Workload, metadata: {name: etl, namespace: older-api-versions, uid: '74c08e6bf332', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c6d2594e92a03bc08fc4f211c1e0d59d}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
      clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: spark.apache.org/v1beta1, kind: SparkApplication, metadata: {name: over, namespace: older-api-versions, uid: '10dff6d6ad7e',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {}, status: {currentState: {currentStateSummary: ResourceReleased, lastTransitionTime: '2026-01-11T12:00:00Z'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: over-driver, namespace: older-api-versions, uid: '84f9709714d2', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4ebc51c03f1f4dee07aa9a037a7d6e40, spark-role: driver}, ownerReferences: [{apiVersion: spark.apache.org/v1beta1,
        kind: SparkApplication, name: over, uid: '10dff6d6ad7e'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: spark.apache.org/v1beta1, kind: SparkApplication, metadata: {name: retry, namespace: older-api-versions, uid: '2fda5dfae9b1',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {}, status: {currentState: {currentStateSummary: Failed, lastTransitionTime: '2026-01-11T12:00:00Z'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: retry-driver, namespace: older-api-versions, uid: ad94b8cf4b76, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9b6c2470a7192d5d4447dc8a867b682b, spark-role: driver}, ownerReferences: [{apiVersion: spark.apache.org/v1beta1,
        kind: SparkApplication, name: retry, uid: '2fda5dfae9b1'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: older-api-versions, uid: '748521f5ae15', creationTimestamp: '2026-01-05T12:00:00Z'}}
