story: A driver Service proves to the rest of its run that the driver was a pod. A user's own Service
  proves nothing.
now: '2026-01-15T12:00:00Z'
expect:
  Service/proven-d2c8cc025105759b-driver-svc: delete driver-gone
  ConfigMap/spark-exec-d2c8cc025105759b-conf-map: delete driver-gone
  Workload/proven: delete driver-gone
  Service/executor-40f2c22581d53d22-driver-svc: delete driver-gone
  Pod/executor-exec-1: delete driver-gone
  Service/jupyter-driver-svc: suspect driver-unseen
  ConfigMap/spark-exec-1305cf724edda22a-conf-map: suspect driver-unseen
  Pod/finished-exec-1: delete driver-gone
  ConfigMap/spark-exec-fb5924f6819837ad-conf-map: delete driver-gone
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Service, metadata: {name: proven-d2c8cc025105759b-driver-svc, namespace: proof-from-the-service, uid: e44065ec484d,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-04a6e6a0fb4b5e037c066ef741feed1e}}, spec: {clusterIP: None,
    selector: {spark-app-selector: spark-04a6e6a0fb4b5e037c066ef741feed1e, spark-role: driver}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-d2c8cc025105759b-conf-map, namespace: proof-from-the-service, uid: dbdf51683709,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-04a6e6a0fb4b5e037c066ef741feed1e, spark-role: executor}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: proven, namespace: proof-from-the-service, uid: '285ebc649c81', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-04a6e6a0fb4b5e037c066ef741feed1e}}, spec: {podSets: [{name: main, count: 1, template: {}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: executor-40f2c22581d53d22-driver-svc, namespace: proof-from-the-service, uid: e2b607c6eedd,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-b41deff417440052021c1ecb3b45c060}}, spec: {clusterIP: None,
    selector: {spark-app-selector: spark-b41deff417440052021c1ecb3b45c060, spark-role: driver}}}
- {apiVersion: v1, kind: Pod, metadata: {name: executor-exec-1, namespace: proof-from-the-service, uid: f2b93a9d7488, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b41deff417440052021c1ecb3b45c060, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Service, metadata: {name: jupyter-driver-svc, namespace: proof-from-the-service, uid: '5fad7dc228e0', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-40c0111d889cc4fd1a3ae0a62379423c}}, spec: {clusterIP: None, selector: {spark-app-selector: spark-40c0111d889cc4fd1a3ae0a62379423c,
      spark-role: driver}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-1305cf724edda22a-conf-map, namespace: proof-from-the-service, uid: '1c36d9f1977c',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-40c0111d889cc4fd1a3ae0a62379423c, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: finished-exec-1, namespace: proof-from-the-service, uid: cc2fc7b4eaa6, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3c1b1b70f1585ec59d8f8f8cffea2fc3, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@finished-fb5924f6819837ad-driver-svc.proof-from-the-service.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-fb5924f6819837ad-conf-map, namespace: proof-from-the-service, uid: b8d50f6e1b76,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-3c1b1b70f1585ec59d8f8f8cffea2fc3, spark-role: executor}}}
