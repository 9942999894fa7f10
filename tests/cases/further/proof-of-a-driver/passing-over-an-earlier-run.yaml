story: While a shared id has an executor whose driver may be outside the cluster, what has no owner passes over its finished
  drivers. A pin on one still holds.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/busy-driver: wait retention
  Pod/busy-exec-1: keep external-driver
  ConfigMap/spark-exec-983a4b6e284d1fbb-conf-map: keep external-driver
  Workload/busy: keep external-driver
  NetworkPolicy/busy-policy: delete driver-failed
  Pod/over-driver: wait retention
  Pod/over-exec-1: wait retention
  ConfigMap/spark-exec-92b45c31a51c3d39-conf-map: delete driver-failed
  Workload/over: delete driver-failed
  Pod/own-executor-driver: wait retention
  Pod/own-executor-exec-1: delete driver-failed
  ConfigMap/spark-exec-7ccb3e088b2e95bb-conf-map: delete driver-failed
  Pod/pinned-driver: keep pinned
  Pod/pinned-exec-1: keep external-driver
  ConfigMap/spark-exec-7a7dec72f48eb62a-conf-map: keep pinned
queues:
- {scheduler: kueue, queue: batch, leaked: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: passing-over-an-earlier-run, uid: '9dd2316dd74f', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-driver, namespace: passing-over-an-earlier-run, uid: '888fe916777f', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: daily, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
          env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-exec-1, namespace: passing-over-an-earlier-run, uid: ce59698ea5eb, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: daily, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-983a4b6e284d1fbb-conf-map, namespace: passing-over-an-earlier-run, uid: '5b964a75cdee',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: daily, spark-role: executor}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: busy, namespace: passing-over-an-earlier-run, uid: '3ee7ba4878ec', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: daily}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
          status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [
          {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: busy-policy, namespace: passing-over-an-earlier-run, uid: '892e5b2be4d9',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: daily}, ownerReferences: [{apiVersion: v1, kind: Pod, name: busy-driver,
          uid: '888fe916777f'}]}, spec: {podSelector: {}}}
- {apiVersion: v1, kind: Pod, metadata: {name: over-driver, namespace: passing-over-an-earlier-run, uid: '10e3f12d8d74', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: weekly, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
          env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: over-exec-1, namespace: passing-over-an-earlier-run, uid: c5c0a3df82f5, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: weekly, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-92b45c31a51c3d39-conf-map, namespace: passing-over-an-earlier-run, uid: '93ee427231f8',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: weekly, spark-role: executor}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: over, namespace: passing-over-an-earlier-run, uid: '4c1e5b8607a8', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: weekly}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
          status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [
          {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: own-executor-driver, namespace: passing-over-an-earlier-run, uid: '38a26767231f', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: monthly, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
          env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: own-executor-exec-1, namespace: passing-over-an-earlier-run, uid: d6ece3eecf48, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: monthly, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod, name: own-executor-driver, uid: '38a26767231f'}]},
    spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-7ccb3e088b2e95bb-conf-map, namespace: passing-over-an-earlier-run, uid: d3683055ab22,
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: monthly, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-driver, namespace: passing-over-an-earlier-run, uid: '2d03469cf74a', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: yearly, spark-role: driver}, annotations: {spark-sweeper/keep: 'true'}}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [
        {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-exec-1, namespace: passing-over-an-earlier-run, uid: e304733966d6, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: yearly, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-7a7dec72f48eb62a-conf-map, namespace: passing-over-an-earlier-run, uid: '941188ef3beb',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: yearly, spark-role: executor}}}
