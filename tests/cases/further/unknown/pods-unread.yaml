story: A dump without pods proves nothing about drivers. Only the rows above `unknown` still apply.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
config:
  externalDrivers: false
expect:
  Service/etl-063eb082a6ca8936-driver-svc: keep unknown
  ConfigMap/spark-drv-063eb082a6ca8936-conf-map: keep unknown
  PodGroup/spark-4e1f8de02d5f5bd5a2fbf3c83367be8a-podgroup: keep unknown
  Workload/etl: keep unknown
  ConfigMap/etl-settings: keep pinned
  ConfigMap/foreign: keep foreign-owner
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Service, metadata: {name: etl-063eb082a6ca8936-driver-svc, namespace: pods-unread, uid: fc70d772af9f, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4e1f8de02d5f5bd5a2fbf3c83367be8a}}, spec: {clusterIP: None, selector: {spark-app-selector: spark-4e1f8de02d5f5bd5a2fbf3c83367be8a,
      spark-role: driver}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-063eb082a6ca8936-conf-map, namespace: pods-unread, uid: '2084d478f9ce', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-4e1f8de02d5f5bd5a2fbf3c83367be8a-podgroup, namespace: pods-unread,
    uid: '6eaf56fd1ba5', creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Running}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: etl, namespace: pods-unread, uid: '7c6f9b48fbd3', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4e1f8de02d5f5bd5a2fbf3c83367be8a}, ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver,
        uid: cfa62bcf95d7}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True',
        reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [
        {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: etl-settings, namespace: pods-unread, uid: '6cf191101677', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4e1f8de02d5f5bd5a2fbf3c83367be8a}, annotations: {spark-sweeper/keep: 'true'}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: foreign, namespace: pods-unread, uid: '06e94fb3e1d9', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4e1f8de02d5f5bd5a2fbf3c83367be8a}, ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow,
        name: flow, uid: '7eb46f02e7bd'}]}}
