story: Kinds left out of `kinds` are reported and kept, due or not.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [podgroups, workloads]
expect:
  Pod/etl-driver: keep kind-disabled
  Pod/etl-exec-1: keep kind-disabled
  Service/etl-2e569fb8e97e8d36-driver-svc: keep kind-disabled
  ConfigMap/etl-settings: keep kind-disabled
  NetworkPolicy/policy: keep kind-disabled
  PodGroup/spark-7e1722cf03887d3c741d0d3605bb1fa2-podgroup: delete driver-failed
  PodGroup/coscheduled: delete driver-failed
  Workload/etl: delete driver-failed
  ConfigMap/young: keep kind-disabled
  ConfigMap/used: keep in-use
  Pod/group-driver: keep kind-disabled
  Workload/group: suspect kueue-unfinished
queues:
- {scheduler: volcano, queue: analytics, leaked: {cpu: 1}}
- {scheduler: kueue, queue: batch, leaked: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: only-some-kinds, uid: '9534971530ae', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7e1722cf03887d3c741d0d3605bb1fa2, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-1, namespace: only-some-kinds, uid: '07320e7edaf4', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7e1722cf03887d3c741d0d3605bb1fa2, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: etl-driver, uid: '9534971530ae'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-2e569fb8e97e8d36-driver-svc.only-some-kinds.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Service, metadata: {name: etl-2e569fb8e97e8d36-driver-svc, namespace: only-some-kinds, uid: '996b267cd75f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7e1722cf03887d3c741d0d3605bb1fa2}}, spec: {clusterIP: None, selector: {spark-app-selector: spark-7e1722cf03887d3c741d0d3605bb1fa2,
      spark-role: driver}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: etl-settings, namespace: only-some-kinds, uid: '5cef1144d980', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7e1722cf03887d3c741d0d3605bb1fa2}}}
- {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: policy, namespace: only-some-kinds, uid: '83407e9fe75c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7e1722cf03887d3c741d0d3605bb1fa2}}, spec: {podSelector: {}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-7e1722cf03887d3c741d0d3605bb1fa2-podgroup, namespace: only-some-kinds,
    uid: '96c3ac9c7ddd', creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Inqueue}}
- {apiVersion: scheduling.x-k8s.io/v1alpha1, kind: PodGroup, metadata: {name: coscheduled, namespace: only-some-kinds, uid: '60c4374efbe3',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-7e1722cf03887d3c741d0d3605bb1fa2}}, spec: {minMember: 1,
    minResources: {cpu: '1'}}, status: {phase: Running}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: etl, namespace: only-some-kinds, uid: b8a1f1cfb600, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7e1722cf03887d3c741d0d3605bb1fa2}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
      clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: young, namespace: only-some-kinds, uid: '6caef5f4c622', creationTimestamp: '2026-01-15T11:59:00Z',
    labels: {spark-app-selector: spark-7e1722cf03887d3c741d0d3605bb1fa2}, ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver,
        uid: '9534971530ae'}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: used, namespace: only-some-kinds, uid: '1ede3030bd8e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7e1722cf03887d3c741d0d3605bb1fa2}}}
- {apiVersion: v1, kind: Pod, metadata: {name: reader, namespace: only-some-kinds, uid: '3f22d3fd92fd', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], volumes: [{name: v, configMap: {name: used}}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: group-driver, namespace: only-some-kinds, uid: f51784c5c685, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0c6b015ddd463ce5a9247061fcb9775f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: group, namespace: only-some-kinds, uid: '24a6bba09239', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/is-group-workload: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: group-driver, uid: f51784c5c685}],
    finalizers: [kueue.x-k8s.io/resource-in-use]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
        status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
      podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
