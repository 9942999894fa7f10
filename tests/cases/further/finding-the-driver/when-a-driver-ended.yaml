story: A driver ended with its last container. Without one, the newest of its condition, start and creation times stands in.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/late-sidecar-driver: wait retention
  Pod/early-sidecar-driver: wait retention
  Pod/late-condition-driver: delete driver-succeeded
  Pod/evicted-driver: wait retention
  Pod/rejected-driver: wait retention
  Pod/bare-young-driver: wait retention
  Pod/bare-old-driver: delete driver-failed
due:
  Pod/late-sidecar-driver: '2026-01-16T11:00:00Z'
  Pod/early-sidecar-driver: '2026-01-16T10:00:00Z'
  Pod/late-condition-driver: '2026-01-12T12:00:00Z'
  Pod/evicted-driver: '2026-01-18T11:00:00Z'
  Pod/rejected-driver: '2026-01-18T10:00:00Z'
  Pod/bare-young-driver: '2026-01-18T09:00:00Z'
  Pod/bare-old-driver: '2026-01-08T12:00:00Z'
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: late-sidecar-driver, namespace: when-a-driver-ended, uid: '91992cc4ed4f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c1543bd7472ee07625c473057755b0d9, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Succeeded, containerStatuses: [{name: proxy, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}, {
        name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: early-sidecar-driver, namespace: when-a-driver-ended, uid: d09fe537c5a8, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-a1e9fbb9ca59a70a50c9b22f1a57d9ea, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Succeeded, containerStatuses: [{name: proxy, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}, {
        name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: late-condition-driver, namespace: when-a-driver-ended, uid: '9ebd9de44d94', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-40ce7bf20f5fc596e297b0467e3759dd, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}], conditions: [
      {type: Ready, status: 'False', lastTransitionTime: '2026-01-15T11:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: evicted-driver, namespace: when-a-driver-ended, uid: '74e44d807b1e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7bbc56c3192536575177e886cd99a9e7, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    startTime: '2026-01-06T12:00:00Z', conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-01-10T12:00:00Z'}, {type: DisruptionTarget,
        status: 'False', lastTransitionTime: '2026-01-15T11:00:00Z'}, {type: Initialized, status: 'False', lastTransitionTime: '2026-01-07T12:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: rejected-driver, namespace: when-a-driver-ended, uid: c39ce7a8ef46, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4a2e47eea9c977dba75e6f1c4641e3b4, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    startTime: '2026-01-15T10:00:00Z', conditions: [{type: PodScheduled, status: 'False', lastTransitionTime: '2026-01-10T12:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: bare-young-driver, namespace: when-a-driver-ended, uid: '2d9fad669e1d', creationTimestamp: '2026-01-15T09:00:00Z',
    labels: {spark-app-selector: spark-94183714933aa0499a4f233e51c719ed, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed}}
- {apiVersion: v1, kind: Pod, metadata: {name: bare-old-driver, namespace: when-a-driver-ended, uid: c9737a41329a, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-aa84df75d06013f2425bda5caa7b65c5, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: when-a-driver-ended, uid: '7d66e6d77007', creationTimestamp: '2026-01-05T12:00:00Z'}}
