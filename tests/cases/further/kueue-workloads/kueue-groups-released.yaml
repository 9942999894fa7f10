story: With consent, a pod group whose driver stays is released. A single pod's Workload, or a group without a driver pod,
  is not.
now: '2026-01-15T12:00:00Z'
config:
  releaseKueueGroups: true
expect:
  Pod/due-driver: delete driver-failed
  Workload/due: delete driver-failed
  Pod/terminating-driver: wait terminating
  Workload/terminating: delete driver-failed
  Pod/stuck-driver: suspect stuck-terminating
  Workload/stuck: delete driver-failed
  Pod/retained-driver: wait retention
  Workload/retained: release driver-failed
  Pod/retained-success-driver: wait retention
  Workload/retained-success: release driver-succeeded
  Pod/not-due-driver: wait retention
  Workload/not-due: wait grace
  Pod/pinned-driver: keep pinned
  Workload/pinned: keep pinned
  Pod/annotated-driver: wait retention
  Workload/annotated: suspect kueue-unfinished
  Pod/owns-kept-driver: keep owns-kept
  Workload/owns-kept: release driver-failed
  Pod/replaced-driver: keep owns-kept
  Workload/replaced: keep in-use
  Pod/single-driver: wait retention
  Workload/single: suspect kueue-unfinished
  Pod/pinned-member-driver: wait terminating
  Pod/pinned-member-exec-1: keep pinned
  Workload/pinned-member: release driver-failed
  Pod/unpinned-member-driver: wait terminating
  Pod/unpinned-member-exec-1: wait retention
  Workload/unpinned-member: delete driver-failed
  Pod/driverless-exec-1: wait retention
  Workload/driverless: suspect kueue-unfinished
queues:
- {scheduler: kueue, queue: batch, leaked: {cpu: 16}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: due-driver, namespace: kueue-groups-released, uid: e1b051a20f8d, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-8d6d99a0bb840ce946e29d36618cbf74, spark-role: driver, kueue.x-k8s.io/pod-group-name: due}, finalizers: [
      kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
            finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: due, namespace: kueue-groups-released, uid: '77a6fd7c3c8e', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: due-driver, uid: e1b051a20f8d}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: terminating-driver, namespace: kueue-groups-released, uid: '5f4a4a1b3ec2', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f5522bc45b783316c872c8ce3c673ea1, spark-role: driver, kueue.x-k8s.io/pod-group-name: terminating},
    deletionTimestamp: '2026-01-15T11:59:00Z', finalizers: [kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: terminating, namespace: kueue-groups-released, uid: '05d235dd3240',
    creationTimestamp: '2026-01-05T12:00:00Z', annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: terminating-driver, uid: '5f4a4a1b3ec2'}], finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main,
        count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}],
    admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: stuck-driver, namespace: kueue-groups-released, uid: dc8cdfe51459, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-80de2ab904c29ba8336fe9a1743ada15, spark-role: driver, kueue.x-k8s.io/pod-group-name: stuck}, deletionTimestamp: '2026-01-15T11:00:00Z',
    finalizers: [kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [
          {name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: stuck, namespace: kueue-groups-released, uid: ae3c0edf30b3, creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: stuck-driver, uid: dc8cdfe51459}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: retained-driver, namespace: kueue-groups-released, uid: '0366769567d9', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-35f36e11127e00026730487bfb637053, spark-role: driver, kueue.x-k8s.io/pod-group-name: retained}, finalizers: [
      kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
            finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: retained, namespace: kueue-groups-released, uid: '967a054fad22', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: retained-driver, uid: '0366769567d9'}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: retained-success-driver, namespace: kueue-groups-released, uid: bcbc6c60def6, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-74b30c9b13aa4113856b7cacf2b248ac, spark-role: driver, kueue.x-k8s.io/pod-group-name: retained-success},
    finalizers: [kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [
          {name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: retained-success, namespace: kueue-groups-released, uid: '1624708698d4',
    creationTimestamp: '2026-01-05T12:00:00Z', annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: retained-success-driver, uid: bcbc6c60def6}], finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main,
        count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}],
    admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: not-due-driver, namespace: kueue-groups-released, uid: bf4bf73c0dae, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-166b011473fd396e3680a1d7faafc3e4, spark-role: driver, kueue.x-k8s.io/pod-group-name: not-due}, finalizers: [
      kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
            finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: not-due, namespace: kueue-groups-released, uid: '8f4561e20a69', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: not-due-driver, uid: bf4bf73c0dae}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-driver, namespace: kueue-groups-released, uid: '52549444fb8c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9e67f4cc3d95eaf5caa34ca417c2541e, spark-role: driver, kueue.x-k8s.io/pod-group-name: pinned}, annotations: {
      spark-sweeper/keep: 'true'}, finalizers: [kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: pinned, namespace: kueue-groups-released, uid: '30adb1ef0fa9', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: pinned-driver, uid: '52549444fb8c'}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: annotated-driver, namespace: kueue-groups-released, uid: '0c92c9f95a65', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-e6551f2ad29f1e2983f75d74906f2d96, spark-role: driver, kueue.x-k8s.io/pod-group-name: annotated}, annotations: {
      kueue.x-k8s.io/retriable-in-group: 'false'}, finalizers: [kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: annotated, namespace: kueue-groups-released, uid: '7239fc7be4db', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: annotated-driver, uid: '0c92c9f95a65'}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: owns-kept-driver, namespace: kueue-groups-released, uid: '95d1787e3699', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-03dab4e45004121c2412ca2e572dce8f, spark-role: driver, kueue.x-k8s.io/pod-group-name: owns-kept}, finalizers: [
      kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
            finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: owns-kept, namespace: kueue-groups-released, uid: f0a5a1373cfd, creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: owns-kept-driver, uid: '95d1787e3699'}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: checkpoints, namespace: kueue-groups-released, uid: c7e6a75b165a, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: owns-kept-driver, uid: '95d1787e3699'}]}, spec: {accessModes: [ReadWriteOnce], resources: {
      requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: replaced-driver, namespace: kueue-groups-released, uid: '32e5c4adfaaf', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b8278ae7a532e9d1803d16d9ab8aac7c, spark-role: driver, kueue.x-k8s.io/pod-group-name: replaced}, finalizers: [
      kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
            finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: replaced, namespace: kueue-groups-released, uid: cc433724243c, creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: replaced-driver, uid: '32e5c4adfaaf'}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: replacement, namespace: kueue-groups-released, uid: '5cee67b94ea7', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {kueue.x-k8s.io/pod-group-name: replaced}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {
    phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: single-driver, namespace: kueue-groups-released, uid: ef28900af522, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-e30656811dfa212f0aec123b82d54908, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: single, namespace: kueue-groups-released, uid: '1439263e8076', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: single-driver, uid: ef28900af522}], finalizers: [kueue.x-k8s.io/resource-in-use]},
  spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved,
        message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1,
          resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-member-driver, namespace: kueue-groups-released, uid: e4fabcf5a3fa, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-873341da6389ba1256cf73f8a05d2d46, spark-role: driver}, deletionTimestamp: '2026-01-15T11:59:00Z', finalizers: [
      kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
            finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-member-exec-1, namespace: kueue-groups-released, uid: d3b76436fd71, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-873341da6389ba1256cf73f8a05d2d46, spark-role: executor}, annotations: {spark-sweeper/keep: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@pinned-member-d538e0185ebebccf-driver-svc.kueue-groups-released.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: pinned-member, namespace: kueue-groups-released, uid: b11af32bc746,
    creationTimestamp: '2026-01-05T12:00:00Z', annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: pinned-member-driver, uid: e4fabcf5a3fa}, {apiVersion: v1, kind: Pod, name: pinned-member-exec-1, uid: d3b76436fd71}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: unpinned-member-driver, namespace: kueue-groups-released, uid: ad360cb0618b, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-35bfa91e73330ccff54c0e387e29dc57, spark-role: driver}, deletionTimestamp: '2026-01-15T11:59:00Z', finalizers: [
      kueue.x-k8s.io/managed]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
            finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: unpinned-member-exec-1, namespace: kueue-groups-released, uid: de4a8142492e, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-35bfa91e73330ccff54c0e387e29dc57, spark-role: executor}, annotations: {spark-sweeper/keep: 'false'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@unpinned-member-e41608b090b56103-driver-svc.kueue-groups-released.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: unpinned-member, namespace: kueue-groups-released, uid: ff7ef942f979,
    creationTimestamp: '2026-01-05T12:00:00Z', annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: unpinned-member-driver, uid: ad360cb0618b}, {apiVersion: v1, kind: Pod, name: unpinned-member-exec-1, uid: de4a8142492e}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: driverless-exec-1, namespace: kueue-groups-released, uid: '2e394333a780', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-8ed844e08b4f2111a2578433b908ba25, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@driverless-823788c584a3d84c-driver-svc.kueue-groups-released.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: driverless, namespace: kueue-groups-released, uid: '2451f9da85e0', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: driverless-exec-1, uid: '2e394333a780'}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: kueue-groups-released, uid: '72276fbffc21', creationTimestamp: '2026-01-05T12:00:00Z'}}
