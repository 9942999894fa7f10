story: One unfinished executor, even a Pending or terminating one, keeps all of a client-mode app but its finished executors.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/pending-exec-1: keep external-driver
  Workload/pending: keep external-driver
  PodGroup/spark-86d42c0add3ac9686c67fb37ba15585f-podgroup: keep external-driver
  PersistentVolumeClaim/pending-3ed89ee6f56eb4be-exec-1-pvc-0: keep external-driver
  Pod/pending-exec-2: delete driver-gone
  Pod/pending-exec-3: wait retention
  Pod/pending-exec-4: wait retention
  Pod/stopping-exec-1: wait terminating
  ConfigMap/spark-exec-85293ab6551bda6c-conf-map: keep external-driver
due:
  Pod/pending-exec-3: '2026-01-16T12:00:00Z'
  Pod/pending-exec-4: '2026-01-16T11:00:00Z'
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: pending-exec-1, namespace: client-mode-busy, uid: '1d4a60690ef7', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-86d42c0add3ac9686c67fb37ba15585f, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Pending}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: pending, namespace: client-mode-busy, uid: '037f963eb446', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-86d42c0add3ac9686c67fb37ba15585f}}, spec: {podSets: [{name: main, count: 1, template: {}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-86d42c0add3ac9686c67fb37ba15585f-podgroup, namespace: client-mode-busy,
    uid: '5bdfaadb8fe3', creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Running}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: pending-3ed89ee6f56eb4be-exec-1-pvc-0, namespace: client-mode-busy, uid: '0def7f199430',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-86d42c0add3ac9686c67fb37ba15585f}}, spec: {accessModes: [
      ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: pending-exec-2, namespace: client-mode-busy, uid: d331c24e9cc8, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-86d42c0add3ac9686c67fb37ba15585f, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pending-exec-3, namespace: client-mode-busy, uid: bda9590b740b, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-86d42c0add3ac9686c67fb37ba15585f, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pending-exec-4, namespace: client-mode-busy, uid: c750d3854b6f, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-86d42c0add3ac9686c67fb37ba15585f, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: stopping-exec-1, namespace: client-mode-busy, uid: '482a94f1cf8c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4c7f02e66aab90156889b68ad73cb769, spark-role: executor}, deletionTimestamp: '2026-01-15T11:59:00Z',
    finalizers: [example.com/hold]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL,
            value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-85293ab6551bda6c-conf-map, namespace: client-mode-busy, uid: ed95780cddde, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4c7f02e66aab90156889b68ad73cb769, spark-role: executor}}}
