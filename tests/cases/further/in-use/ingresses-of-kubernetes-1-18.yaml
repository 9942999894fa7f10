story: An Ingress of v1beta1 names its Services in other fields, and keeps them all the same.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  SparkApplication/web: keep kind-disabled
  Pod/web-driver: delete driver-succeeded
  Service/web-ui-svc: keep in-use
  Service/web-driver-4040: keep in-use
  Service/web-driver-7077: delete driver-succeeded
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: ingresses-of-kubernetes-1-18, uid: '13c3f69bfa7c', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: web, namespace: ingresses-of-kubernetes-1-18, uid: efc0664184be,
        creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
      status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-10T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-driver, namespace: ingresses-of-kubernetes-1-18, uid: '76c30261f9ed', creationTimestamp: '2026-01-05T12:00:00Z',
        labels: {spark-app-selector: spark-4b5e57f6eb2f42b9039b3d1e13929295, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
            kind: SparkApplication, name: web, uid: efc0664184be}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
            env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
            state: {terminated: {exitCode: 0, finishedAt: '2026-01-10T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: web-ui-svc, namespace: ingresses-of-kubernetes-1-18, uid: '5c7590388415', creationTimestamp: '2026-01-05T12:00:00Z',
        ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: web, uid: efc0664184be}]}, spec: {selector: {sparkoperator.k8s.io/app-name: web,
          spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Service, metadata: {name: web-driver-4040, namespace: ingresses-of-kubernetes-1-18, uid: '13179bd6a63c', creationTimestamp: '2026-01-05T12:00:00Z',
        ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: web, uid: efc0664184be}]}, spec: {selector: {sparkoperator.k8s.io/app-name: web,
          spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Service, metadata: {name: web-driver-7077, namespace: ingresses-of-kubernetes-1-18, uid: '7a5f2f13dd87', creationTimestamp: '2026-01-05T12:00:00Z',
        ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: web, uid: efc0664184be}]}, spec: {selector: {sparkoperator.k8s.io/app-name: web,
          spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: networking.k8s.io/v1beta1, kind: Ingress, metadata: {name: portal, namespace: ingresses-of-kubernetes-1-18, uid: f347406b871a, creationTimestamp: '2026-01-05T12:00:00Z'},
      spec: {backend: {serviceName: web-ui-svc, servicePort: 4040}, rules: [{http: {paths: [{path: /, backend: {serviceName: web-driver-4040, servicePort: 4040}}]}}]}}
