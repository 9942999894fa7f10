story: A suspicion that may be deleted beats an earlier one that may not, once its time has come.
now: '2026-01-15T12:00:00Z'
config:
  deleteSuspects: {launcher-finished: 1h, launcher-gone: 1h}
expect:
  SparkApplication/lately: keep driver-live
  SparkApplication/over: keep driver-live
  Pod/exited-and-finished-driver: delete launcher-finished
  Pod/abandoned-and-gone-driver: delete launcher-gone
  Pod/just-exited-and-gone-driver: delete launcher-gone
  Pod/abandoned-and-finished-driver: suspect submission-abandoned
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: over, namespace: several-suspicions-one-deletable, uid: '87551412e32d',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: FAILED}, terminationTime: '2026-01-15T10:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: exited-and-finished-driver, namespace: several-suspicions-one-deletable, uid: '13460d589d03',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-81beb6c394037f268e292f0ce8771f22, spark-role: driver}, ownerReferences: [
      {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: over, uid: '87551412e32d'}]}, spec: {restartPolicy: Never,
    containers: [{name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: abandoned-and-gone-driver, namespace: several-suspicions-one-deletable, uid: '6cd21568056f',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-4bfdf86ffea1ee065505b5ae63694e91, spark-role: driver, sparkoperator.k8s.io/app-name: deleted}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}],
    volumes: [{name: spark-conf-volume-driver, configMap: {name: spark-drv-02fa1f6abe70a2ba-conf-map}}]}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: just-exited-and-gone-driver, namespace: several-suspicions-one-deletable, uid: '13fe891099ed',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-282e94bb145db1917411747f743978be, spark-role: driver, sparkoperator.k8s.io/app-name: deleted-too}},
  spec: {restartPolicy: Never, containers: [{name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0,
            finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: lately, namespace: several-suspicions-one-deletable, uid: '2de311df57d9',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: FAILED}, terminationTime: '2026-01-15T11:30:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: abandoned-and-finished-driver, namespace: several-suspicions-one-deletable, uid: '9f161099a5e1',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-e932ef1dc0b2b549c55c302e4ff0c866, spark-role: driver}, ownerReferences: [
      {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: lately, uid: '2de311df57d9'}]}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume-driver,
        configMap: {name: spark-drv-a06812993c5dc8ef-conf-map}}]}, status: {phase: Pending}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: several-suspicions-one-deletable, uid: '1e9aaafe11d8', creationTimestamp: '2026-01-05T12:00:00Z'}}
