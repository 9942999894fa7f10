story: A Service is Kubeflow's by its owner, its selector and the end of its name, all three.
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/etl: keep kind-disabled
  Pod/etl-driver: wait retention
  Service/etl-ui-svc: delete driver-succeeded
  Service/etl-driver-4040: delete driver-succeeded
  Service/etl-cut-1a2b3c4d-ui-svc: delete driver-succeeded
  SparkApplication/apache: keep kind-disabled
  SparkApplication/driverless: keep kind-disabled
  Service/driverless-ui-svc: delete driver-gone
  SparkApplication/live: keep launcher-active
  Pod/live-driver: keep driver-live
  Service/live-ui-svc: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: kubeflow-service-shapes, uid: f2f24fae16ae, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: etl, namespace: kubeflow-service-shapes, uid: a6e5efc99063,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: kubeflow-service-shapes, uid: '9b00394cb606', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-8ec25c5e347a6c173ef165242b589e94, spark-role: driver, sparkoperator.k8s.io/app-name: etl}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl, uid: a6e5efc99063}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: etl-ui-svc, namespace: kubeflow-service-shapes, uid: '2309570e433f', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl, uid: a6e5efc99063}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: etl, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Service, metadata: {name: etl-driver-4040, namespace: kubeflow-service-shapes, uid: '3e6cf006855d', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl, uid: a6e5efc99063}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: etl, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Service, metadata: {name: etl-cut-1a2b3c4d-ui-svc, namespace: kubeflow-service-shapes, uid: '1ceaa623f75b', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {team: data}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl, uid: a6e5efc99063}]},
    spec: {clusterIP: None, selector: {sparkoperator.k8s.io/app-name: etl, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Service, metadata: {name: etl-metrics, namespace: kubeflow-service-shapes, uid: '35261b134c50', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl, uid: a6e5efc99063}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: etl, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Service, metadata: {name: etl-driver-ui, namespace: kubeflow-service-shapes, uid: d520a065084d, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl, uid: a6e5efc99063}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: etl, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Service, metadata: {name: etl-ui-svc-copy, namespace: kubeflow-service-shapes, uid: '0d1297d2d7cd', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl, uid: a6e5efc99063}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: etl, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Service, metadata: {name: etl-unowned-ui-svc, namespace: kubeflow-service-shapes, uid: '4337a3d6d710', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {clusterIP: None, selector: {sparkoperator.k8s.io/app-name: etl, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Service, metadata: {name: etl-no-role-ui-svc, namespace: kubeflow-service-shapes, uid: e7c59787de0f, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl, uid: a6e5efc99063}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: etl}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Service, metadata: {name: etl-executors-ui-svc, namespace: kubeflow-service-shapes, uid: e52cd693fc41, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl, uid: a6e5efc99063}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: etl, spark-role: executor}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Service, metadata: {name: etl-no-name-ui-svc, namespace: kubeflow-service-shapes, uid: f6b9ae9a1266, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl, uid: a6e5efc99063}]}, spec: {clusterIP: None,
      selector: {spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Service, metadata: {name: etl-other-name-ui-svc, namespace: kubeflow-service-shapes, uid: ad01067ecc92, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl, uid: a6e5efc99063}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: other, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: apache, namespace: kubeflow-service-shapes, uid: '65abb1cf55c8', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {}, status: {currentState: {currentStateSummary: ResourceReleased, lastTransitionTime: '2026-01-15T11:00:00Z'}}}
- {apiVersion: v1, kind: Service, metadata: {name: apache-ui-svc, namespace: kubeflow-service-shapes, uid: '2410b6c31a32', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: spark.apache.org/v1, kind: SparkApplication, name: apache, uid: '65abb1cf55c8'}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: apache, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: driverless, namespace: kubeflow-service-shapes, uid: '61acae0fa42b',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: FAILED}, driverInfo: {}, terminationTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Service, metadata: {name: driverless-ui-svc, namespace: kubeflow-service-shapes, uid: ba3969069608, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: driverless, uid: '61acae0fa42b'}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: driverless, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: live, namespace: kubeflow-service-shapes, uid: a37e5d06202d,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: RUNNING}, driverInfo: {}}}
- {apiVersion: v1, kind: Pod, metadata: {name: live-driver, namespace: kubeflow-service-shapes, uid: '6eba601bc841', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a18da2819a964f8f685b73128715d0da, spark-role: driver, sparkoperator.k8s.io/app-name: live}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: live, uid: a37e5d06202d}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {
      phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: live-ui-svc, namespace: kubeflow-service-shapes, uid: aace109bece9, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: live, uid: a37e5d06202d}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: live, spark-role: driver}, ports: [{port: 4040}]}}
