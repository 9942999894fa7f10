story: A submission is abandoned only if the driver is Pending and it is Spark's own ConfigMap that is missing.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/old-volume-name-driver: suspect submission-abandoned
  PodGroup/spark-aa327be067462aacf30496a410b33927-podgroup: keep driver-live
  Pod/running-driver: keep driver-live
  Pod/other-volume-driver: keep driver-live
  Pod/present-driver: keep driver-live
  ConfigMap/spark-drv-039bc58625897dfe-conf-map: keep driver-live
  Pod/plain-name-driver: keep driver-live
queues:
- {scheduler: volcano, queue: analytics, leaked: {}, suspected: {cpu: 1}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: old-volume-name-driver, namespace: abandoned-or-waiting, uid: '300aa689bf2c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-aa327be067462aacf30496a410b33927, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume,
        configMap: {name: spark-drv-daa69f04619af9c1-conf-map}}]}, status: {phase: Pending}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-aa327be067462aacf30496a410b33927-podgroup, namespace: abandoned-or-waiting,
    uid: d87f61d72e22, creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Inqueue}}
- {apiVersion: v1, kind: Pod, metadata: {name: running-driver, namespace: abandoned-or-waiting, uid: '068357f1d0db', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f4a48277aaccd9ee4f56941e125938bf, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume-driver,
        configMap: {name: spark-drv-8fb550490c798344-conf-map}}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: other-volume-driver, namespace: abandoned-or-waiting, uid: '640851d19c80', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-054c4417542f417c3cf03c820fbf0382, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: settings,
        configMap: {name: missing}}]}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: present-driver, namespace: abandoned-or-waiting, uid: '53ddccb4b77f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5b3736f22b18a3c788f3f3e62b5678be, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume-driver,
        configMap: {name: spark-drv-039bc58625897dfe-conf-map}}]}, status: {phase: Pending}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-039bc58625897dfe-conf-map, namespace: abandoned-or-waiting, uid: d2f494c9bf53,
    creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: team-conf, namespace: abandoned-or-waiting, uid: '0c0aaad76642', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: plain-name-driver, namespace: abandoned-or-waiting, uid: '12f777400d60', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-69d41664141e1d50422b7ae01c58d5a8, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume-driver,
        configMap: {name: team-conf}}]}, status: {phase: Pending}}
