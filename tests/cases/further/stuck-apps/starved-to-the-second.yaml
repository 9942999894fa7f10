story: The clock starts when the first pod found no node, but not before the quota was reserved. An override may set stuckAfter.
now: '2026-01-15T12:00:00Z'
config:
  stuckAfter: 2h
  overrides:
  - match: {labels: urgent}
    stuckAfter: 10m
expect:
  Pod/driver-driver: suspect starved
  Workload/driver: keep driver-live
  Pod/reserved-driver: suspect starved
  Workload/reserved: keep driver-live
  Pod/oldest-driver: suspect starved
  Pod/oldest-exec-1: keep driver-live
  Pod/oldest-exec-2: keep driver-live
  Pod/executor-reserved-driver: suspect starved
  Pod/executor-reserved-exec-1: keep driver-live
  Workload/executor-reserved: keep driver-live
  Pod/urgent-driver: suspect starved
  Pod/urgent-exec-1: keep driver-live
  Pod/driver-just-driver: keep driver-live
  Workload/driver-just: keep driver-live
  Pod/reserved-just-driver: keep driver-live
  Workload/reserved-just: keep driver-live
  Pod/oldest-just-driver: keep driver-live
  Pod/oldest-just-exec-1: keep driver-live
  Pod/oldest-just-exec-2: keep driver-live
  Pod/executor-reserved-just-driver: keep driver-live
  Pod/executor-reserved-just-exec-1: keep driver-live
  Workload/executor-reserved-just: keep driver-live
  Pod/urgent-just-driver: keep driver-live
  Pod/urgent-just-exec-1: keep driver-live
queues:
- {scheduler: kueue, queue: batch, leaked: {}, suspected: {cpu: 6}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: starved-to-the-second, uid: a8a1c86fe643, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: driver-driver, namespace: starved-to-the-second, uid: '88d514adda4f', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d4a41bb03229de1610a2d1705cf049c6, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled,
          status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-15T10:00:00Z'}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: driver, namespace: starved-to-the-second, uid: f1588a6c49c9, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d4a41bb03229de1610a2d1705cf049c6}, ownerReferences: [{apiVersion: v1, kind: Pod, name: driver-driver, uid: '88d514adda4f'}]},
    spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved,
          message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1,
            resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: reserved-driver, namespace: starved-to-the-second, uid: '5d5fd7c62ed0', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6af4837d7669c7356e75610b7d6db46e, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled,
          status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: reserved, namespace: starved-to-the-second, uid: a69f6f82a099, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6af4837d7669c7356e75610b7d6db46e}, ownerReferences: [{apiVersion: v1, kind: Pod, name: reserved-driver,
          uid: '5d5fd7c62ed0'}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True',
          reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-15T10:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [
          {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: oldest-driver, namespace: starved-to-the-second, uid: '4d5c5bfb87e8', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-222b015bd46b61a4700432ca571f6469, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: oldest-exec-1, namespace: starved-to-the-second, uid: a96d2d353e8d, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-222b015bd46b61a4700432ca571f6469, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: oldest-driver, uid: '4d5c5bfb87e8'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False',
          reason: Unschedulable, lastTransitionTime: '2026-01-15T11:59:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: oldest-exec-2, namespace: starved-to-the-second, uid: '0c5cdceb7660', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-222b015bd46b61a4700432ca571f6469, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: oldest-driver, uid: '4d5c5bfb87e8'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False',
          reason: Unschedulable, lastTransitionTime: '2026-01-15T10:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: executor-reserved-driver, namespace: starved-to-the-second, uid: bb9896e7cd1f, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-84fee4d081211b5dcb7eb46a0493a401, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: executor-reserved-exec-1, namespace: starved-to-the-second, uid: fc80340d8fe8, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-84fee4d081211b5dcb7eb46a0493a401, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: executor-reserved-driver, uid: bb9896e7cd1f}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled,
          status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: executor-reserved, namespace: starved-to-the-second, uid: '428703ab2647',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-84fee4d081211b5dcb7eb46a0493a401}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: executor-reserved-driver, uid: bb9896e7cd1f}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [
        {type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-15T10:00:00Z'}], admission: {clusterQueue: batch,
        podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: urgent-driver, namespace: starved-to-the-second, uid: '73c4a2357887', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-ab13d066cbfcebc1a48a5db100421648, spark-role: driver, urgent: 'true'}}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {
      phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: urgent-exec-1, namespace: starved-to-the-second, uid: fd81114aab4e, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-ab13d066cbfcebc1a48a5db100421648, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: urgent-driver, uid: '73c4a2357887'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False',
          reason: Unschedulable, lastTransitionTime: '2026-01-15T11:50:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: driver-just-driver, namespace: starved-to-the-second, uid: ee2a4235bd44, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-befe72a4e697d54537c2034b1cdba375, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled,
          status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-15T10:00:01Z'}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: driver-just, namespace: starved-to-the-second, uid: e56623cfdbcd, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-befe72a4e697d54537c2034b1cdba375}, ownerReferences: [{apiVersion: v1, kind: Pod, name: driver-just-driver,
          uid: ee2a4235bd44}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True',
          reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [
          {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: reserved-just-driver, namespace: starved-to-the-second, uid: '757baf9fc0e3', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-65c20d64cd4abe28a110c41a25b52588, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled,
          status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: reserved-just, namespace: starved-to-the-second, uid: '294e2eecd9a7', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-65c20d64cd4abe28a110c41a25b52588}, ownerReferences: [{apiVersion: v1, kind: Pod, name: reserved-just-driver,
          uid: '757baf9fc0e3'}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True',
          reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-15T10:00:01Z'}], admission: {clusterQueue: batch, podSetAssignments: [
          {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: oldest-just-driver, namespace: starved-to-the-second, uid: a5c56fff1918, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a092ec1c02fb3fad337b7dffeb1b3f73, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: oldest-just-exec-1, namespace: starved-to-the-second, uid: c60aea98a64d, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a092ec1c02fb3fad337b7dffeb1b3f73, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: oldest-just-driver, uid: a5c56fff1918}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False',
          reason: Unschedulable, lastTransitionTime: '2026-01-15T11:59:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: oldest-just-exec-2, namespace: starved-to-the-second, uid: '7bad44b13ca4', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a092ec1c02fb3fad337b7dffeb1b3f73, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: oldest-just-driver, uid: a5c56fff1918}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False',
          reason: Unschedulable, lastTransitionTime: '2026-01-15T10:00:01Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: executor-reserved-just-driver, namespace: starved-to-the-second, uid: '7429bbe6361f', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-ee6973cafe88772f7cd54aa8784d57da, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: executor-reserved-just-exec-1, namespace: starved-to-the-second, uid: '792385260a2a', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-ee6973cafe88772f7cd54aa8784d57da, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: executor-reserved-just-driver, uid: '7429bbe6361f'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark,
          env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled,
          status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: executor-reserved-just, namespace: starved-to-the-second, uid: '3d76ffe31a4a',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-ee6973cafe88772f7cd54aa8784d57da}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: executor-reserved-just-driver, uid: '7429bbe6361f'}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
      conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-15T10:00:01Z'}], admission: {
        clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: urgent-just-driver, namespace: starved-to-the-second, uid: d4c63ee90dd6, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a54a1b27f094179a2b032e6a1d06aaf4, spark-role: driver, urgent: 'true'}}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {
      phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: urgent-just-exec-1, namespace: starved-to-the-second, uid: bd6762befed4, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a54a1b27f094179a2b032e6a1d06aaf4, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: urgent-just-driver, uid: d4c63ee90dd6}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False',
          reason: Unschedulable, lastTransitionTime: '2026-01-15T11:50:01Z'}]}}
