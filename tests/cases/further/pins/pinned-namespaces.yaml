story: A pin on a Namespace covers all in it, whatever an object says itself, until it expires. A mode counts as a label too.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  Pod/annotated-driver: keep pinned
  Pod/annotated-exec-1: keep pinned
  Pod/labelled-driver: keep pinned
  Pod/labelled-exec-1: keep pinned
  Pod/stray-driver: keep pinned
  Pod/stray-exec-1: keep pinned
  Pod/paused-driver: keep pinned
  Pod/paused-exec-1: keep pinned
  Pod/expired-driver: delete driver-failed
  Pod/expired-exec-1: delete driver-failed
  Pod/harmless-driver: delete driver-failed
  Pod/harmless-exec-1: delete driver-failed
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: annotated, uid: '0f737b362e9e', creationTimestamp: '2026-01-05T12:00:00Z', annotations: {
      spark-sweeper/keep: 'true'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: annotated-driver, namespace: annotated, uid: '9ca17bec22d9', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-c2a54daf2659390553c9665593260606}, annotations: {spark-sweeper/keep: 'false'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: annotated-exec-1, namespace: annotated, uid: '180661a99733', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-c2a54daf2659390553c9665593260606}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: annotated-driver, uid: '9ca17bec22d9'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Namespace, metadata: {name: labelled, uid: 'a48fde588375', creationTimestamp: '2026-01-05T12:00:00Z', labels: {
      spark-sweeper/keep: '2026-01-15'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: labelled-driver, namespace: labelled, uid: '8ccc5abd6563', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-4d292e57bb0c07c0578055f9ad8f110c}, annotations: {spark-sweeper/keep: 'false'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: labelled-exec-1, namespace: labelled, uid: '7075a8fc8ed6', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-4d292e57bb0c07c0578055f9ad8f110c}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: labelled-driver, uid: '8ccc5abd6563'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Namespace, metadata: {name: stray, uid: '573501e5f1f6', creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-sweeper.io/keep: 'true'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: stray-driver, namespace: stray, uid: '93831cb7f80d', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-26c13a46b2188ad7f01d83e2bfe25a77}, annotations: {spark-sweeper/keep: 'false'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: stray-exec-1, namespace: stray, uid: 'd2a0a2a5587e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-26c13a46b2188ad7f01d83e2bfe25a77}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: stray-driver, uid: '93831cb7f80d'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Namespace, metadata: {name: paused, uid: '98461f9eb7a1', creationTimestamp: '2026-01-05T12:00:00Z', annotations: {
      spark-sweeper/paused: incident}}}
- {apiVersion: v1, kind: Pod, metadata: {name: paused-driver, namespace: paused, uid: '4e68a3ce9f8d', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-d13c3f7baed576768b11a714ef4d90e2}, annotations: {spark-sweeper/keep: 'false'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: paused-exec-1, namespace: paused, uid: 'fa9dd2edd37f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-d13c3f7baed576768b11a714ef4d90e2}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: paused-driver, uid: '4e68a3ce9f8d'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Namespace, metadata: {name: expired, uid: '2aa1dbafdd37', creationTimestamp: '2026-01-05T12:00:00Z', annotations: {
      spark-sweeper/keep: '2026-01-14'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: expired-driver, namespace: expired, uid: '5e4221fda78a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-c4bfb2a0bab0e91bc7dcfbe3bbec246e}, annotations: {spark-sweeper/keep: 'false'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: expired-exec-1, namespace: expired, uid: '44912d134d5b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-c4bfb2a0bab0e91bc7dcfbe3bbec246e}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: expired-driver, uid: '5e4221fda78a'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Namespace, metadata: {name: harmless, uid: 'ed040dc67459', creationTimestamp: '2026-01-05T12:00:00Z', labels: {
      app.kubernetes.io/name: spark-sweeper}}}
- {apiVersion: v1, kind: Pod, metadata: {name: harmless-driver, namespace: harmless, uid: 'd5922a12dbfa', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-d8eced3b06972df4d1dd7d835fc3edd3}, annotations: {spark-sweeper/keep: 'false'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: harmless-exec-1, namespace: harmless, uid: 'bd95acb9fb5d', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-d8eced3b06972df4d1dd7d835fc3edd3}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: harmless-driver, uid: 'd5922a12dbfa'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Namespace, metadata: {name: switched-off, uid: 'f72f77e66411', creationTimestamp: '2026-01-05T12:00:00Z', labels: {
      spark-sweeper/mode: 'off'}, annotations: {spark-sweeper/mode: audit}}}
- {apiVersion: v1, kind: Pod, metadata: {name: switched-off-driver, namespace: switched-off, uid: 'd23f3afc8844', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-f741aae6c47a446162129ea3a3edebd2}, annotations: {spark-sweeper/keep: 'false'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: switched-off-exec-1, namespace: switched-off, uid: 'a163e744a2e6', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-f741aae6c47a446162129ea3a3edebd2}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: switched-off-driver, uid: 'd23f3afc8844'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: pinned-namespaces, uid: 'e4dc0590aaea', creationTimestamp: '2026-01-05T12:00:00Z'}}
