story: A new pod has the name of a driver that is gone. It is not that driver, so only what matches it otherwise is kept.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  Pod/etl-driver: keep driver-live
  Pod/old-exec-1: delete driver-gone
  ConfigMap/spark-exec-036670ef22238e66-conf-map: delete driver-gone
  ConfigMap/spark-drv-036670ef22238e66-conf-map: delete driver-gone
  Workload/by-name: keep in-use
  Workload/old: delete driver-gone
  ConfigMap/new-settings: keep driver-live
queues:
- {scheduler: kueue, queue: batch, leaked: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: owners-match-by-uid, uid: cfcf154b163e, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-74285fa44b2802b97a8c8ef165e0ef60, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: old-exec-1, namespace: owners-match-by-uid, uid: a67463bf21e7, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-be9b5619fe8470bb7920151226dbf778, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: etl-driver, uid: '530303c6d839'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-036670ef22238e66-conf-map, namespace: owners-match-by-uid, uid: b6455e8ea2ea,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-be9b5619fe8470bb7920151226dbf778, spark-role: executor},
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: '530303c6d839'}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-036670ef22238e66-conf-map, namespace: owners-match-by-uid, uid: '37b2bc68c755',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: '530303c6d839'}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: by-name, namespace: owners-match-by-uid, uid: e37b4ddbff6d, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-be9b5619fe8470bb7920151226dbf778}, ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver,
        uid: '530303c6d839'}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True',
        reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [
        {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: old, namespace: owners-match-by-uid, uid: '5ac48a908fff', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-be9b5619fe8470bb7920151226dbf778}, ownerReferences: [{apiVersion: v1, kind: Pod, name: other-driver,
        uid: '385f42b21ec5'}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True',
        reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [
        {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: new-settings, namespace: owners-match-by-uid, uid: a07e60e36173, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-74285fa44b2802b97a8c8ef165e0ef60}, ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver,
        uid: '530303c6d839'}]}}
