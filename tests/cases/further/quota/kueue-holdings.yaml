story: A Workload holds the sum of its pod sets, less the share of reclaimable pods, while it has quota, is active and is
  not finished.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: wait retention
  Workload/two-sets: delete driver-failed
  Workload/same-queue: delete driver-failed
  Workload/reclaimed: delete driver-failed
  Workload/inactive: delete driver-failed
  Workload/finished: delete driver-failed
  Workload/evicted: delete driver-failed
queues:
- {scheduler: kueue, queue: sum, leaked: {cpu: 10.5, memory: 18253611008, nvidia.com/gpu: 4}}
- {scheduler: kueue, queue: reclaimed, leaked: {cpu: 3, memory: 4294967296}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: kueue-holdings, uid: '68f549459530', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-13fbc501c5f1547e53932f5caa26d66b, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: two-sets, namespace: kueue-holdings, uid: '02714769a1a7', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-13fbc501c5f1547e53932f5caa26d66b}}, spec: {podSets: [{name: driver, count: 1, template: {}}, {name: executor,
        count: 4, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}],
    admission: {clusterQueue: sum, podSetAssignments: [{name: driver, count: 1, resourceUsage: {cpu: 500m, memory: 1Gi}}, {name: executor,
          count: 4, resourceUsage: {cpu: '8', memory: 16Gi, nvidia.com/gpu: '4'}}]}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: same-queue, namespace: kueue-holdings, uid: '6fef47d25bb5', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-13fbc501c5f1547e53932f5caa26d66b}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
      clusterQueue: sum, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: reclaimed, namespace: kueue-holdings, uid: '34eb86d86342', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-13fbc501c5f1547e53932f5caa26d66b}}, spec: {podSets: [{name: driver, count: 1, template: {}}, {name: executor,
        count: 4, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}],
    admission: {clusterQueue: reclaimed, podSetAssignments: [{name: driver, count: 1, resourceUsage: {cpu: '1'}}, {name: executor, count: 4,
          resourceUsage: {cpu: '8', memory: 16Gi}}]}, reclaimablePods: [{name: executor, count: 3}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: inactive, namespace: kueue-holdings, uid: c8306ca489b9, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-13fbc501c5f1547e53932f5caa26d66b}}, spec: {podSets: [{name: main, count: 1, template: {}}], active: false},
  status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}],
    admission: {clusterQueue: nothing, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: finished, namespace: kueue-holdings, uid: a2ecb2156190, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-13fbc501c5f1547e53932f5caa26d66b}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}, {
        type: Finished, status: 'True', reason: Finished, message: '', lastTransitionTime: '2026-01-15T11:00:00Z'}], admission: {clusterQueue: nothing,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: evicted, namespace: kueue-holdings, uid: cd325e155ddc, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-13fbc501c5f1547e53932f5caa26d66b}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'False', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-15T11:00:00Z'}],
    admission: {clusterQueue: nothing, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: kueue-holdings, uid: '61778cc6af64', creationTimestamp: '2026-01-05T12:00:00Z'}}
