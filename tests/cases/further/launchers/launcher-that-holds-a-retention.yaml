story: The launcher asks that its pods stay for ever. It does not own the driver, but its wish would go with it.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, launchers]
expect:
  SparkApplication/etl: wait retention
  Pod/etl-driver: wait retention
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: launcher-that-holds-a-retention, uid: '3df88610d20a', creationTimestamp: '2025-11-16T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: etl, namespace: launcher-that-holds-a-retention, uid: '24cf93bfb574',
      creationTimestamp: '2025-11-16T12:00:00Z', annotations: {spark-sweeper/retention: never}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: launcher-that-holds-a-retention, uid: '4c47fa6782b9', creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-8fbfa4491e74ee6edffcb9cca252f293, spark-role: driver, sparkoperator.k8s.io/app-name: etl}}, spec: {restartPolicy: Never,
      containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2025-12-06T12:00:00Z'}}}]}}
