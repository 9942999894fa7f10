story: Each configured label identifies an app, and an object with two belongs to the drivers of both.
now: '2026-01-15T12:00:00Z'
config:
  appLabels: [spark-app-selector, example.com/run]
expect:
  Pod/custom-driver: delete driver-succeeded
  ConfigMap/custom-settings: delete driver-succeeded
  Service/custom-784ef2b05eeee472-driver-svc: delete driver-succeeded
  Pod/busy-driver: keep driver-live
  Pod/done-driver: wait retention
  ConfigMap/both: keep driver-live
  ConfigMap/done-settings: delete driver-succeeded
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: custom-driver, namespace: more-app-labels, uid: '25a0affff1b3', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {example.com/run: run-1, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
        env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: custom-settings, namespace: more-app-labels, uid: b0db6c3beb49, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {example.com/run: run-1}}}
- {apiVersion: v1, kind: Service, metadata: {name: custom-784ef2b05eeee472-driver-svc, namespace: more-app-labels, uid: '66a1b1e5d5db', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {example.com/run: run-1, spark-role: driver}}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-driver, namespace: more-app-labels, uid: '5ad57d28e691', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {example.com/run: run-2, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
        env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: done-driver, namespace: more-app-labels, uid: '0a0693846cf2', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f53e4ec84ca324ccba3225d2a7e52793, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: both, namespace: more-app-labels, uid: f7dd967feb48, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f53e4ec84ca324ccba3225d2a7e52793, example.com/run: run-2}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: done-settings, namespace: more-app-labels, uid: '81d6c92208ae', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f53e4ec84ca324ccba3225d2a7e52793}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: unconfigured, namespace: more-app-labels, uid: '960833792f05', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-id: run-3}}}
