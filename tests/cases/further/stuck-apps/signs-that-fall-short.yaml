story: An executor finds no node, but its driver is not known to run. And an executors' ConfigMap shows a context by its name alone, or by its
  label alone.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/lost-driver: keep driver-live
  Pod/lost-exec-1: keep driver-live
  Pod/named-driver: keep driver-live
  ConfigMap/spark-drv-72b49a243cef2022-conf-map: keep driver-live
  ConfigMap/spark-exec-7b8b965ad4bca0e4-conf-map: keep driver-live
  Pod/labelled-driver: keep driver-live
  ConfigMap/spark-drv-4d292e57bb0c07c0-conf-map: keep driver-live
  ConfigMap/executor-settings: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: signs-that-fall-short, uid: '924f915054dd', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: lost-driver, namespace: signs-that-fall-short, uid: '570bb33305c1', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-2db95e8e1a9267b7a1188556b2013b33, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Unknown}}
- {apiVersion: v1, kind: Pod, metadata: {name: lost-exec-1, namespace: signs-that-fall-short, uid: aad711e4f681, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-2db95e8e1a9267b7a1188556b2013b33, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: lost-driver, uid: '570bb33305c1'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]}, status: {phase: Pending,
      conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-05T12:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: named-driver, namespace: signs-that-fall-short, uid: '204ead206e7d', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-72b49a243cef20220b110e1a0ccbb93c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver,
          configMap: {name: spark-drv-72b49a243cef2022-conf-map}}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-72b49a243cef2022-conf-map, namespace: signs-that-fall-short, uid: bc361bcd32d7, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: v1, kind: Pod, name: named-driver, uid: '204ead206e7d'}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-7b8b965ad4bca0e4-conf-map, namespace: signs-that-fall-short, uid: '89b2a51dd39c',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: named-driver, uid: '204ead206e7d'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: labelled-driver, namespace: signs-that-fall-short, uid: '100b1176d1df', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-4d292e57bb0c07c0578055f9ad8f110c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver,
          configMap: {name: spark-drv-4d292e57bb0c07c0-conf-map}}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-4d292e57bb0c07c0-conf-map, namespace: signs-that-fall-short, uid: '97d91da2fac2',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: labelled-driver, uid: '100b1176d1df'}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: executor-settings, namespace: signs-that-fall-short, uid: '5fb6ca2ce5c6', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-4d292e57bb0c07c0578055f9ad8f110c, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: labelled-driver, uid: '100b1176d1df'}]}}
- {apiVersion: v1, kind: Service, metadata: {name: web, namespace: signs-that-fall-short, uid: df99fcdb8e42, creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {clusterIP: None, selector: {app: web}, ports: [{port: 80}]}}
