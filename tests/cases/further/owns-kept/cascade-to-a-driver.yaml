story: A driver launched another Spark app and owns its driver. It stays while that one runs, at any depth.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/parent-driver: keep owns-kept
  Pod/child-driver: keep driver-live
  Service/parent-b8545a7ba0ff4364-driver-svc: delete driver-succeeded
  Pod/grandparent-driver: keep owns-kept
  Pod/grandchild-driver: keep driver-live
  Pod/done-parent-driver: delete driver-succeeded
  Pod/done-child-driver: delete driver-succeeded
cascades:
  Pod/done-parent-driver: [Pod/done-child-driver]
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: parent-driver, namespace: cascade-to-a-driver, uid: '918b90cb7346', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b344df845f17a3954ab03e5e733aa04b, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: child-driver, namespace: cascade-to-a-driver, uid: a64d7caa2fc5, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4a7d2252c95d851e89017719f1131a2b, spark-role: driver}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: parent-driver, uid: '918b90cb7346'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
        env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Service, metadata: {name: parent-b8545a7ba0ff4364-driver-svc, namespace: cascade-to-a-driver, uid: '4efa44e357f5',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-b344df845f17a3954ab03e5e733aa04b}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: parent-driver, uid: '918b90cb7346'}]}, spec: {clusterIP: None, selector: {spark-app-selector: spark-b344df845f17a3954ab03e5e733aa04b,
      spark-role: driver}}}
- {apiVersion: v1, kind: Pod, metadata: {name: grandparent-driver, namespace: cascade-to-a-driver, uid: ac7597825df9, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-48dc23edfe9bae5059005e181aace2ce, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: step, namespace: cascade-to-a-driver, uid: '0ab8deb5be35', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: grandparent-driver, uid: ac7597825df9}]}, spec: {restartPolicy: Never, containers: [
      {name: main, image: spark}]}, status: {phase: Succeeded, containerStatuses: [{name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: grandchild-driver, namespace: cascade-to-a-driver, uid: b3b13f8bb625, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b208d25ff3cdcb523a3c19602a6048c2, spark-role: driver}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: step, uid: '0ab8deb5be35'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [
          {name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: done-parent-driver, namespace: cascade-to-a-driver, uid: '98963c93a7cf', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-81417a8120e891b1ce82871aa8003133, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: done-child-driver, namespace: cascade-to-a-driver, uid: '9afe87a4eb30', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-dbea59d1900f4feb23bf8ae7c7ec8d4d, spark-role: driver}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: done-parent-driver, uid: '98963c93a7cf'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
        env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: cascade-to-a-driver, uid: '0a972c055034', creationTimestamp: '2026-01-05T12:00:00Z'}}
