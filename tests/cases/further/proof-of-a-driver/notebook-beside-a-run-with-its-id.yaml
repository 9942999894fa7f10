story: A notebook's session has a running executor and a hand-made Workload. Another run with the same id has ended since
  that Workload was made, which says nothing about it.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/other-driver: wait retention
  Pod/session-exec-1: keep driver-live
  Workload/session: keep external-driver
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: notebook-beside-a-run-with-its-id, uid: '5c1d0a7e3b01', creationTimestamp: '2026-01-05T12:00:00Z'}}
- apiVersion: v1
  kind: Pod
  metadata: {name: other-driver, namespace: notebook-beside-a-run-with-its-id, uid: '5c1d0a7e3b02', creationTimestamp: '2026-01-15T08:00:00Z',
    labels: {spark-app-selector: nightly, spark-role: driver}}
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}
  status:
    phase: Failed
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]
- apiVersion: v1
  kind: Pod
  metadata: {name: jupyter, namespace: notebook-beside-a-run-with-its-id, uid: '5c1d0a7e3b03', creationTimestamp: '2026-01-15T08:00:00Z'}
  spec: {nodeName: node-1, containers: [{name: notebook, image: jupyter}]}
  status: {phase: Running}
- apiVersion: v1
  kind: Pod
  metadata:
    name: session-exec-1
    namespace: notebook-beside-a-run-with-its-id
    uid: '5c1d0a7e3b04'
    creationTimestamp: '2026-01-15T09:00:00Z'
    labels: {spark-app-selector: nightly, spark-role: executor}
    ownerReferences: [{apiVersion: v1, kind: Pod, name: jupyter, uid: '5c1d0a7e3b03'}]
  spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: executor, image: spark}]}
  status: {phase: Running}
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata: {name: session, namespace: notebook-beside-a-run-with-its-id, uid: '5c1d0a7e3b05', creationTimestamp: '2026-01-15T09:00:00Z',
    labels: {spark-app-selector: nightly}}
  spec:
    podSets: [{name: main, count: 1, template: {spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}}}]
  status:
    conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-15T09:00:00Z'}]
    admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}
