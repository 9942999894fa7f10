story: A retention shorter than the grace period is as long as the grace period.
now: '2026-01-15T12:00:00Z'
config:
  grace: 1h
  retention: {succeeded: 0s, failed: 10m}
expect:
  Pod/good-early-driver: wait retention
  Pod/good-driver: delete driver-succeeded
  Pod/bad-early-driver: wait retention
  Service/bad-early-8cc021e9cc4b80ab-driver-svc: wait grace
  ConfigMap/bad-early-settings: wait terminating
  ConfigMap/spark-exec-fb5e56624dd53fa7-conf-map: keep external-driver
  Pod/sidecar-driver: keep driver-live
due:
  Pod/good-early-driver: '2026-01-15T12:30:00Z'
  Pod/good-driver: '2026-01-15T11:00:00Z'
  Pod/bad-early-driver: '2026-01-15T12:30:00Z'
  Service/bad-early-8cc021e9cc4b80ab-driver-svc: '2026-01-15T12:30:00Z'
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: good-early-driver, namespace: retention-below-grace, uid: e8d2867b5b1f, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-88de9e6df651e152249cdfa4c5c3589f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:30:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: good-driver, namespace: retention-below-grace, uid: '87ffcdbc4b26', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-ea8662bb6e466a216062080a173e91a0, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: bad-early-driver, namespace: retention-below-grace, uid: f43cd960bcff, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-bba95332b638d3a09cf9c13d5b914e50, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:30:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: bad-early-8cc021e9cc4b80ab-driver-svc, namespace: retention-below-grace, uid: '5bb2e51d0e6a',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-bba95332b638d3a09cf9c13d5b914e50}}, spec: {clusterIP: None,
    selector: {spark-app-selector: spark-bba95332b638d3a09cf9c13d5b914e50, spark-role: driver}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: bad-early-settings, namespace: retention-below-grace, uid: ca373bc0b0cf, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-bba95332b638d3a09cf9c13d5b914e50}, deletionTimestamp: '2026-01-15T11:30:00Z', finalizers: [example.com/hold]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-fb5e56624dd53fa7-conf-map, namespace: retention-below-grace, uid: '018beaf86022',
    creationTimestamp: '2026-01-15T11:30:00Z', labels: {spark-app-selector: spark-9e3c377e9ad811bcb62a65a3b193d485, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: sidecar-driver, namespace: retention-below-grace, uid: '6d31699f29cf', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6e3097e6711c3271f4c35aeb78455930, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:30:00Z'}}}]}}
