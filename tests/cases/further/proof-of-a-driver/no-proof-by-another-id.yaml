story: Runs may share any id but spark-<32 hex>. Then a Service or an executor is proof only for itself.
now: '2026-01-15T12:00:00Z'
expect:
  Service/fixed-b7427f0d982da921-driver-svc: delete driver-gone
  Pod/fixed-exec-1: keep external-driver
  ConfigMap/spark-exec-b7427f0d982da921-conf-map: keep external-driver
  Service/short-c82b6f282d9be06b-driver-svc: delete driver-gone
  Pod/short-exec-1: keep external-driver
  ConfigMap/spark-exec-c82b6f282d9be06b-conf-map: keep external-driver
  Service/long-5ad5018205ad2816-driver-svc: delete driver-gone
  Pod/long-exec-1: keep external-driver
  ConfigMap/spark-exec-5ad5018205ad2816-conf-map: keep external-driver
  Service/not-hex-830aa2beb9995acb-driver-svc: delete driver-gone
  Pod/not-hex-exec-1: keep external-driver
  ConfigMap/spark-exec-830aa2beb9995acb-conf-map: keep external-driver
  Service/prefixed-f7884aaa246e367f-driver-svc: delete driver-gone
  Pod/prefixed-exec-1: keep external-driver
  ConfigMap/spark-exec-f7884aaa246e367f-conf-map: keep external-driver
  Pod/by-url-exec-1: delete driver-gone
  Pod/by-url-exec-2: keep external-driver
  Workload/by-url: keep external-driver
  Pod/idle-exec-1: delete driver-gone
  Service/idle-f4d50a46950da510-driver-svc: delete driver-gone
  ConfigMap/spark-exec-f4d50a46950da510-conf-map: suspect driver-unseen
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: no-proof-by-another-id, uid: '0f5aa7ba344b', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Service, metadata: {name: fixed-b7427f0d982da921-driver-svc, namespace: no-proof-by-another-id, uid: '38c7efd25503', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: nightly}}, spec: {clusterIP: None, selector: {spark-app-selector: nightly, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: fixed-exec-1, namespace: no-proof-by-another-id, uid: '4dc2cf63f93c', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: nightly, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-b7427f0d982da921-conf-map, namespace: no-proof-by-another-id, uid: f0a341c6ac8c,
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: nightly, spark-role: executor}}}
- {apiVersion: v1, kind: Service, metadata: {name: short-c82b6f282d9be06b-driver-svc, namespace: no-proof-by-another-id, uid: '5b7b9c46af7c', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1b}}, spec: {clusterIP: None, selector: {spark-app-selector: spark-a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1b,
        spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: short-exec-1, namespace: no-proof-by-another-id, uid: '2b199f5a05e4', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1b, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running,
      containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-c82b6f282d9be06b-conf-map, namespace: no-proof-by-another-id, uid: '807dcbcca9a7',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1b, spark-role: executor}}}
- {apiVersion: v1, kind: Service, metadata: {name: long-5ad5018205ad2816-driver-svc, namespace: no-proof-by-another-id, uid: '1f3a40fa986f', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1b}}, spec: {clusterIP: None, selector: {spark-app-selector: spark-a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1b,
        spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: long-exec-1, namespace: no-proof-by-another-id, uid: dce8b09e3929, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1b, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{
          name: executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1},
    status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-5ad5018205ad2816-conf-map, namespace: no-proof-by-another-id, uid: '10a5ccdc9a7f',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1b, spark-role: executor}}}
- {apiVersion: v1, kind: Service, metadata: {name: not-hex-830aa2beb9995acb-driver-svc, namespace: no-proof-by-another-id, uid: '28d677b7efca',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1bg}}, spec: {clusterIP: None,
      selector: {spark-app-selector: spark-a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1bg, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: not-hex-exec-1, namespace: no-proof-by-another-id, uid: '4d3362b155fe', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1bg, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running,
      containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-830aa2beb9995acb-conf-map, namespace: no-proof-by-another-id, uid: '3ddc7ce8df2f',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1bg, spark-role: executor}}}
- {apiVersion: v1, kind: Service, metadata: {name: prefixed-f7884aaa246e367f-driver-svc, namespace: no-proof-by-another-id, uid: '5be2942cc8e2',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: my-spark-a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1}}, spec: {clusterIP: None,
      selector: {spark-app-selector: my-spark-a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: prefixed-exec-1, namespace: no-proof-by-another-id, uid: '764795954b66', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: my-spark-a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
        {name: executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1},
    status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-f7884aaa246e367f-conf-map, namespace: no-proof-by-another-id, uid: '603d52367c27',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: my-spark-a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: by-url-exec-1, namespace: no-proof-by-another-id, uid: c3dcb17d9483, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: hourly, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@by-url-9426da2d68d7fc3a-driver-svc.no-proof-by-another-id.svc:7078'}]}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: by-url-exec-2, namespace: no-proof-by-another-id, uid: '9e17d77624ed', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: hourly, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: executor, state: {running: {}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: by-url, namespace: no-proof-by-another-id, uid: '258f0f8d5d47', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: hourly}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved,
          status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [
          {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: idle-exec-1, namespace: no-proof-by-another-id, uid: '46cfd82d0bb6', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: adhoc, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@idle-f4d50a46950da510-driver-svc.no-proof-by-another-id.svc:7078'}]}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: idle-f4d50a46950da510-driver-svc, namespace: no-proof-by-another-id, uid: '52245aa54ad3', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: adhoc}}, spec: {clusterIP: None, selector: {spark-app-selector: adhoc, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-f4d50a46950da510-conf-map, namespace: no-proof-by-another-id, uid: '73dcd93d0c26',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: adhoc, spark-role: executor}}}
