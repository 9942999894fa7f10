story: A job submitted a SparkApplication, made itself its owner, and ended. The new one has no driver yet.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/parent-driver: keep owns-kept
  SparkApplication/child: keep launcher-active
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: a-launcher-under-a-dead-driver, uid: cd6ffb75e4cc, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: parent-driver, namespace: a-launcher-under-a-dead-driver, uid: c424ed8b3433, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-83878c91171338902e0fe0fb97a8c47a, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 0, finishedAt: '2026-01-10T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: child, namespace: a-launcher-under-a-dead-driver, uid: '011b90f9eb3d',
      creationTimestamp: '2026-01-15T11:59:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: parent-driver, uid: c424ed8b3433}]}, spec: {
      type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: SUBMITTED},
      driverInfo: {}}}
