story: Quota is leaked if its holder goes now, and suspected if its app has a suspect. A waiting or kept holder of any other
  app is neither.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/sidecar-driver: suspect driver-exited
  Workload/sidecar: keep driver-live
  PodGroup/spark-10624a17667ca4542e3e0302b080ae97-podgroup: keep driver-live
  Pod/group-driver: wait retention
  Workload/group: suspect kueue-unfinished
  PodGroup/spark-08fa0f36a340f887a2218be43ecc4760-podgroup: delete driver-failed
  Pod/busy-driver: keep driver-live
  Workload/busy: keep driver-live
  Workload/busy-stopping: keep driver-live
  PodGroup/spark-2081989d100ec81b4f3b57f3bc7fecd7-podgroup: wait grace
  Workload/pinned: keep pinned
  Workload/dead: delete driver-gone
queues:
- {scheduler: volcano, queue: analytics, leaked: {cpu: 1}, suspected: {cpu: 1}}
- {scheduler: kueue, queue: batch, leaked: {cpu: 2}, suspected: {cpu: 4}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: sidecar-driver, namespace: leaked-and-suspected, uid: '3fdfd84b4d11', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-10624a17667ca4542e3e0302b080ae97, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: sidecar, namespace: leaked-and-suspected, uid: '18d70b594940', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-10624a17667ca4542e3e0302b080ae97}, ownerReferences: [{apiVersion: v1, kind: Pod, name: sidecar-driver,
        uid: '3fdfd84b4d11'}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True',
        reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [
        {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-10624a17667ca4542e3e0302b080ae97-podgroup, namespace: leaked-and-suspected,
    uid: '98c37ccb4eb6', creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: sidecar-driver, uid: '3fdfd84b4d11'}]},
  spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: v1, kind: Pod, metadata: {name: group-driver, namespace: leaked-and-suspected, uid: e0adf085f8b3, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-08fa0f36a340f887a2218be43ecc4760, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: group, namespace: leaked-and-suspected, uid: '4d43ed6cbee7', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: group-driver, uid: e0adf085f8b3}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-08fa0f36a340f887a2218be43ecc4760-podgroup, namespace: leaked-and-suspected,
    uid: '0e46e0fe9ff5', creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: group-driver, uid: e0adf085f8b3}]},
  spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-driver, namespace: leaked-and-suspected, uid: '162c3ff9ce04', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-d30e0bb8da1f7cb0460e030a00fecd91, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: busy, namespace: leaked-and-suspected, uid: '45a699941f63', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-d30e0bb8da1f7cb0460e030a00fecd91}, ownerReferences: [{apiVersion: v1, kind: Pod, name: busy-driver,
        uid: '162c3ff9ce04'}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True',
        reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [
        {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: busy-stopping, namespace: leaked-and-suspected, uid: '272a9c8dc196',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-d30e0bb8da1f7cb0460e030a00fecd91}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: busy-driver, uid: '162c3ff9ce04'}], deletionTimestamp: '2026-01-15T11:00:00Z', finalizers: [example.com/hold]}, spec: {
    podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '',
        lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {
            cpu: '2'}}]}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-2081989d100ec81b4f3b57f3bc7fecd7-podgroup, namespace: leaked-and-suspected,
    uid: a1e612649ac5, creationTimestamp: '2026-01-15T11:59:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Inqueue}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: pinned, namespace: leaked-and-suspected, uid: '316972b2657b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9ec6ea9d5869b0219e5aeb04a1d1e82f}, annotations: {spark-sweeper/keep: 'true'}}, spec: {podSets: [{name: main,
        count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}],
    admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: dead, namespace: leaked-and-suspected, uid: '6361d0c7be45', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-1bbdcf96c870437a236d661ab0091026}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
      clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: leaked-and-suspected, uid: '2874a1d11746', creationTimestamp: '2026-01-05T12:00:00Z'}}
