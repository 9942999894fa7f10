story: An Ingress is Spark's by an app label, or by a Kubeflow owner and the end of its name. Without consent it stays.
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/etl: keep kind-disabled
  Pod/etl-driver: wait retention
  Ingress/etl-ui-ingress: keep kind-disabled
  Ingress/etl-ing-4040: keep kind-disabled
  SparkApplication/apache: keep kind-disabled
  Pod/plain-driver: wait retention
  Service/plain-7dc67e03dd391f62-driver-svc: delete driver-failed
  Ingress/plain: keep kind-disabled
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: ingress-shapes, uid: '0e962964f93d', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: etl, namespace: ingress-shapes, uid: '38082051213e', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED},
      driverInfo: {}, terminationTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: ingress-shapes, uid: e6ed9fc9bc92, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-8e0828e6202e4ea05e67a874a4f5b754, spark-role: driver, sparkoperator.k8s.io/app-name: etl}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl, uid: '38082051213e'}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: etl-ui-ingress, namespace: ingress-shapes, uid: f8136ec732c7, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl, uid: '38082051213e'}]}, spec: {rules: [{http: {
            paths: [{path: /, pathType: Prefix, backend: {service: {name: elsewhere, port: {number: 4040}}}}]}}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: etl-ing-4040, namespace: ingress-shapes, uid: '9df2a5da56d0', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl, uid: '38082051213e'}]}, spec: {rules: [{http: {
            paths: [{path: /, pathType: Prefix, backend: {service: {name: elsewhere, port: {number: 4040}}}}]}}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: etl-ing-ui, namespace: ingress-shapes, uid: '560fb593f157', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl, uid: '38082051213e'}]}, spec: {rules: [{http: {
            paths: [{path: /, pathType: Prefix, backend: {service: {name: elsewhere, port: {number: 4040}}}}]}}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: etl-public, namespace: ingress-shapes, uid: '3c34a095a0c7', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: etl, uid: '38082051213e'}]}, spec: {rules: [{http: {
            paths: [{path: /, pathType: Prefix, backend: {service: {name: elsewhere, port: {number: 4040}}}}]}}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: unowned-ui-ingress, namespace: ingress-shapes, uid: '6e3e65545fd9', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: elsewhere, port: {number: 4040}}}}]}}]}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: apache, namespace: ingress-shapes, uid: '77a430b0e891', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {}, status: {currentState: {currentStateSummary: ResourceReleased, lastTransitionTime: '2026-01-15T11:00:00Z'}}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: apache-ui-ingress, namespace: ingress-shapes, uid: ee3037484a93, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: spark.apache.org/v1, kind: SparkApplication, name: apache, uid: '77a430b0e891'}]}, spec: {rules: [{http: {
            paths: [{path: /, pathType: Prefix, backend: {service: {name: elsewhere, port: {number: 4040}}}}]}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: plain-driver, namespace: ingress-shapes, uid: '63e815db740e', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-e84f77a699a1e9c03407b2881e106c29, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: plain-7dc67e03dd391f62-driver-svc, namespace: ingress-shapes, uid: '139cc7fb7d64', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-e84f77a699a1e9c03407b2881e106c29}, ownerReferences: [{apiVersion: v1, kind: Pod, name: plain-driver, uid: '63e815db740e'}]},
    spec: {clusterIP: None, selector: {spark-app-selector: spark-e84f77a699a1e9c03407b2881e106c29, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: plain, namespace: ingress-shapes, uid: '752f06c45de8', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-e84f77a699a1e9c03407b2881e106c29}}, spec: {rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {
                  service: {name: plain-7dc67e03dd391f62-driver-svc, port: {number: 4040}}}}]}}]}}
