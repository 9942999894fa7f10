story: The annotation cannot shorten a configured never, nor what an override sets. It can lengthen both.
now: '2026-01-15T12:00:00Z'
config:
  retention: {succeeded: 24h, failed: never}
  overrides:
  - match: {labels: audited}
    retention: '7d'
  - match: {labels: only-failed}
    retention:
      failed: '7d'
  - match: {labels: only-grace}
    grace: 10m
expect:
  Pod/never-driver: wait retention
  Pod/default-driver: delete driver-succeeded
  Pod/shorter-driver: wait retention
  Pod/longer-driver: wait retention
  Pod/for-ever-driver: wait retention
  Pod/named-outcome-driver: wait retention
  Pod/other-outcome-driver: delete driver-succeeded
  Pod/only-grace-driver: delete driver-succeeded
due:
  Pod/never-driver: null
  Pod/shorter-driver: '2026-01-20T12:00:00Z'
  Pod/longer-driver: '2026-01-16T12:00:00Z'
  Pod/for-ever-driver: null
  Pod/named-outcome-driver: '2026-01-20T12:00:00Z'
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: annotation-against-the-configuration, uid: f356f2c885a3, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: never-driver, namespace: annotation-against-the-configuration, uid: '1bcd743568e9', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6f3d4f85364c35fa35461f772fd00d88, spark-role: driver}, annotations: {spark-sweeper/retention: 1h}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: default-driver, namespace: annotation-against-the-configuration, uid: f34f7caf7b04, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-51d32f28137333ecad18c7cb86fa35ed, spark-role: driver}, annotations: {spark-sweeper/retention: 1h}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: shorter-driver, namespace: annotation-against-the-configuration, uid: e3c12a0da2f6, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-53b391904c43d0c779ad25248356508c, spark-role: driver, audited: 'true'}, annotations: {spark-sweeper/retention: 1h}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: longer-driver, namespace: annotation-against-the-configuration, uid: '06876acb65e0', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-515435a85fcae1b9ee20dd8ad25717dd, spark-role: driver, audited: 'true'}, annotations: {spark-sweeper/retention: '9d'}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-07T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: for-ever-driver, namespace: annotation-against-the-configuration, uid: c8396dacd4de, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-732ed2d0d2b218c17d41f8fd7c651c5e, spark-role: driver, audited: 'true'}, annotations: {spark-sweeper/retention: never}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-07T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: named-outcome-driver, namespace: annotation-against-the-configuration, uid: a6d038fee1c4, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6baeb90582d3cf22d486cd7863f66598, spark-role: driver, only-failed: 'true'}, annotations: {spark-sweeper/retention: 1h}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: other-outcome-driver, namespace: annotation-against-the-configuration, uid: ecab96e300b5, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-cd26b52318a557a38045f647ec2f9dc4, spark-role: driver, only-failed: 'true'}, annotations: {spark-sweeper/retention: 1h}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: only-grace-driver, namespace: annotation-against-the-configuration, uid: a1a3adf618b5, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-0e23127325c49c8b341157eb96c4c297, spark-role: driver, only-grace: 'true'}, annotations: {spark-sweeper/retention: 1h}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
