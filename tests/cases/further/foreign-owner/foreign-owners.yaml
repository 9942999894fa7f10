story: One owner that is neither a pod nor a known launcher is enough, and a kind is known by its group as well as its name.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  Pod/etl-driver: wait retention
  Pod/etl-exec-1: keep foreign-owner
  ConfigMap/both: keep foreign-owner
  Workload/etl: keep foreign-owner
  Pod/etl-exec-2: keep foreign-owner
  ConfigMap/other-pod-kind: keep foreign-owner
  Pod/stackable-driver: keep foreign-owner
  Pod/scheduled-driver: keep foreign-owner
  Pod/busy-driver: keep foreign-owner
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: foreign-owners, uid: '8af464cfe32e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-d53424025650a74a98446d184fe6c4e2, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-1, namespace: foreign-owners, uid: '57b0c3da8ed3', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-d53424025650a74a98446d184fe6c4e2, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: etl-driver, uid: '8af464cfe32e'}, {apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: flow, uid: '5bc90a7c0dd6'}]}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-8dac181cbe046a50-driver-svc.foreign-owners.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: both, namespace: foreign-owners, uid: d8bd46ec392d, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-d53424025650a74a98446d184fe6c4e2}, ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow,
        name: flow, uid: '5bc90a7c0dd6'}, {apiVersion: v1, kind: Pod, name: etl-driver, uid: '8af464cfe32e'}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: etl, namespace: foreign-owners, uid: '8db5ba1570aa', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-d53424025650a74a98446d184fe6c4e2}, ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow,
        name: flow, uid: '5bc90a7c0dd6'}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-2, namespace: foreign-owners, uid: '561849583204', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-d53424025650a74a98446d184fe6c4e2, spark-role: executor}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet,
        name: spark-s-0, uid: '72190f6a6090'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-8dac181cbe046a50-driver-svc.foreign-owners.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: other-pod-kind, namespace: foreign-owners, uid: '7f9dc2ee8175', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-d53424025650a74a98446d184fe6c4e2}, ownerReferences: [{apiVersion: example.com/v1, kind: Pod, name: p,
        uid: '253bbe9e46cb'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: stackable-driver, namespace: foreign-owners, uid: c6663df4aff0, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-ccd81e6f64f20d2d945c81e9f4b4dd2e, spark-role: driver}, ownerReferences: [{apiVersion: spark.stackable.tech/v1alpha1,
        kind: SparkApplication, name: pi, uid: be1dc2832283}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: scheduled-driver, namespace: foreign-owners, uid: '4ccff1054394', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0ea2f14245b75607fe1f93d4505f7327, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: ScheduledSparkApplication, name: pi, uid: be1dc2832283}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-driver, namespace: foreign-owners, uid: '5c0aacf58b34', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-079dd08960890dcfb3ffc4dc7606b0e8, spark-role: driver}, ownerReferences: [{apiVersion: argoproj.io/v1alpha1,
        kind: Workflow, name: flow, uid: '5bc90a7c0dd6'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
        env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
