story: A retention as a label, on an executor or on a Namespace can lengthen the one that applies, and never shortens it.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  Pod/shorter-driver: wait retention
  Pod/longer-driver: wait retention
  Pod/longer-exec-1: delete driver-failed
  Pod/never-driver: wait retention
  Pod/unreadable-driver: wait retention
  Pod/label-wins-driver: wait retention
  Pod/annotation-wins-driver: wait retention
  SparkApplication/launched: keep kind-disabled
  Pod/launched-driver: wait retention
  Pod/executor-driver: wait retention
  Pod/executor-exec-1: wait retention
  Pod/week-driver: wait retention
  Pod/week-exec-1: delete driver-failed
  Pod/minute-driver: wait retention
  Pod/minute-exec-1: delete driver-failed
due:
  Pod/shorter-driver: '2026-01-18T10:00:00Z'
  Pod/longer-driver: '2026-01-22T10:00:00Z'
  Pod/never-driver: null
  Pod/unreadable-driver: null
  Pod/label-wins-driver: '2026-01-22T10:00:00Z'
  Pod/annotation-wins-driver: '2026-01-22T10:00:00Z'
  Pod/launched-driver: '2026-01-22T10:00:00Z'
  Pod/executor-driver: null
  Pod/executor-exec-1: null
  Pod/week-driver: '2026-01-22T10:00:00Z'
  Pod/minute-driver: '2026-01-18T10:00:00Z'
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: shorter-driver, namespace: wishes-that-only-lengthen, uid: '3a5c67aebeae', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/retention: 1m, spark-role: driver, spark-app-selector: spark-bbaad48828fb568b79b638f3ba8d4bd4}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: longer-driver, namespace: wishes-that-only-lengthen, uid: 'c02960e8f2e3', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/retention: 7d, spark-role: driver, spark-app-selector: spark-67c35b0654107413e3a1dcbafa96a45c}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: longer-exec-1, namespace: wishes-that-only-lengthen, uid: 'f06b83986d97', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/retention: 7d, spark-role: executor, spark-app-selector: spark-67c35b0654107413e3a1dcbafa96a45c}, ownerReferences: [
      {apiVersion: v1, kind: Pod, name: longer-driver, uid: 'c02960e8f2e3'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: never-driver, namespace: wishes-that-only-lengthen, uid: 'd91e036a9b6a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/retention: never, spark-role: driver, spark-app-selector: spark-c7561db7a418dd39b2201dfe110ab4a4}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: unreadable-driver, namespace: wishes-that-only-lengthen, uid: '69de2341d60f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/retention: long, spark-role: driver, spark-app-selector: spark-c27a659dfa07fce40b066b6b8299cc01}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: label-wins-driver, namespace: wishes-that-only-lengthen, uid: '56ec560570ab', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/retention: 7d, spark-role: driver, spark-app-selector: spark-9b2919b17072119701630d8a067bde34}, annotations: {
      spark-sweeper/retention: 1m}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {
    phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: annotation-wins-driver, namespace: wishes-that-only-lengthen, uid: '4e72cf8339a1', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/retention: 1m, spark-role: driver, spark-app-selector: spark-535e5b270b3fffd9366133552de5d423}, annotations: {
      spark-sweeper/retention: 7d}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {
    phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: launched, namespace: wishes-that-only-lengthen,
    uid: 'bba91fff3508', creationTimestamp: '2026-01-05T12:00:00Z', annotations: {spark-sweeper/retention: 7d}}, status: {applicationState: {
      state: FAILED}, terminationTime: '2026-01-15T10:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: launched-driver, namespace: wishes-that-only-lengthen, uid: 'd7adfd79131a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/retention: 1m, spark-role: driver, spark-app-selector: spark-e6629d9df33839e8c4e637ffbcd1d5e2}, ownerReferences: [
      {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: launched, uid: 'bba91fff3508'}]}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: executor-driver, namespace: wishes-that-only-lengthen, uid: 'faacebba3a5d', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-b1925939f66c2e4625aadb18cabf1cea}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {
          terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: executor-exec-1, namespace: wishes-that-only-lengthen, uid: '75b3785e9a01', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-b1925939f66c2e4625aadb18cabf1cea}, annotations: {spark-sweeper/retention: never},
    ownerReferences: [{apiVersion: v1, kind: Pod, name: executor-driver, uid: 'faacebba3a5d'}]}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark}]}, status: {phase: Failed}}
- {apiVersion: v1, kind: Namespace, metadata: {name: week, uid: '7dc5745fa31f', creationTimestamp: '2026-01-05T12:00:00Z', annotations: {
      spark-sweeper/retention: 7d}}}
- {apiVersion: v1, kind: Pod, metadata: {name: week-driver, namespace: week, uid: '395262bf68a3', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-172a8327fcd3685ab3c0f740d031da09}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {
          terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: week-exec-1, namespace: week, uid: '7dc09c53e25f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-172a8327fcd3685ab3c0f740d031da09}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: week-driver, uid: '395262bf68a3'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Namespace, metadata: {name: minute, uid: 'aeb5af6a723d', creationTimestamp: '2026-01-05T12:00:00Z', annotations: {
      spark-sweeper/retention: 1m}}}
- {apiVersion: v1, kind: Pod, metadata: {name: minute-driver, namespace: minute, uid: '64f5c60b494b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-0a7d55be9d12a369a6a8da0fb517fba4}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {
          terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: minute-exec-1, namespace: minute, uid: '1e95574a4920', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-0a7d55be9d12a369a6a8da0fb517fba4}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: minute-driver, uid: '64f5c60b494b'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: wishes-that-only-lengthen, uid: '1211fee15f8d', creationTimestamp: '2026-01-05T12:00:00Z'}}
