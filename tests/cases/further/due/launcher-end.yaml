story: Time runs from the launcher's end where that is later than the driver's.
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/early: keep kind-disabled
  SparkApplication/late: keep kind-disabled
  SparkApplication/released: keep kind-disabled
  Pod/late-driver: wait retention
  Service/late-2e9e79ef37b38601-driver-svc: wait grace
  Workload/released: wait grace
  Pod/early-driver: wait retention
  Service/early-3d3af9a6cdb04f72-driver-svc: wait grace
due:
  Pod/late-driver: '2026-01-16T11:59:00Z'
  Service/late-2e9e79ef37b38601-driver-svc: '2026-01-15T12:04:00Z'
  Workload/released: '2026-01-15T12:03:00Z'
  Pod/early-driver: '2026-01-18T11:59:00Z'
  Service/early-3d3af9a6cdb04f72-driver-svc: '2026-01-15T12:04:00Z'
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: late, namespace: launcher-end, uid: '838a1f497992', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED},
    terminationTime: '2026-01-15T11:59:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: late-driver, namespace: launcher-end, uid: bde8b25fceae, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-e9febc80ccd2885e1e16d9ee28de2c18, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: late, uid: '838a1f497992'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: late-2e9e79ef37b38601-driver-svc, namespace: launcher-end, uid: aef9b7b1772e, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-e9febc80ccd2885e1e16d9ee28de2c18}, ownerReferences: [{apiVersion: v1, kind: Pod, name: late-driver,
        uid: bde8b25fceae}]}, spec: {clusterIP: None, selector: {spark-app-selector: spark-e9febc80ccd2885e1e16d9ee28de2c18, spark-role: driver}}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: released, namespace: launcher-end, uid: '38c6bff73969', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {}, status: {currentState: {currentStateSummary: ResourceReleased, lastTransitionTime: '2026-01-15T11:58:00Z'}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: released, namespace: launcher-end, uid: effa9eec667e, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: spark.apache.org/v1, kind: SparkApplication, name: released, uid: '38c6bff73969'}]}, spec: {podSets: [
      {name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '',
        lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {
            cpu: '2'}}]}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: early, namespace: launcher-end, uid: c0362d1f05ea, creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: FAILED},
    terminationTime: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: early-driver, namespace: launcher-end, uid: '7d88071bc5f9', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-e0bee49af5621b484a6beda3985668b8, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: early, uid: c0362d1f05ea}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: early-3d3af9a6cdb04f72-driver-svc, namespace: launcher-end, uid: '9e31de41cb7b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-e0bee49af5621b484a6beda3985668b8}, ownerReferences: [{apiVersion: v1, kind: Pod, name: early-driver,
        uid: '7d88071bc5f9'}]}, spec: {clusterIP: None, selector: {spark-app-selector: spark-e0bee49af5621b484a6beda3985668b8, spark-role: driver}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: launcher-end, uid: beab99a0b39c, creationTimestamp: '2026-01-05T12:00:00Z'}}
