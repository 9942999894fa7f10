story: The Spark container's exit code decides the outcome, wherever it stands and whatever it is called. Without it the phase
  does.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/sidecar-failed-driver: delete driver-succeeded
  ConfigMap/sidecar-failed-settings: delete driver-succeeded
  Pod/spark-failed-driver: wait retention
  ConfigMap/spark-failed-settings: delete driver-failed
  Pod/renamed-driver: delete driver-succeeded
  ConfigMap/renamed-settings: delete driver-succeeded
  Pod/phase-succeeded-driver: delete driver-succeeded
  ConfigMap/phase-succeeded-settings: delete driver-succeeded
  Pod/phase-failed-driver: wait retention
  ConfigMap/phase-failed-settings: delete driver-failed
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: sidecar-failed-driver, namespace: how-a-driver-ended, uid: bab764ef04a4, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-41c0109fa673d305b0fe080314d824a2, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Failed, containerStatuses: [{name: proxy, state: {terminated: {exitCode: 137, finishedAt: '2026-01-13T12:00:00Z'}}}, {name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: sidecar-failed-settings, namespace: how-a-driver-ended, uid: '2a5a618ba441', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-41c0109fa673d305b0fe080314d824a2}}}
- {apiVersion: v1, kind: Pod, metadata: {name: spark-failed-driver, namespace: how-a-driver-ended, uid: a6b65983021d, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-af03f024a1d3050241c0f2fc0bcdef18, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Failed, containerStatuses: [{name: proxy, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}, {name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-failed-settings, namespace: how-a-driver-ended, uid: '0112f53ff231', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-af03f024a1d3050241c0f2fc0bcdef18}}}
- {apiVersion: v1, kind: Pod, metadata: {name: renamed-driver, namespace: how-a-driver-ended, uid: '5232546946f5', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-31587bc5d554d01ac100205c55efbb5f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: job, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: proxy, state: {terminated: {exitCode: 1, finishedAt: '2026-01-13T12:00:00Z'}}}, {name: job, state: {terminated: {
            exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: renamed-settings, namespace: how-a-driver-ended, uid: '7fd08674e0b7', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-31587bc5d554d01ac100205c55efbb5f}}}
- {apiVersion: v1, kind: Pod, metadata: {name: phase-succeeded-driver, namespace: how-a-driver-ended, uid: '0493ee440b95', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-bca6c4eacd0a91830d6e2914c68ec09a, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    startTime: '2026-01-13T12:00:00Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: phase-succeeded-settings, namespace: how-a-driver-ended, uid: '0bac233495a9', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-bca6c4eacd0a91830d6e2914c68ec09a}}}
- {apiVersion: v1, kind: Pod, metadata: {name: phase-failed-driver, namespace: how-a-driver-ended, uid: ad94f607271b, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-fe620bced367a893279707e1091a84be, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Failed, containerStatuses: [{name: proxy, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: phase-failed-settings, namespace: how-a-driver-ended, uid: '06226c4f82bb', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-fe620bced367a893279707e1091a84be}}}
