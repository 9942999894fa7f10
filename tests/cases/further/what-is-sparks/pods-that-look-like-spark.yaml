story: A Spark pod needs an app label and the role of driver or executor. One of the two is not enough.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/real-driver: delete driver-succeeded
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: no-role, namespace: pods-that-look-like-spark, uid: f1e0e7e5faba, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: a}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {phase: Succeeded, containerStatuses: [
      {name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-app, namespace: pods-that-look-like-spark, uid: '9b6cdfd4e01b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {phase: Succeeded, containerStatuses: [
      {name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: executor-no-app, namespace: pods-that-look-like-spark, uid: cc0554442c51, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {phase: Succeeded, containerStatuses: [
      {name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: shuffle, namespace: pods-that-look-like-spark, uid: '5f6dd5378c4f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: b, spark-role: shuffle-service}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]},
  status: {phase: Succeeded, containerStatuses: [{name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: capital, namespace: pods-that-look-like-spark, uid: '56fd389db098', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: c, spark-role: Driver}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {
    phase: Succeeded, containerStatuses: [{name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: name-only, namespace: pods-that-look-like-spark, uid: '211a5ab14fe0', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-name: d, spark-app-id: d, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]},
  status: {phase: Succeeded, containerStatuses: [{name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: real-driver, namespace: pods-that-look-like-spark, uid: c67fc51402df, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-589ebd5106f32e8f8041b375333c279c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: pods-that-look-like-spark, uid: '90802d4265af', creationTimestamp: '2026-01-05T12:00:00Z'}}
