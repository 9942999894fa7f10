story: An object of unknown age is never due.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  Pod/etl-driver: wait retention
  ConfigMap/etl-settings: keep unknown
  ConfigMap/driverless-settings: keep unknown
  Pod/ageless-driver: keep unknown
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: no-creation-time, uid: e3f9aab089ed, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-42934eaef42b70228b4d26608018fe24, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: etl-settings, namespace: no-creation-time, uid: '9d034f114a1b', labels: {spark-app-selector: spark-42934eaef42b70228b4d26608018fe24},
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: e3f9aab089ed}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: driverless-settings, namespace: no-creation-time, uid: '89f35d1431c0', labels: {spark-app-selector: spark-6e8df331a7e68462740a953b4f4c8332}}}
- {apiVersion: v1, kind: Pod, metadata: {name: ageless-driver, namespace: no-creation-time, uid: '89c3a42652cc', labels: {spark-app-selector: spark-0c3d511f7d3961972a758209833327a7,
      spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0,
            finishedAt: '2026-01-11T12:00:00Z'}}}]}}
