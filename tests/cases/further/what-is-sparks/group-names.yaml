story: A PodGroup or Workload is Spark's by its owner. Only a PodGroup can be so by its name.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: wait retention
  Pod/etl-exec-1: wait retention
  PodGroup/of-the-driver: delete driver-failed
  PodGroup/of-an-executor: delete driver-failed
  PodGroup/coscheduled: delete driver-failed
  Workload/of-the-driver: delete driver-failed
  Workload/of-an-executor: delete driver-failed
  PodGroup/spark-2d711642b726b04401627ca9fbac32f5-podgroup: delete driver-gone
queues:
- {scheduler: volcano, queue: analytics, leaked: {cpu: 3}}
- {scheduler: kueue, queue: batch, leaked: {cpu: 4}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: group-names, uid: '44805e8dde73', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-168d3479288f5381fef7240c888dc771, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-1, namespace: group-names, uid: c5eb10ff7d1f, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-168d3479288f5381fef7240c888dc771, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: etl-driver, uid: '44805e8dde73'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-c3312de0713d093f-driver-svc.group-names.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: job, namespace: group-names, uid: '4a1abdd7f50a', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {phase: Failed, containerStatuses: [{name: main, state: {
          terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: of-the-driver, namespace: group-names, uid: d503ea747358, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: '44805e8dde73'}]}, spec: {minMember: 1, queue: analytics, minResources: {
      cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: of-an-executor, namespace: group-names, uid: '38eaacdee7b7',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-exec-1, uid: c5eb10ff7d1f}]}, spec: {
    minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: scheduling.x-k8s.io/v1alpha1, kind: PodGroup, metadata: {name: coscheduled, namespace: group-names, uid: c46af1249eb3, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: '44805e8dde73'}]}, spec: {minMember: 1, minResources: {cpu: '1'}},
  status: {phase: Running}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: of-the-driver, namespace: group-names, uid: d22c62b572f5, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: '44805e8dde73'}]}, spec: {podSets: [{name: main, count: 1, template: {}}]},
  status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}],
    admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: of-an-executor, namespace: group-names, uid: aa07f981556e, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-exec-1, uid: c5eb10ff7d1f}]}, spec: {podSets: [{name: main, count: 1, template: {}}]},
  status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}],
    admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: of-a-job, namespace: group-names, uid: eac3d07b5d85, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: job, uid: '4a1abdd7f50a'}]}, spec: {minMember: 1, queue: analytics, minResources: {
      cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: of-a-job, namespace: group-names, uid: '42c32c927148', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: job, uid: '4a1abdd7f50a'}]}, spec: {podSets: [{name: main, count: 1, template: {}}]},
  status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}],
    admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-2d711642b726b04401627ca9fbac32f5-podgroup, namespace: group-names,
    uid: '84100d2685bc', creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Inqueue}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: spark-2d711642b726b04401627ca9fbac32f5-podgroup, namespace: group-names,
    uid: '81768af3b23b', creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [
      {type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
      clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-d711642b726b04401627ca9fbac32f5-podgroup, namespace: group-names,
    uid: f96bef52beca, creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-2d711642b726b04401627ca9fbac32f50-podgroup, namespace: group-names,
    uid: df4ca337db86, creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-d711642b726b04401627ca9fbac32f5z-podgroup, namespace: group-names,
    uid: '87714a2b8412', creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: flink-2d711642b726b04401627ca9fbac32f5-podgroup, namespace: group-names,
    uid: '9d5fa0422fa7', creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-2d711642b726b04401627ca9fbac32f5-podgroup-2, namespace: group-names,
    uid: '14ca63f7ff6c', creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-team-podgroup, namespace: group-names, uid: f0f4f2f60a37,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: group-names, uid: '3e67112c0b3b', creationTimestamp: '2026-01-05T12:00:00Z'}}
