story: The dump has no launcher of the owner's kind, so that owner is unread and not gone. Of a kind that it has, a missing
  one is gone.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
config:
  launchers:
  - group: example.com
    kind: SparkJob
    nameLabel: example.com/job
    state: status.phase
    final: [Done]
    endTime: status.endedAt
    resting: [Paused]
expect:
  SparkApplication/neighbour: keep kind-disabled
  Pod/third-driver: keep unknown
  ConfigMap/third-settings: keep unknown
  Pod/apache-driver: keep unknown
  ConfigMap/apache-settings: keep unknown
  Pod/kubeflow-driver: delete driver-failed
  ConfigMap/kubeflow-settings: delete driver-failed
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: owner-of-a-kind-not-served, uid: '02fc20c93ddd', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: neighbour, namespace: owner-of-a-kind-not-served, uid: c245d2f818c6,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: third-driver, namespace: owner-of-a-kind-not-served, uid: '1ba39d74b615', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-7e5ffdcb2f50fbfe6b5014323fb118a0, spark-role: driver}, ownerReferences: [{apiVersion: example.com/v1, kind: SparkJob,
          name: third, uid: fe53140627d6}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
              value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
              finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: third-settings, namespace: owner-of-a-kind-not-served, uid: d37247ea8145, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-7e5ffdcb2f50fbfe6b5014323fb118a0}, ownerReferences: [{apiVersion: example.com/v1, kind: SparkJob, name: third,
          uid: fe53140627d6}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: apache-driver, namespace: owner-of-a-kind-not-served, uid: '9d66b6306e90', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-41d6a8616939aba4b8962e43917634a3, spark-role: driver}, ownerReferences: [{apiVersion: spark.apache.org/v1,
          kind: SparkApplication, name: apache, uid: '59d6ad9faa4d'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: apache-settings, namespace: owner-of-a-kind-not-served, uid: '42006769a694', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-41d6a8616939aba4b8962e43917634a3}, ownerReferences: [{apiVersion: spark.apache.org/v1, kind: SparkApplication,
          name: apache, uid: '59d6ad9faa4d'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: kubeflow-driver, namespace: owner-of-a-kind-not-served, uid: '3eee6290056c', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-44fa1efba442244088846cbae4b38d23, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: kubeflow, uid: b7eb3eafd691}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kubeflow-settings, namespace: owner-of-a-kind-not-served, uid: '9220cc41183a', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-44fa1efba442244088846cbae4b38d23}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication,
          name: kubeflow, uid: b7eb3eafd691}]}}
