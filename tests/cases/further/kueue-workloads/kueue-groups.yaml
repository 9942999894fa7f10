story: A pod group's Workload goes with a driver that is going anyway, and is a suspect beside one that stays.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/due-driver: delete driver-failed
  Workload/due: delete driver-failed
  Pod/terminating-driver: wait terminating
  Workload/terminating: delete driver-failed
  Pod/stuck-driver: suspect stuck-terminating
  Workload/stuck: delete driver-failed
  Pod/retained-driver: wait retention
  Workload/retained: suspect kueue-unfinished
  Pod/retained-success-driver: wait retention
  Workload/retained-success: suspect kueue-unfinished
  Pod/not-due-driver: wait retention
  Workload/not-due: wait grace
  Pod/pinned-driver: keep pinned
  Workload/pinned: keep pinned
  Pod/annotated-driver: wait retention
  Workload/annotated: suspect kueue-unfinished
  Pod/owns-kept-driver: keep owns-kept
  Workload/owns-kept: suspect kueue-unfinished
  Pod/replaced-driver: keep owns-kept
  Workload/replaced: keep in-use
  Pod/single-driver: wait retention
  Workload/single: suspect kueue-unfinished
  Pod/pinned-member-driver: wait terminating
  Pod/pinned-member-exec-1: keep pinned
  Workload/pinned-member: suspect kueue-unfinished
  Pod/unpinned-member-driver: wait terminating
  Pod/unpinned-member-exec-1: wait retention
  Workload/unpinned-member: delete driver-failed
  Pod/driverless-exec-1: wait retention
  Workload/driverless: suspect kueue-unfinished
queues:
- {scheduler: kueue, queue: batch, leaked: {cpu: 8}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: due-driver, namespace: kueue-groups, uid: bd7572e3c0a3, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3ed6ad0d7495c3531d4b5a36f1687cd0, spark-role: driver, kueue.x-k8s.io/pod-group-name: due}, finalizers: [
      kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
            finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: due, namespace: kueue-groups, uid: f28e9fa92384, creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: due-driver, uid: bd7572e3c0a3}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: terminating-driver, namespace: kueue-groups, uid: '24defdb25a91', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-49a74458df53c36bd9550292b07793f2, spark-role: driver, kueue.x-k8s.io/pod-group-name: terminating},
    deletionTimestamp: '2026-01-15T11:59:00Z', finalizers: [kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: terminating, namespace: kueue-groups, uid: '0fe15042cfdc', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: terminating-driver, uid: '24defdb25a91'}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: stuck-driver, namespace: kueue-groups, uid: '8ceee0f652b8', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-ba2e4a17900e30922c62c2df50620148, spark-role: driver, kueue.x-k8s.io/pod-group-name: stuck}, deletionTimestamp: '2026-01-15T11:00:00Z',
    finalizers: [kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [
          {name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: stuck, namespace: kueue-groups, uid: '4feefbc2f8c7', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: stuck-driver, uid: '8ceee0f652b8'}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: retained-driver, namespace: kueue-groups, uid: '43eaab3900f3', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-618b7aab85b6c1c240417f5c33891620, spark-role: driver, kueue.x-k8s.io/pod-group-name: retained}, finalizers: [
      kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
            finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: retained, namespace: kueue-groups, uid: '707b9da44208', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: retained-driver, uid: '43eaab3900f3'}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: retained-success-driver, namespace: kueue-groups, uid: '02f623c9c53c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-367af6e64a2e8bea647b2cc49ba3ec45, spark-role: driver, kueue.x-k8s.io/pod-group-name: retained-success},
    finalizers: [kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [
          {name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: retained-success, namespace: kueue-groups, uid: '05520d3cb2d0', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: retained-success-driver,
        uid: '02f623c9c53c'}], finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
      clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: not-due-driver, namespace: kueue-groups, uid: ec93c6554bca, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-986bc28e125f655272726f69e7686a02, spark-role: driver, kueue.x-k8s.io/pod-group-name: not-due}, finalizers: [
      kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
            finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: not-due, namespace: kueue-groups, uid: dbeae76d9df7, creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: not-due-driver, uid: ec93c6554bca}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-driver, namespace: kueue-groups, uid: '310d8ef671b7', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-04b6d5d1246a67d4066472f5c9fc1ce8, spark-role: driver, kueue.x-k8s.io/pod-group-name: pinned}, annotations: {
      spark-sweeper/keep: 'true'}, finalizers: [kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: pinned, namespace: kueue-groups, uid: c384a76beaa0, creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: pinned-driver, uid: '310d8ef671b7'}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: annotated-driver, namespace: kueue-groups, uid: c81df0ad780c, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-fa25768c5e30fd1b099526186f9ceb75, spark-role: driver, kueue.x-k8s.io/pod-group-name: annotated}, annotations: {
      kueue.x-k8s.io/retriable-in-group: 'false'}, finalizers: [kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: annotated, namespace: kueue-groups, uid: '52e9ddf32f6c', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: annotated-driver, uid: c81df0ad780c}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: owns-kept-driver, namespace: kueue-groups, uid: '2b2a10b327f1', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-bce63f1a32d3dc922a90ab795ff08fb1, spark-role: driver, kueue.x-k8s.io/pod-group-name: owns-kept}, finalizers: [
      kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
            finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: owns-kept, namespace: kueue-groups, uid: '774aaeead099', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: owns-kept-driver, uid: '2b2a10b327f1'}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: checkpoints, namespace: kueue-groups, uid: '597a13ae6e1a', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: owns-kept-driver, uid: '2b2a10b327f1'}]}, spec: {accessModes: [ReadWriteOnce], resources: {
      requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: replaced-driver, namespace: kueue-groups, uid: a30ff69288e0, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-588ced4b5eadfe6852ef2f648b08c933, spark-role: driver, kueue.x-k8s.io/pod-group-name: replaced}, finalizers: [
      kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
            finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: replaced, namespace: kueue-groups, uid: '994265519660', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: replaced-driver, uid: a30ff69288e0}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: replacement, namespace: kueue-groups, uid: '70d012fdda2c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {kueue.x-k8s.io/pod-group-name: replaced}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {
    phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: single-driver, namespace: kueue-groups, uid: '2e91cbc3f9f9', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-8f668effdaefce21b11f2b9c543b2d92, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: single, namespace: kueue-groups, uid: '5cd0fab1397c', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: single-driver, uid: '2e91cbc3f9f9'}], finalizers: [kueue.x-k8s.io/resource-in-use]},
  spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved,
        message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1,
          resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-member-driver, namespace: kueue-groups, uid: a9b1d23a2784, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c34e3f4ded6a8a220fb0e8ab3525a6cc, spark-role: driver}, deletionTimestamp: '2026-01-15T11:59:00Z', finalizers: [
      kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
            finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-member-exec-1, namespace: kueue-groups, uid: ed86e9a8c1bb, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c34e3f4ded6a8a220fb0e8ab3525a6cc, spark-role: executor}, annotations: {spark-sweeper/keep: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@pinned-member-4a24e50e3e373c74-driver-svc.kueue-groups.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: pinned-member, namespace: kueue-groups, uid: '8b2a7b9ffefb', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: pinned-member-driver, uid: a9b1d23a2784},
      {apiVersion: v1, kind: Pod, name: pinned-member-exec-1, uid: ed86e9a8c1bb}], finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {
    podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '',
        lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {
            cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: unpinned-member-driver, namespace: kueue-groups, uid: bc6e8c2dd890, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-530ee0d4bacf14607eb0c1b1e43c5ba9, spark-role: driver}, deletionTimestamp: '2026-01-15T11:59:00Z', finalizers: [
      kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
            finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: unpinned-member-exec-1, namespace: kueue-groups, uid: e144370004e2, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-530ee0d4bacf14607eb0c1b1e43c5ba9, spark-role: executor}, annotations: {spark-sweeper/keep: 'false'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@unpinned-member-a9b8f0661c6194b5-driver-svc.kueue-groups.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: unpinned-member, namespace: kueue-groups, uid: e2051dfe7572, creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: unpinned-member-driver, uid: bc6e8c2dd890},
      {apiVersion: v1, kind: Pod, name: unpinned-member-exec-1, uid: e144370004e2}], finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {
    podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '',
        lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {
            cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: driverless-exec-1, namespace: kueue-groups, uid: '87acf2c71303', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-aedf37d45a5696ed6d95f3616ee25f37, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@driverless-ca47f8b4fbd684c7-driver-svc.kueue-groups.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: driverless, namespace: kueue-groups, uid: '9dda09dc97d3', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: driverless-exec-1, uid: '87acf2c71303'}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: kueue-groups, uid: fe3ba27844f6, creationTimestamp: '2026-01-05T12:00:00Z'}}
