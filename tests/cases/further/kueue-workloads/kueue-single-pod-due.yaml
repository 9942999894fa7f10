story: Only a pod group's Workload goes along with its driver's delete. Any other is left to Kueue and the garbage collector.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/single-driver: delete driver-failed
  Workload/single: wait goes-with-owner
cascades:
  Pod/single-driver: [Workload/single]
queues:
- {scheduler: kueue, queue: batch, leaked: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: single-driver, namespace: kueue-single-pod-due, uid: '3a2ee24853b7', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6e2f8859b163bcba6bc60061c48f4d9f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: single, namespace: kueue-single-pod-due, uid: '99a31aaa08aa', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: single-driver, uid: '3a2ee24853b7'}], finalizers: [kueue.x-k8s.io/resource-in-use]},
  spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved,
        message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1,
          resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: kueue-single-pod-due, uid: '6b8ab65b0608', creationTimestamp: '2026-01-05T12:00:00Z'}}
