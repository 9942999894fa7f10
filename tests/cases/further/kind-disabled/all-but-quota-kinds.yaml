story: Without PodGroups and Workloads in `kinds`, their quota does not count as leaked.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [pods, services]
expect:
  Pod/etl-driver: wait retention
  Pod/etl-exec-1: delete driver-failed
  Service/etl-0f3e24ad4cf50da4-driver-svc: delete driver-failed
  PodGroup/spark-66fcb3d40280839b3e3c15f6fb29b834-podgroup: keep kind-disabled
  PodGroup/coscheduled: keep kind-disabled
  Workload/etl: keep kind-disabled
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: all-but-quota-kinds, uid: '5985f99267b5', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-66fcb3d40280839b3e3c15f6fb29b834, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-1, namespace: all-but-quota-kinds, uid: d512d0c22041, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-66fcb3d40280839b3e3c15f6fb29b834, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-0f3e24ad4cf50da4-driver-svc.all-but-quota-kinds.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Service, metadata: {name: etl-0f3e24ad4cf50da4-driver-svc, namespace: all-but-quota-kinds, uid: '99800a464d59', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-66fcb3d40280839b3e3c15f6fb29b834}}, spec: {clusterIP: None, selector: {spark-app-selector: spark-66fcb3d40280839b3e3c15f6fb29b834,
      spark-role: driver}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-66fcb3d40280839b3e3c15f6fb29b834-podgroup, namespace: all-but-quota-kinds,
    uid: '2be99cdd22bd', creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Running}}
- {apiVersion: scheduling.x-k8s.io/v1alpha1, kind: PodGroup, metadata: {name: coscheduled, namespace: all-but-quota-kinds, uid: f5f31c1476c9,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-66fcb3d40280839b3e3c15f6fb29b834}}, spec: {minMember: 1,
    minResources: {cpu: '1'}}, status: {phase: Running}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: etl, namespace: all-but-quota-kinds, uid: '187a6dca1fc2', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-66fcb3d40280839b3e3c15f6fb29b834}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
      clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: all-but-quota-kinds, uid: f5bc02b8192e, creationTimestamp: '2026-01-05T12:00:00Z'}}
