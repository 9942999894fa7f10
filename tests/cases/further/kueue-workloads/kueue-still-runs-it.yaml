story: Kueue still runs a Workload that is unfinished, has its finalizer and has an owner. Lacking one of the three, it goes.
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/launcher: keep kind-disabled
  Pod/all-three-driver: wait retention
  Workload/all-three: suspect kueue-unfinished
  Pod/finished-driver: wait retention
  Workload/finished: delete driver-failed
  Pod/no-finalizer-driver: wait retention
  Workload/no-finalizer: delete driver-failed
  Pod/other-finalizer-driver: wait retention
  Workload/other-finalizer: delete driver-failed
  Pod/no-owner-driver: wait retention
  Workload/no-owner: delete driver-failed
  Pod/not-due-driver: wait retention
  Workload/not-due: wait grace
  Workload/launcher: suspect kueue-unfinished
  Pod/not-finished-driver: wait retention
  Workload/not-finished: suspect kueue-unfinished
queues:
- {scheduler: kueue, queue: batch, leaked: {cpu: 6}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: all-three-driver, namespace: kueue-still-runs-it, uid: ec36f90f49a0, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-15ebae9f017e0bf59e2f2bc2d33ea673, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: all-three, namespace: kueue-still-runs-it, uid: bf82334af6d5, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: all-three-driver, uid: ec36f90f49a0}], finalizers: [kueue.x-k8s.io/resource-in-use]},
  spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved,
        message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1,
          resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: finished-driver, namespace: kueue-still-runs-it, uid: '570914cdde56', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-42cdc9882ae9d1016478694e58819351, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: finished, namespace: kueue-still-runs-it, uid: '380fcd86f121', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: finished-driver, uid: '570914cdde56'}], finalizers: [kueue.x-k8s.io/resource-in-use]},
  spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved,
        message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}, {type: Finished, status: 'True', reason: Finished, message: '', lastTransitionTime: '2026-01-15T11:00:00Z'}],
    admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-finalizer-driver, namespace: kueue-still-runs-it, uid: ba5d591f94f3, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-065d2f9841e585add8df963e9ba0257a, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: no-finalizer, namespace: kueue-still-runs-it, uid: '332102df39f3', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: no-finalizer-driver, uid: ba5d591f94f3}]}, spec: {podSets: [{name: main, count: 1,
        template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}],
    admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: other-finalizer-driver, namespace: kueue-still-runs-it, uid: '358c1a76491c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-ea6f6e9095c121558e3e8ae691c13fa2, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: other-finalizer, namespace: kueue-still-runs-it, uid: '427f52118505',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: other-finalizer-driver, uid: '358c1a76491c'}],
    finalizers: [example.com/hold]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-owner-driver, namespace: kueue-still-runs-it, uid: bfe667394005, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b97644e01dc12553d530958f8f9c87e5, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: no-owner, namespace: kueue-still-runs-it, uid: '52a3ed073781', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b97644e01dc12553d530958f8f9c87e5}, finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [
      {name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '',
        lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {
            cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: not-due-driver, namespace: kueue-still-runs-it, uid: '3668fa10e313', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7fd6e3387ac2e33e0c1a24ba155b7ff7, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: not-due, namespace: kueue-still-runs-it, uid: '2e0dd0f20518', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: not-due-driver, uid: '3668fa10e313'}], finalizers: [kueue.x-k8s.io/resource-in-use]},
  spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved,
        message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1,
          resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: launcher, namespace: kueue-still-runs-it, uid: fac2d7b6a002,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: COMPLETED}, terminationTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: launcher, namespace: kueue-still-runs-it, uid: '6050c27616cf', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: launcher, uid: fac2d7b6a002}], finalizers: [
      kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: not-finished-driver, namespace: kueue-still-runs-it, uid: '969d8e8918a0', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-31fb4dbeb741654ced1fcd92b5110091, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: not-finished, namespace: kueue-still-runs-it, uid: '5743541903b8', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: not-finished-driver, uid: '969d8e8918a0'}], finalizers: [kueue.x-k8s.io/resource-in-use]},
  spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved,
        message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}, {type: Finished, status: 'False', reason: Finished, message: '', lastTransitionTime: '2026-01-15T11:00:00Z'}],
    admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: kueue-still-runs-it, uid: '9528025f8236', creationTimestamp: '2026-01-05T12:00:00Z'}}
