story: A pin is true, a time or a date. `false` is none, and what cannot be read keeps.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  Pod/etl-driver: wait retention
  ConfigMap/pin-true: keep pinned
  ConfigMap/pin-false: delete driver-succeeded
  ConfigMap/pin-a-second-left: keep pinned
  ConfigMap/pin-a-second-over: delete driver-succeeded
  ConfigMap/pin-offset-left: keep pinned
  ConfigMap/pin-offset-over: delete driver-succeeded
  ConfigMap/pin-today: keep pinned
  ConfigMap/pin-yesterday: delete driver-succeeded
  ConfigMap/pin-words: keep pinned
  ConfigMap/pin-empty: keep pinned
  ConfigMap/pin-no: keep pinned
  ConfigMap/pin-no-such-day: keep pinned
  ConfigMap/pin-no-zone: keep pinned
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: pin-values, uid: d6869bb0540a, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c2a059a395b6fe1153f1b6a8f65ef309, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: pin-true, namespace: pin-values, uid: f9a350de311c, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c2a059a395b6fe1153f1b6a8f65ef309}, annotations: {spark-sweeper/keep: 'true'}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: pin-false, namespace: pin-values, uid: '5969066f357a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c2a059a395b6fe1153f1b6a8f65ef309}, annotations: {spark-sweeper/keep: 'false'}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: pin-a-second-left, namespace: pin-values, uid: eda470623fe6, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c2a059a395b6fe1153f1b6a8f65ef309}, annotations: {spark-sweeper/keep: '2026-01-15T12:00:01Z'}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: pin-a-second-over, namespace: pin-values, uid: c78eafad8426, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c2a059a395b6fe1153f1b6a8f65ef309}, annotations: {spark-sweeper/keep: '2026-01-15T11:59:59Z'}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: pin-offset-left, namespace: pin-values, uid: '2643ba08d713', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c2a059a395b6fe1153f1b6a8f65ef309}, annotations: {spark-sweeper/keep: '2026-01-15T08:00:00-05:00'}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: pin-offset-over, namespace: pin-values, uid: '64e1e878a7f5', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c2a059a395b6fe1153f1b6a8f65ef309}, annotations: {spark-sweeper/keep: '2026-01-15T13:00:00+02:00'}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: pin-today, namespace: pin-values, uid: c5752d6b7b5c, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c2a059a395b6fe1153f1b6a8f65ef309}, annotations: {spark-sweeper/keep: '2026-01-15'}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: pin-yesterday, namespace: pin-values, uid: '74fdf95c3f0c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c2a059a395b6fe1153f1b6a8f65ef309}, annotations: {spark-sweeper/keep: '2026-01-14'}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: pin-words, namespace: pin-values, uid: '60ae7ac69a19', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c2a059a395b6fe1153f1b6a8f65ef309}, annotations: {spark-sweeper/keep: until monday}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: pin-empty, namespace: pin-values, uid: '4df4e41b0ebc', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c2a059a395b6fe1153f1b6a8f65ef309}, annotations: {spark-sweeper/keep: ''}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: pin-no, namespace: pin-values, uid: '014d94427782', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c2a059a395b6fe1153f1b6a8f65ef309}, annotations: {spark-sweeper/keep: 'no'}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: pin-no-such-day, namespace: pin-values, uid: b6948be13100, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c2a059a395b6fe1153f1b6a8f65ef309}, annotations: {spark-sweeper/keep: '2025-02-30'}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: pin-no-zone, namespace: pin-values, uid: '98e346454238', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c2a059a395b6fe1153f1b6a8f65ef309}, annotations: {spark-sweeper/keep: '2026-01-14T12:00:00'}}}
