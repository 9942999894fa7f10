story: The first override that matches is the only one that applies, and what it does not set comes from the top.
now: '2026-01-15T12:00:00Z'
config:
  grace: 10m
  retention: {failed: 2h}
  overrides:
  - {match: {labels: team=ml}, retention: {succeeded: 10m}}
  - {match: {labels: tier}, grace: 2h, retention: {succeeded: never}}
expect:
  Pod/both-driver: delete driver-succeeded
  ConfigMap/both-settings: delete driver-succeeded
  Pod/inherits-driver: wait retention
  Pod/second-driver: wait retention
  ConfigMap/second-settings: wait grace
  Pod/neither-driver: wait retention
due:
  Pod/both-driver: '2026-01-15T11:10:00Z'
  ConfigMap/both-settings: '2026-01-15T11:10:00Z'
  Pod/inherits-driver: '2026-01-15T13:00:00Z'
  Pod/second-driver: null
  ConfigMap/second-settings: '2026-01-15T13:00:00Z'
  Pod/neither-driver: '2026-01-16T11:00:00Z'
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: both-driver, namespace: overrides-first-wins, uid: '2df13e9d8b9a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-038cb189564f72c78acb4cec4cfc0280, spark-role: driver, team: ml, tier: gold}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: both-settings, namespace: overrides-first-wins, uid: '3b090d27c837', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-038cb189564f72c78acb4cec4cfc0280}}}
- {apiVersion: v1, kind: Pod, metadata: {name: inherits-driver, namespace: overrides-first-wins, uid: '68b58cad33b2', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6779b6bfe031a0e58df88acd107f5ae6, spark-role: driver, team: ml}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: second-driver, namespace: overrides-first-wins, uid: '4c9dd5660887', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5779ad686d498891eb98684363caec41, spark-role: driver, tier: gold}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: second-settings, namespace: overrides-first-wins, uid: '6c6f97057094', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5779ad686d498891eb98684363caec41}}}
- {apiVersion: v1, kind: Pod, metadata: {name: neither-driver, namespace: overrides-first-wins, uid: '4dea19efc10a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-e0b0014878cd2d4824638f1180435b7c, spark-role: driver, team: bi}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
