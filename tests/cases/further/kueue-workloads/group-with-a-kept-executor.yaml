story: Deleting the Workload would make Kueue delete the group's executors, and one of them owns a user's claim.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: delete driver-failed
  Pod/etl-exec-1: keep owns-kept
  SparkApplication/etl: keep kind-disabled
  Pod/etl-exec-2: wait retention
  Workload/etl: suspect kueue-unfinished
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: group-with-a-kept-executor, uid: e3f417ec2ab3, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: group-with-a-kept-executor, uid: '2b539f3573df', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-281667a8bf1604f1955807fb4a8de3e0, spark-role: driver, kueue.x-k8s.io/pod-group-name: etl}}, spec: {restartPolicy: Never,
      containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-1, namespace: group-with-a-kept-executor, uid: c8e74658ae2d, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-281667a8bf1604f1955807fb4a8de3e0, spark-role: executor, kueue.x-k8s.io/pod-group-name: etl}}, spec: {restartPolicy: Never,
      containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {
      phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: checkpoints, namespace: group-with-a-kept-executor, uid: '71faa60be9c5', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-exec-1, uid: c8e74658ae2d}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {
          storage: 1Gi}}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: etl, namespace: group-with-a-kept-executor, uid: '09c5d48f896d',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: FAILED}, driverInfo: {}, terminationTime: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-2, namespace: group-with-a-kept-executor, uid: '604b4a433329', creationTimestamp: '2026-01-13T12:00:00Z',
      labels: {spark-app-selector: spark-281667a8bf1604f1955807fb4a8de3e0, spark-role: executor, kueue.x-k8s.io/pod-group-name: etl}, ownerReferences: [
        {apiVersion: v1, kind: Pod, name: etl-driver, uid: '2b539f3573df'}, {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl,
          uid: '09c5d48f896d'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: etl, namespace: group-with-a-kept-executor, uid: '3f6850541534', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-281667a8bf1604f1955807fb4a8de3e0, kueue.x-k8s.io/pod-group-name: etl}, annotations: {kueue.x-k8s.io/is-group-workload: 'true'},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: '2b539f3573df'}, {apiVersion: v1, kind: Pod, name: etl-exec-1, uid: c8e74658ae2d},
        {apiVersion: v1, kind: Pod, name: etl-exec-2, uid: '604b4a433329'}], finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main,
          count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}],
      admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
