story: The old run's driver is gone, and its executor ended two days before a notebook with the copied id began.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-exec-1: wait retention
  Pod/etl-exec-2: keep external-driver
  ConfigMap/spark-exec-eb55186e03eb9741-conf-map: keep external-driver
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: old-executor-and-a-copied-id, uid: bd043bd0d8ea, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-1, namespace: old-executor-and-a-copied-id, uid: dcabeecc7c3a, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-796998327ac5276600b005b1f127a099, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-eb55186e03eb9741-driver-svc.old-executor-and-a-copied-id.svc:7078'}]}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-2, namespace: old-executor-and-a-copied-id, uid: c1113b5b72c3, creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: spark-796998327ac5276600b005b1f127a099, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running,
      containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-eb55186e03eb9741-conf-map, namespace: old-executor-and-a-copied-id, uid: f1a15bf651e6,
      creationTimestamp: '2026-01-15T11:00:00Z', labels: {spark-app-selector: spark-796998327ac5276600b005b1f127a099, spark-role: executor}}}
