story: An executor's driver was a pod only if the first label of its address is the name of a driver Service.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/full-exec-1: delete driver-gone
  ConfigMap/spark-exec-900df3a7ac461f8e-conf-map: delete driver-gone
  Pod/bare-exec-1: delete driver-gone
  ConfigMap/spark-exec-4af8bd4e05111177-conf-map: delete driver-gone
  Pod/old-exec-1: delete driver-gone
  ConfigMap/spark-exec-8843eb95c9f83c2d-conf-map: delete driver-gone
  Pod/own-service-exec-1: keep external-driver
  ConfigMap/spark-exec-7fd4b899d878de77-conf-map: keep external-driver
  Pod/second-label-exec-1: keep external-driver
  ConfigMap/spark-exec-f7005c42dcc24af0-conf-map: keep external-driver
  Pod/address-exec-1: keep external-driver
  ConfigMap/spark-exec-09fcdcb942f98aad-conf-map: keep external-driver
  Pod/longer-exec-1: keep external-driver
  ConfigMap/spark-exec-7b98eb5e702a6b4f-conf-map: keep external-driver
  Pod/no-url-exec-1: keep external-driver
  ConfigMap/spark-exec-8f71c87c1a5b21b2-conf-map: keep external-driver
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: full-exec-1, namespace: proof-from-the-driver-url, uid: '0653d84c9fcf', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-12e31ad186173d6c3ea3adf821afdf98, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@a-0123456789abcdef-driver-svc.ns.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-900df3a7ac461f8e-conf-map, namespace: proof-from-the-driver-url, uid: '7e7c9b39d243',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-12e31ad186173d6c3ea3adf821afdf98, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: bare-exec-1, namespace: proof-from-the-driver-url, uid: '0301f1e9d018', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-487e1770fc6022dc05497791d646dc11, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@a-0123456789abcdef-driver-svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-4af8bd4e05111177-conf-map, namespace: proof-from-the-driver-url, uid: '20ffff1cf039',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-487e1770fc6022dc05497791d646dc11, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: old-exec-1, namespace: proof-from-the-driver-url, uid: '170ba4417169', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0443f47ef9a44ff0d9925c21aa4c655a, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@a-1700000000000-driver-svc.ns.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-8843eb95c9f83c2d-conf-map, namespace: proof-from-the-driver-url, uid: '132965092615',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-0443f47ef9a44ff0d9925c21aa4c655a, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: own-service-exec-1, namespace: proof-from-the-driver-url, uid: '8819194732db', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-1c744375b4385306be0b615675b9ed56, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@jupyter-driver-svc.ns.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-7fd4b899d878de77-conf-map, namespace: proof-from-the-driver-url, uid: '397bd5a4eb5d',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-1c744375b4385306be0b615675b9ed56, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: second-label-exec-1, namespace: proof-from-the-driver-url, uid: '87cfb03cc17f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-adc675a45cc9406a386f5b0bde909fda, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@gateway.a-0123456789abcdef-driver-svc.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-f7005c42dcc24af0-conf-map, namespace: proof-from-the-driver-url, uid: fcc5fbe299ea,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-adc675a45cc9406a386f5b0bde909fda, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: address-exec-1, namespace: proof-from-the-driver-url, uid: f63eeef4a462, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f10532eb1875006b33d3c3c078888f09, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.1.2.3:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-09fcdcb942f98aad-conf-map, namespace: proof-from-the-driver-url, uid: a12a6aa6255d,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-f10532eb1875006b33d3c3c078888f09, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: longer-exec-1, namespace: proof-from-the-driver-url, uid: e488bffa4970, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0b07cf4537ed189be06d4c84ace1e445, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@a-0123456789abcdef-driver-svc-lb.ns.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-7b98eb5e702a6b4f-conf-map, namespace: proof-from-the-driver-url, uid: '67d66a07a376',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-0b07cf4537ed189be06d4c84ace1e445, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-url-exec-1, namespace: proof-from-the-driver-url, uid: ecb8e40ff58b, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-e9eed9b7821410f01ad72970e991c1aa, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-8f71c87c1a5b21b2-conf-map, namespace: proof-from-the-driver-url, uid: '0b526d425e17',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-e9eed9b7821410f01ad72970e991c1aa, spark-role: executor}}}
