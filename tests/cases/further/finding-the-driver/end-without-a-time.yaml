story: Where the status has no end, its last write counts. Other writes do not, and a recorded end needs none.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/written-driver: wait retention
  Pod/old-server-driver: wait retention
  Pod/later-condition-driver: wait retention
  Pod/no-managed-fields-driver: delete driver-failed
  Pod/recorded-driver: delete driver-failed
due:
  Pod/written-driver: '2026-01-18T10:00:00Z'
  Pod/old-server-driver: '2026-01-18T10:00:00Z'
  Pod/later-condition-driver: '2026-01-18T10:00:00Z'
  Pod/no-managed-fields-driver: '2026-01-08T12:00:00Z'
  Pod/recorded-driver: '2026-01-08T12:00:00Z'
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: written-driver, namespace: end-without-a-time, uid: '3c2a60e48a10', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-9cc26fa09ce37bc95afe01bc718836d1}, managedFields: [{manager: kubelet, operation: Update,
        apiVersion: v1, time: '2026-01-15T10:00:00Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {}}, subresource: status}, {manager: kubectl,
        operation: Update, apiVersion: v1, time: '2026-01-15T11:00:00Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {}}}]}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 137, finishedAt: null}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: old-server-driver, namespace: end-without-a-time, uid: 'c80a215e01f5', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-b14e315eab1444b2e261403b49a417c9}, managedFields: [{manager: kubelet, operation: Update,
        apiVersion: v1, time: '2026-01-15T10:00:00Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {}}}]}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 137, finishedAt: null}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: later-condition-driver, namespace: end-without-a-time, uid: 'e4f694ce7e23', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-e1d6953bfd88b5e1f7858f5bc30e7bf2}, managedFields: [{manager: kubelet, operation: Update,
        apiVersion: v1, time: '2026-01-05T12:00:00Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {}}, subresource: status}]}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 137, finishedAt: null}}}], conditions: [{type: Ready, status: 'False',
        lastTransitionTime: '2026-01-15T10:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-managed-fields-driver, namespace: end-without-a-time, uid: '682b8b3ac69a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-9d9f3cfe1e2540888fb4e535cbb0600d}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {
          terminated: {exitCode: 137, finishedAt: null}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: recorded-driver, namespace: end-without-a-time, uid: '2471c91563c9', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-b0065da5492d5c44bc9eb3b6757340be}, managedFields: [{manager: kubelet, operation: Update,
        apiVersion: v1, time: '2026-01-15T10:00:00Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {}}, subresource: status}]}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: end-without-a-time, uid: '6d2ca99fb035', creationTimestamp: '2026-01-05T12:00:00Z'}}
