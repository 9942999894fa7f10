story: Without ConfigMaps, an idle notebook cannot be told from a dead one, and no driver's ConfigMap is known to be missing.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  Workload/driverless: keep unknown
  PodGroup/spark-032832650fbd4347d65d7757d0d56414-podgroup: keep unknown
  Pod/done-driver: wait retention
  Service/done-d2cca02de0a80f2a-driver-svc: delete driver-succeeded
  Pod/pending-driver: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: driverless, namespace: configmaps-unread, uid: da418f43d4dc, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-032832650fbd4347d65d7757d0d56414}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
      clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-032832650fbd4347d65d7757d0d56414-podgroup, namespace: configmaps-unread,
    uid: '6dd7f304a44a', creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: done-driver, namespace: configmaps-unread, uid: '7e6b602328d9', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-1e3e99049141dbdc1075390193851979, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: done-d2cca02de0a80f2a-driver-svc, namespace: configmaps-unread, uid: ad8e59cbdd9e, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-1e3e99049141dbdc1075390193851979}}, spec: {clusterIP: None, selector: {spark-app-selector: spark-1e3e99049141dbdc1075390193851979,
      spark-role: driver}}}
- {apiVersion: v1, kind: Pod, metadata: {name: pending-driver, namespace: configmaps-unread, uid: '56fbaa41e58f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-cba2f41fb24ee16678215fd80a5b4b9d, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume-driver,
        configMap: {name: spark-drv-cbdbcc9c97ae3b29-conf-map}}]}, status: {phase: Pending}}
