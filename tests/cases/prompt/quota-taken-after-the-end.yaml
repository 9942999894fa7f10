story: What was made or given quota after its driver ended may be for the next try, and gets the whole grace.
now: '2026-01-15T12:00:00Z'
config:
  quotaGrace: 0s
expect:
  Pod/etl-driver: wait retention
  PodGroup/made-at-the-end: delete driver-failed
  PodGroup/made-later: wait grace
  Workload/admitted-at-the-end: delete driver-failed
  Workload/admitted-later: wait grace
due:
  PodGroup/made-later: '2026-01-15T12:04:01Z'
  Workload/admitted-later: '2026-01-15T12:04:01Z'
queues:
- {scheduler: kueue, queue: batch, leaked: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: quota-taken-after-the-end, uid: '4a19e152829f', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: quota-taken-after-the-end, uid: c2421d28a749, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-fe8927df7669eae62eeb5e5e2b52c6a3, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: made-at-the-end, namespace: quota-taken-after-the-end, uid: cc6f423c8118,
      creationTimestamp: '2026-01-15T11:59:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: c2421d28a749}]}, spec: {minMember: 1},
    status: {phase: Pending}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: made-later, namespace: quota-taken-after-the-end, uid: dfe62dcc2dc7,
      creationTimestamp: '2026-01-15T11:59:01Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: c2421d28a749}]}, spec: {minMember: 1},
    status: {phase: Pending}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: admitted-at-the-end, namespace: quota-taken-after-the-end, uid: '4422c6610732',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: c2421d28a749}]}, spec: {podSets: [
        {name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '',
          lastTransitionTime: '2026-01-15T11:59:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {
              cpu: '2'}}]}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: admitted-later, namespace: quota-taken-after-the-end, uid: '456c1d6cb347',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: c2421d28a749}]}, spec: {podSets: [
        {name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '',
          lastTransitionTime: '2026-01-15T11:59:01Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {
              cpu: '2'}}]}}}
