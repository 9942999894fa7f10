story: Labels are matched on the driver pod. Only an app without one is matched by its other objects.
now: '2026-01-15T12:00:00Z'
config:
  overrides:
  - {match: {labels: 'team in (ml,ai),env!=prod,!audited'}, grace: 3h}
expect:
  Pod/matches-driver: wait retention
  ConfigMap/matches-settings: wait grace
  Pod/no-env-driver: wait retention
  ConfigMap/no-env-settings: wait grace
  Pod/prod-driver: wait retention
  ConfigMap/prod-settings: delete driver-succeeded
  Pod/audited-driver: wait retention
  ConfigMap/audited-settings: delete driver-succeeded
  Pod/other-team-driver: wait retention
  ConfigMap/other-team-settings: delete driver-succeeded
  Pod/not-on-driver-driver: wait retention
  ConfigMap/not-on-driver-settings: delete driver-succeeded
  ConfigMap/driverless-settings: wait grace
  Service/driverless-429eb7b50a1a261d-driver-svc: wait grace
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: matches-driver, namespace: overrides-by-labels, uid: '858ed5de8055', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0f03938e784e5b53e073e11501d9316e, spark-role: driver, team: ai, env: dev}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: matches-settings, namespace: overrides-by-labels, uid: '0630908c2c13', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0f03938e784e5b53e073e11501d9316e}}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-env-driver, namespace: overrides-by-labels, uid: '39fb9811df6a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-97493d4367cfff47b7789bdbe7870887, spark-role: driver, team: ml}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: no-env-settings, namespace: overrides-by-labels, uid: '433a5b88be7f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-97493d4367cfff47b7789bdbe7870887}}}
- {apiVersion: v1, kind: Pod, metadata: {name: prod-driver, namespace: overrides-by-labels, uid: f1d6fd5227d8, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-2592c66fbf802eac0b6d0765bd040e24, spark-role: driver, team: ml, env: prod}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: prod-settings, namespace: overrides-by-labels, uid: aa07e5e86c83, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-2592c66fbf802eac0b6d0765bd040e24}}}
- {apiVersion: v1, kind: Pod, metadata: {name: audited-driver, namespace: overrides-by-labels, uid: d53d9729f47e, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-22a9637baceebf3a98f75966041d1494, spark-role: driver, team: ml, audited: 'yes'}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: audited-settings, namespace: overrides-by-labels, uid: aca1c82c0306, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-22a9637baceebf3a98f75966041d1494}}}
- {apiVersion: v1, kind: Pod, metadata: {name: other-team-driver, namespace: overrides-by-labels, uid: f07650078454, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7aaf5a337b1d0559c7494e69d0874aaa, spark-role: driver, team: bi}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: other-team-settings, namespace: overrides-by-labels, uid: '50833a9d02f1', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7aaf5a337b1d0559c7494e69d0874aaa}}}
- {apiVersion: v1, kind: Pod, metadata: {name: not-on-driver-driver, namespace: overrides-by-labels, uid: '62898e24b654', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-fec6851cdf4c14f21673502d0a3a1766, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: not-on-driver-settings, namespace: overrides-by-labels, uid: '178db5240b6a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-fec6851cdf4c14f21673502d0a3a1766, team: ml}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: driverless-settings, namespace: overrides-by-labels, uid: '772e8c047ff2', creationTimestamp: '2026-01-15T11:00:00Z',
    labels: {spark-app-selector: spark-0520eb0ab0d1505c13b2d3c2f1769084, team: ml}}}
- {apiVersion: v1, kind: Service, metadata: {name: driverless-429eb7b50a1a261d-driver-svc, namespace: overrides-by-labels, uid: '9230081a345e',
    creationTimestamp: '2026-01-15T11:00:00Z', labels: {spark-app-selector: spark-0520eb0ab0d1505c13b2d3c2f1769084}}, spec: {clusterIP: None,
    selector: {spark-app-selector: spark-0520eb0ab0d1505c13b2d3c2f1769084, spark-role: driver}}}
