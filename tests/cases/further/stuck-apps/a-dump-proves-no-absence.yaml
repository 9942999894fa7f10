story: This dump has no Service and no PVC at all, so the lack of one raises nothing. What needs neither is still raised.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  Pod/no-service-driver: keep driver-live
  ConfigMap/spark-drv-b3c46969b09ba29b-conf-map: keep driver-live
  Pod/no-claim-driver: keep driver-live
  Pod/image-driver: suspect driver-cannot-start
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: a-dump-proves-no-absence, uid: '10fe9eca9482', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-service-driver, namespace: a-dump-proves-no-absence, uid: '25d5e74be524', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-816415e56d3fab65d629a4b58c7b9593, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver,
          configMap: {name: spark-drv-b3c46969b09ba29b-conf-map}}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-b3c46969b09ba29b-conf-map, namespace: a-dump-proves-no-absence, uid: '2f3271457e6d',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: no-service-driver, uid: '25d5e74be524'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-claim-driver, namespace: a-dump-proves-no-absence, uid: '3c53f0f7660d', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-24e17adc7f8c4ffca543cab3f32df782, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: missing}}]},
    status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: image-driver, namespace: a-dump-proves-no-absence, uid: '92a27c0802b5', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6dce1c1875ecb078425f2e0469642655, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}]}}
