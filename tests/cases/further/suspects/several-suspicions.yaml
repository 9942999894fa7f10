story: Of several suspicions that are raised, the first in the table is reported.
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/lately: keep driver-live
  SparkApplication/over: keep driver-live
  Pod/exited-and-finished-driver: suspect driver-exited
  Pod/abandoned-and-gone-driver: suspect submission-abandoned
  Pod/just-exited-and-gone-driver: suspect launcher-gone
  Pod/abandoned-and-finished-driver: suspect submission-abandoned
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: over, namespace: several-suspicions, uid: d326c752d14e,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: FAILED}, terminationTime: '2026-01-15T10:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: exited-and-finished-driver, namespace: several-suspicions, uid: '19d122de551f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-fd0fdd978faf640dffd4e4e409abfbc4, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: over, uid: d326c752d14e}]}, spec: {restartPolicy: Never, containers: [{name: proxy, image: proxy}, {
        name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: abandoned-and-gone-driver, namespace: several-suspicions, uid: cad43a4b7a37, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-2ff1c215c87db3120bfed5fc74da875b, spark-role: driver, sparkoperator.k8s.io/app-name: deleted}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}],
    volumes: [{name: spark-conf-volume-driver, configMap: {name: spark-drv-d000a8547aa35c60-conf-map}}]}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: just-exited-and-gone-driver, namespace: several-suspicions, uid: '68723902650d', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-e42976454907165657d07494d563faeb, spark-role: driver, sparkoperator.k8s.io/app-name: deleted-too}},
  spec: {restartPolicy: Never, containers: [{name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0,
            finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: lately, namespace: several-suspicions, uid: '20c8cf82a731',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: FAILED}, terminationTime: '2026-01-15T11:30:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: abandoned-and-finished-driver, namespace: several-suspicions, uid: '781c8541d9dc', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-763fa2e3403c7859f5cd6b4fe8e65c0f, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: lately, uid: '20c8cf82a731'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume-driver, configMap: {
          name: spark-drv-68fd48b1ba0a30c0-conf-map}}]}, status: {phase: Pending}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: several-suspicions, uid: '2af960499847', creationTimestamp: '2026-01-05T12:00:00Z'}}
