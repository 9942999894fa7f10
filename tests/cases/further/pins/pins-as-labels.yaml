story: A label pins as an annotation does. Where the two differ, the one that keeps counts.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/label-driver: keep pinned
  Pod/label-exec-1: keep pinned
  Pod/today-driver: keep pinned
  Pod/yesterday-driver: delete driver-failed
  Pod/unpinned-driver: delete driver-failed
  Pod/unreadable-driver: keep pinned
  Pod/label-keeps-driver: keep pinned
  Pod/annotation-keeps-driver: keep pinned
  Pod/later-date-driver: keep pinned
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: label-driver, namespace: pins-as-labels, uid: 'b58f33ee2b55', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/keep: 'true', spark-role: driver, spark-app-selector: spark-d304ba20e96d87411588eeabac850e34}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: label-exec-1, namespace: pins-as-labels, uid: 'a8c8288726fe', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-d304ba20e96d87411588eeabac850e34}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: label-driver, uid: 'b58f33ee2b55'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: today-driver, namespace: pins-as-labels, uid: '15ceb54701f6', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/keep: '2026-01-15', spark-role: driver, spark-app-selector: spark-c5e7dfaf771d423ecf59b008369021e8}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: yesterday-driver, namespace: pins-as-labels, uid: '89bb80d808c5', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/keep: '2026-01-14', spark-role: driver, spark-app-selector: spark-eac9e8dd8575f4c7831f1f6a72607126}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: unpinned-driver, namespace: pins-as-labels, uid: 'd6c64b7add0f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/keep: 'false', spark-role: driver, spark-app-selector: spark-bb6368347799176abdb984c0449f8c7c}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: unreadable-driver, namespace: pins-as-labels, uid: '17ed6343fbf5', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/keep: please, spark-role: driver, spark-app-selector: spark-c27a659dfa07fce40b066b6b8299cc01}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: label-keeps-driver, namespace: pins-as-labels, uid: '728c9945756c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/keep: 'true', spark-role: driver, spark-app-selector: spark-b7e19e853a653d6a2c9e2da17a909fe1}, annotations: {
      spark-sweeper/keep: 'false'}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {
    phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: annotation-keeps-driver, namespace: pins-as-labels, uid: 'dec9d2aa6e34', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/keep: 'false', spark-role: driver, spark-app-selector: spark-616f840f63f35ea301cf828e9a5a3372}, annotations: {
      spark-sweeper/keep: 'true'}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {
    phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: later-date-driver, namespace: pins-as-labels, uid: 'a8c6dde878f7', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/keep: '2026-02-01', spark-role: driver, spark-app-selector: spark-8b0d3a5344ef7ddc979902aecce396b4}, annotations: {
      spark-sweeper/keep: '2026-01-01'}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: pins-as-labels, uid: 'a06481eb63ff', creationTimestamp: '2026-01-05T12:00:00Z'}}
