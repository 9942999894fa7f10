story: A launcher is judged with its newest app, but its cascade would take an older app that an override spares.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, launchers]
  overrides:
  - match: {labels: hold=off}
    mode: 'off'
  - match: {labels: hold=audit}
    mode: audit
expect:
  SparkApplication/etl: keep owns-kept
  Pod/new-driver: delete driver-succeeded
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: launcher-of-an-app-that-is-off, uid: b66d222f2657, creationTimestamp: '2025-11-16T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: etl, namespace: launcher-of-an-app-that-is-off, uid: '4890db1f969e',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: old-driver, namespace: launcher-of-an-app-that-is-off, uid: '8ec2114b33fe', creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-4d7527c395b01d3913803a08f6a530f2, spark-role: driver, hold: 'off'}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: etl, uid: '4890db1f969e'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
          env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2025-11-26T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: new-driver, namespace: launcher-of-an-app-that-is-off, uid: '9b6f02a57492', creationTimestamp: '2025-12-05T12:00:00Z',
      labels: {spark-app-selector: spark-78fe7bd2a91505889de812b9f5228cee, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: etl, uid: '4890db1f969e'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
          env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 0, finishedAt: '2025-12-06T12:00:00Z'}}}]}}
