story: A driver is starved if it finds no node while its app holds quota, or if it runs alone and an executor finds none.
  Without quota it only waits its turn.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/admitted-driver: suspect starved
  Workload/admitted: keep driver-live
  Pod/queueing-driver: keep driver-live
  Workload/queueing: keep driver-live
  Pod/inqueue-driver: suspect starved
  PodGroup/inqueue-pg: keep driver-live
  Pod/group-pending-driver: keep driver-live
  PodGroup/group-pending-pg: keep driver-live
  Pod/gang-driver: suspect starved
  Pod/tg-gang-0: keep driver-live
  Pod/alone-driver: suspect starved
  Pod/alone-exec-1: keep driver-live
  Pod/alone-exec-2: keep driver-live
  Pod/one-runs-driver: keep driver-live
  Pod/one-runs-exec-1: keep driver-live
  Pod/one-runs-exec-2: keep driver-live
  Pod/on-a-node-driver: keep driver-live
  Pod/on-a-node-exec-1: suspect executor-cannot-start
  Pod/of-a-job-driver: suspect starved
  Pod/of-a-job-exec-1: keep driver-live
  Pod/pinned-driver: keep pinned
  Pod/pinned-exec-1: keep pinned
queues:
- {scheduler: kueue, queue: batch, leaked: {}, suspected: {cpu: 2}}
- {scheduler: volcano, queue: analytics, leaked: {}, suspected: {cpu: 4}}
- {scheduler: yunikorn, queue: root.gang, leaked: {}, suspected: {cpu: 1}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: starved-or-waiting-its-turn, uid: '43357ffa57de', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: admitted-driver, namespace: starved-or-waiting-its-turn, uid: '6d3dc56f53ac', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3774ada9160e1620f852f51b96bc8706, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled,
          status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: admitted, namespace: starved-or-waiting-its-turn, uid: '8ce3b3b3da99', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3774ada9160e1620f852f51b96bc8706}, ownerReferences: [{apiVersion: v1, kind: Pod, name: admitted-driver,
          uid: '6d3dc56f53ac'}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True',
          reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [
          {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: queueing-driver, namespace: starved-or-waiting-its-turn, uid: ab4161dde0c5, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-01505ce442c148a7199629305e3a693a, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled,
          status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: queueing, namespace: starved-or-waiting-its-turn, uid: '9859dfa2c98c', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-01505ce442c148a7199629305e3a693a}, ownerReferences: [{apiVersion: v1, kind: Pod, name: queueing-driver,
          uid: ab4161dde0c5}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: inqueue-driver, namespace: starved-or-waiting-its-turn, uid: ca9861bc774c, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6806b21b1f6293f6e3d94ac48aebbc5a, spark-role: driver}, annotations: {scheduling.k8s.io/group-name: inqueue-pg}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: inqueue-pg, namespace: starved-or-waiting-its-turn, uid: '0ead90dee42f',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-6806b21b1f6293f6e3d94ac48aebbc5a}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: inqueue-driver, uid: ca9861bc774c}]}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '4'}}, status: {phase: Inqueue}}
- {apiVersion: v1, kind: Pod, metadata: {name: group-pending-driver, namespace: starved-or-waiting-its-turn, uid: b32c6287e763, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-463aadb99a31dc841fc18a67d6300256, spark-role: driver}, annotations: {scheduling.k8s.io/group-name: group-pending-pg}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: group-pending-pg, namespace: starved-or-waiting-its-turn, uid: b4abd34c8001,
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-463aadb99a31dc841fc18a67d6300256}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: group-pending-driver, uid: b32c6287e763}]}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '8'}}, status: {
      phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: gang-driver, namespace: starved-or-waiting-its-turn, uid: f6b0c9fb8246, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-592bb1f085a5ebf321031536aa2707e4, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], schedulerName: yunikorn}, status: {phase: Pending, conditions: [
        {type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-gang-0, namespace: starved-or-waiting-its-turn, uid: c429944b9d8d, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {yunikorn.apache.org/app-id: spark-592bb1f085a5ebf321031536aa2707e4, queue: root.gang}, annotations: {yunikorn.apache.org/placeholder: 'true'},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: gang-driver, uid: f6b0c9fb8246}]}, spec: {restartPolicy: Never, containers: [{name: main,
          image: spark, resources: {requests: {cpu: '1'}}}], nodeName: node-1, schedulerName: yunikorn}, status: {phase: Running, containerStatuses: [
        {name: main, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: alone-driver, namespace: starved-or-waiting-its-turn, uid: '861dda4e566b', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-005888e45c85830a202020b7e30d487d, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: alone-exec-1, namespace: starved-or-waiting-its-turn, uid: e86ae7bd1d83, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-005888e45c85830a202020b7e30d487d, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: alone-driver, uid: '861dda4e566b'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False',
          reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: alone-exec-2, namespace: starved-or-waiting-its-turn, uid: c27ea8cb1a36, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-005888e45c85830a202020b7e30d487d, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: alone-driver, uid: '861dda4e566b'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-runs-driver, namespace: starved-or-waiting-its-turn, uid: aafc00a165b6, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-691e18c8ce68175819a7d489e285543a, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-runs-exec-1, namespace: starved-or-waiting-its-turn, uid: '5c295577213e', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-691e18c8ce68175819a7d489e285543a, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: one-runs-driver, uid: aafc00a165b6}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False',
          reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-runs-exec-2, namespace: starved-or-waiting-its-turn, uid: '6b2be33961ca', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-691e18c8ce68175819a7d489e285543a, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: one-runs-driver, uid: aafc00a165b6}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: on-a-node-driver, namespace: starved-or-waiting-its-turn, uid: '5b068308b83e', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f8a6b604ad99eee11d2f2ab2c60bff01, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: on-a-node-exec-1, namespace: starved-or-waiting-its-turn, uid: '7c645200566a', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f8a6b604ad99eee11d2f2ab2c60bff01, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: on-a-node-driver, uid: '5b068308b83e'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: executor,
          state: {waiting: {reason: ContainerCreating}}}], conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: batch/v1, kind: Job, metadata: {name: submitter, namespace: starved-or-waiting-its-turn, uid: '020c20bed888', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: of-a-job-driver, namespace: starved-or-waiting-its-turn, uid: '26c61df1149d', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3aac153fa72e8ad0e92bad7c73ad201d, spark-role: driver}, ownerReferences: [{apiVersion: batch/v1, kind: Job,
          name: submitter, uid: '020c20bed888'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [
            {name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: of-a-job-exec-1, namespace: starved-or-waiting-its-turn, uid: '17439b1e24a6', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3aac153fa72e8ad0e92bad7c73ad201d, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: of-a-job-driver, uid: '26c61df1149d'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False',
          reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-driver, namespace: starved-or-waiting-its-turn, uid: '55b4ba25cda5', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a773c4dbbcfbf8917033551040795845, spark-role: driver}, annotations: {spark-sweeper/keep: 'true'}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-exec-1, namespace: starved-or-waiting-its-turn, uid: '87206c6711ee', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a773c4dbbcfbf8917033551040795845, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: pinned-driver, uid: '55b4ba25cda5'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False',
          reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
