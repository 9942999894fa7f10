story: Ten executors without an owner failed as they started. They are no older than the driver, so they are its own.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: suspect executors-failing
  Pod/etl-exec-1: keep driver-live
  Pod/etl-exec-2: keep driver-live
  Pod/etl-exec-3: keep driver-live
  Pod/etl-exec-4: keep driver-live
  Pod/etl-exec-5: keep driver-live
  Pod/etl-exec-6: keep driver-live
  Pod/etl-exec-7: keep driver-live
  Pod/etl-exec-8: keep driver-live
  Pod/etl-exec-9: keep driver-live
  Pod/etl-exec-10: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: ownerless-executors-fail, uid: '6a967ca12d41', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: ownerless-executors-fail, uid: a672f130e779, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
          env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-1, namespace: ownerless-executors-fail, uid: '1bd7704a0116', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]}, status: {
      phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-2, namespace: ownerless-executors-fail, uid: b2a574812d79, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]}, status: {
      phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-3, namespace: ownerless-executors-fail, uid: ce2bb5740d03, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]}, status: {
      phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-4, namespace: ownerless-executors-fail, uid: '9a98a3cd18c1', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]}, status: {
      phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-5, namespace: ownerless-executors-fail, uid: a00c212b770b, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]}, status: {
      phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-6, namespace: ownerless-executors-fail, uid: '39ba4a93aaca', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]}, status: {
      phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-7, namespace: ownerless-executors-fail, uid: '88d141a6580b', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]}, status: {
      phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-8, namespace: ownerless-executors-fail, uid: c08cf1940906, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]}, status: {
      phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-9, namespace: ownerless-executors-fail, uid: '2d1d5638b218', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]}, status: {
      phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-10, namespace: ownerless-executors-fail, uid: e32b4f418377, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]}, status: {
      phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
