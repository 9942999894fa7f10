story: What is already being deleted is only watched, even if pinned or someone else's. Under a live driver it is no leftover
  at all.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/dead-driver: wait retention
  Pod/dead-exec-1: wait terminating
  Pod/dead-exec-2: wait terminating
  Pod/dead-exec-3: suspect stuck-terminating
  ConfigMap/pinned: suspect stuck-terminating
  ConfigMap/foreign: wait terminating
  Workload/dead: suspect stuck-terminating
  PodGroup/spark-3173fc55379589268249db16c21dcfbd-podgroup: wait terminating
  Pod/busy-driver: keep driver-live
  Pod/busy-exec-1: keep driver-live
  Workload/busy: keep driver-live
  Pod/stuck-driver: suspect stuck-terminating
  Pod/stuck-exec-1: keep driver-live
  Service/stuck-dd8520a203d44782-driver-svc: keep driver-live
  Pod/finished-driver: suspect stuck-terminating
  Service/finished-bc59838d054bb917-driver-svc: delete driver-succeeded
queues:
- {scheduler: kueue, queue: batch, leaked: {cpu: 2}}
- {scheduler: volcano, queue: analytics, leaked: {cpu: 1}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: dead-driver, namespace: being-deleted, uid: '2efd9ae1047f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3173fc55379589268249db16c21dcfbd, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: dead-exec-1, namespace: being-deleted, uid: '7bf5942347f7', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3173fc55379589268249db16c21dcfbd, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: dead-driver, uid: '2efd9ae1047f'}], deletionTimestamp: '2026-01-15T11:59:00Z', finalizers: [example.com/hold]}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@dead-b3a246e2cbabd698-driver-svc.being-deleted.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: dead-exec-2, namespace: being-deleted, uid: '5b5871f76e58', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3173fc55379589268249db16c21dcfbd, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: dead-driver, uid: '2efd9ae1047f'}], deletionTimestamp: '2026-01-15T12:02:00Z', finalizers: [example.com/hold]}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@dead-b3a246e2cbabd698-driver-svc.being-deleted.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: dead-exec-3, namespace: being-deleted, uid: '597985624e3b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3173fc55379589268249db16c21dcfbd, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: dead-driver, uid: '2efd9ae1047f'}], deletionTimestamp: '2026-01-15T11:00:00Z', finalizers: [example.com/hold]}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@dead-b3a246e2cbabd698-driver-svc.being-deleted.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: pinned, namespace: being-deleted, uid: '4026096a4101', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3173fc55379589268249db16c21dcfbd}, annotations: {spark-sweeper/keep: 'true'}, deletionTimestamp: '2026-01-15T11:00:00Z',
    finalizers: [example.com/hold]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: foreign, namespace: being-deleted, uid: '9da718bc8970', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3173fc55379589268249db16c21dcfbd}, ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow,
        name: flow, uid: '1d76d0ca58b1'}], deletionTimestamp: '2026-01-15T11:59:00Z', finalizers: [example.com/hold]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: dead, namespace: being-deleted, uid: '6a715c44f231', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3173fc55379589268249db16c21dcfbd}, deletionTimestamp: '2026-01-15T11:00:00Z', finalizers: [example.com/hold]},
  spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved,
        message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1,
          resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-3173fc55379589268249db16c21dcfbd-podgroup, namespace: being-deleted,
    uid: '82e69cd5182f', creationTimestamp: '2026-01-05T12:00:00Z', deletionTimestamp: '2026-01-15T11:59:00Z', finalizers: [example.com/hold]},
  spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-driver, namespace: being-deleted, uid: '132f92d3dfc8', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-35c82ccf189cc9bef0db67a2b9acabf8, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-exec-1, namespace: being-deleted, uid: e3ef6a92b285, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-35c82ccf189cc9bef0db67a2b9acabf8, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: busy-driver, uid: '132f92d3dfc8'}], deletionTimestamp: '2026-01-15T11:00:00Z', finalizers: [example.com/hold]}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@busy-e8b62efcaf94696c-driver-svc.being-deleted.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: busy, namespace: being-deleted, uid: '8dbb53918b47', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-35c82ccf189cc9bef0db67a2b9acabf8}, deletionTimestamp: '2026-01-15T11:00:00Z', finalizers: [example.com/hold]},
  spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved,
        message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1,
          resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: stuck-driver, namespace: being-deleted, uid: b58abec9d307, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f42ddeeac1600ba99f3cd777bcfab2b5, spark-role: driver}, deletionTimestamp: '2026-01-15T11:00:00Z', finalizers: [
      example.com/hold]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: stuck-exec-1, namespace: being-deleted, uid: '4c1ae6f21cb8', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f42ddeeac1600ba99f3cd777bcfab2b5, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: stuck-driver, uid: b58abec9d307}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@stuck-dd8520a203d44782-driver-svc.being-deleted.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Service, metadata: {name: stuck-dd8520a203d44782-driver-svc, namespace: being-deleted, uid: '3b8f4e78f900', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f42ddeeac1600ba99f3cd777bcfab2b5}, ownerReferences: [{apiVersion: v1, kind: Pod, name: stuck-driver,
        uid: b58abec9d307}]}, spec: {clusterIP: None, selector: {spark-app-selector: spark-f42ddeeac1600ba99f3cd777bcfab2b5, spark-role: driver}}}
- {apiVersion: v1, kind: Pod, metadata: {name: finished-driver, namespace: being-deleted, uid: '320e09ae6835', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7d8ade65d8ce8f723196b396b51e99f2, spark-role: driver}, deletionTimestamp: '2026-01-15T11:00:00Z', finalizers: [
      example.com/hold]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0,
            finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: finished-bc59838d054bb917-driver-svc, namespace: being-deleted, uid: '5ca8d8168e73', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7d8ade65d8ce8f723196b396b51e99f2}, ownerReferences: [{apiVersion: v1, kind: Pod, name: finished-driver,
        uid: '320e09ae6835'}]}, spec: {clusterIP: None, selector: {spark-app-selector: spark-7d8ade65d8ce8f723196b396b51e99f2, spark-role: driver}}}
