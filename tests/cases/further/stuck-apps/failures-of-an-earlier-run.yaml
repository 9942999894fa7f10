story: An earlier run with the same id left ten failed executors without an owner. They say nothing of the idle driver that came later.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: keep driver-live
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
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: failures-of-an-earlier-run, uid: 5b0c1d7e9a00, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: failures-of-an-earlier-run, uid: 5b0c1d7e9aff, creationTimestamp: '2026-01-15T10:05:00Z',
      labels: {spark-app-selector: etl, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
          env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1},
    status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-1, namespace: failures-of-an-earlier-run, uid: 5b0c1d7e9a01, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-2, namespace: failures-of-an-earlier-run, uid: 5b0c1d7e9a02, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-3, namespace: failures-of-an-earlier-run, uid: 5b0c1d7e9a03, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-4, namespace: failures-of-an-earlier-run, uid: 5b0c1d7e9a04, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-5, namespace: failures-of-an-earlier-run, uid: 5b0c1d7e9a05, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-6, namespace: failures-of-an-earlier-run, uid: 5b0c1d7e9a06, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-7, namespace: failures-of-an-earlier-run, uid: 5b0c1d7e9a07, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-8, namespace: failures-of-an-earlier-run, uid: 5b0c1d7e9a08, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-9, namespace: failures-of-an-earlier-run, uid: 5b0c1d7e9a09, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-10, namespace: failures-of-an-earlier-run, uid: 5b0c1d7e9a10, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: etl, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
