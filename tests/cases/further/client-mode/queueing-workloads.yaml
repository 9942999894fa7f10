story: Only a Workload that has no driver, no quota and no end is still queueing.
now: '2026-01-15T12:00:00Z'
expect:
  Workload/waiting: keep queued
  Workload/evicted: keep queued
  Workload/finished: delete driver-gone
  Workload/admitted: delete driver-gone
  Pod/dead-driver: wait retention
  Workload/dead: delete driver-failed
  PodGroup/spark-68ad1ef1b943d7ef305613c80ce0328f-podgroup: delete driver-gone
queues:
- {scheduler: kueue, queue: batch, leaked: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: waiting, namespace: queueing-workloads, uid: '8923d5e15c31', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-1076211953b61c33cb950c535d1ffa6d}}, spec: {podSets: [{name: main, count: 1, template: {}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: evicted, namespace: queueing-workloads, uid: '431d71a7c57c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-96796cd5def86cead5f8a3a418cfb24f}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'False', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-15T11:00:00Z'}, {
        type: Finished, status: 'False', reason: Finished, message: '', lastTransitionTime: '2026-01-15T11:00:00Z'}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: finished, namespace: queueing-workloads, uid: '1a19cd134849', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-a7a3cbde93994e61f76c4a5834d3123b}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: Finished, status: 'True', reason: Finished, message: '', lastTransitionTime: '2026-01-15T11:00:00Z'}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: admitted, namespace: queueing-workloads, uid: '0b19c577873f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-40c39c23f55bc4a776bbab430c6f0b83}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
      clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: dead-driver, namespace: queueing-workloads, uid: caa080b0588b, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-43876f078b38a7f6217c7b3aef549551, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: dead, namespace: queueing-workloads, uid: ca0502a4c08c, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-43876f078b38a7f6217c7b3aef549551}}, spec: {podSets: [{name: main, count: 1, template: {}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-68ad1ef1b943d7ef305613c80ce0328f-podgroup, namespace: queueing-workloads,
    uid: '7f4f50abe336', creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Pending}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: queueing-workloads, uid: '7dacafb009d5', creationTimestamp: '2026-01-05T12:00:00Z'}}
