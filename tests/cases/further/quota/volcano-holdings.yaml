story: A Volcano PodGroup without pods holds its minimum only while Inqueue, counted once. A coscheduling one holds nothing.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: wait retention
  PodGroup/phase-inqueue: delete driver-failed
  PodGroup/phase-running: delete driver-failed
  PodGroup/phase-pending: delete driver-failed
  PodGroup/phase-completed: delete driver-failed
  PodGroup/phase-unknown: delete driver-failed
  PodGroup/phase-none: delete driver-failed
  PodGroup/repeated: delete driver-failed
  PodGroup/coscheduled: delete driver-failed
queues:
- {scheduler: volcano, queue: inqueue, leaked: {cpu: 1}}
- {scheduler: volcano, queue: repeated, leaked: {cpu: 2, memory: 1073741824, nvidia.com/gpu: 1}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: volcano-holdings, uid: a496a485eb3d, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-91151f6394b8d9827a3458389bd1822f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: phase-inqueue, namespace: volcano-holdings, uid: '16ea63485be7',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-91151f6394b8d9827a3458389bd1822f}}, spec: {minMember: 1,
    queue: inqueue, minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: phase-running, namespace: volcano-holdings, uid: '0543aac1e0cf',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-91151f6394b8d9827a3458389bd1822f}}, spec: {minMember: 1,
    queue: running, minResources: {cpu: '1'}}, status: {phase: Running}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: phase-pending, namespace: volcano-holdings, uid: '1848c113f5be',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-91151f6394b8d9827a3458389bd1822f}}, spec: {minMember: 1,
    queue: pending, minResources: {cpu: '1'}}, status: {phase: Pending}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: phase-completed, namespace: volcano-holdings, uid: '7f4790955c30',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-91151f6394b8d9827a3458389bd1822f}}, spec: {minMember: 1,
    queue: completed, minResources: {cpu: '1'}}, status: {phase: Completed}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: phase-unknown, namespace: volcano-holdings, uid: '3e51b7fad0b4',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-91151f6394b8d9827a3458389bd1822f}}, spec: {minMember: 1,
    queue: unknown, minResources: {cpu: '1'}}, status: {phase: Unknown}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: phase-none, namespace: volcano-holdings, uid: '765d68b371c0',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-91151f6394b8d9827a3458389bd1822f}}, spec: {minMember: 1,
    queue: none, minResources: {cpu: '1'}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: repeated, namespace: volcano-holdings, uid: cdd80bd856d6, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-91151f6394b8d9827a3458389bd1822f}}, spec: {minMember: 1, queue: repeated, minResources: {cpu: '2',
      requests.cpu: '2', limits.cpu: '4', memory: 1Gi, requests.memory: 1Gi, nvidia.com/gpu: '1', requests.nvidia.com/gpu: '1'}}, status: {
    phase: Inqueue}}
- {apiVersion: scheduling.x-k8s.io/v1alpha1, kind: PodGroup, metadata: {name: coscheduled, namespace: volcano-holdings, uid: '76aff9cfb81e',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-91151f6394b8d9827a3458389bd1822f}}, spec: {minMember: 1,
    minResources: {cpu: '1'}}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: volcano-holdings, uid: b49e9af39b0e, creationTimestamp: '2026-01-05T12:00:00Z'}}
