story: With consent an Ingress goes, and so frees Kubeflow's Service. One that stays, or is not of the same app, keeps it.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, ingresses]
expect:
  SparkApplication/both: keep kind-disabled
  Pod/both-driver: wait retention
  Service/both-ui-svc: delete driver-succeeded
  Ingress/both-ui-ingress: delete driver-succeeded
  Service/both-driver-4040: delete driver-succeeded
  Ingress/both-ing-4040: delete driver-succeeded
  SparkApplication/pinned: keep kind-disabled
  Pod/pinned-driver: wait retention
  Service/pinned-ui-svc: keep in-use
  Ingress/pinned-ui-ingress: keep pinned
  Service/pinned-driver-4040: delete driver-succeeded
  SparkApplication/new: keep kind-disabled
  Pod/new-driver: wait retention
  Service/new-ui-svc: keep in-use
  Ingress/new-ui-ingress: wait grace
  SparkApplication/portal: keep kind-disabled
  Pod/portal-driver: wait retention
  Service/portal-ui-svc: keep in-use
  Ingress/portal-ui-ingress: delete driver-succeeded
  SparkApplication/fallback: keep kind-disabled
  Pod/fallback-driver: wait retention
  Service/fallback-ui-svc: keep in-use
  SparkApplication/borrowed: keep kind-disabled
  Pod/borrowed-driver: wait retention
  Pod/borrower-driver: wait retention
  Service/borrowed-ui-svc: keep in-use
  Ingress/borrower: delete driver-failed
  Pod/live-driver: keep driver-live
  Ingress/live: keep driver-live
due:
  Ingress/new-ui-ingress: '2026-01-15T12:00:01Z'
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: services-behind-an-ingress, uid: '73fac7c8daa7', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: both, namespace: services-behind-an-ingress, uid: '6d512656e2f4',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: both-driver, namespace: services-behind-an-ingress, uid: c94913758e1c, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-662e46a2c66e8a9bb4979a27f6d67f62, spark-role: driver, sparkoperator.k8s.io/app-name: both}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: both, uid: '6d512656e2f4'}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: both-ui-svc, namespace: services-behind-an-ingress, uid: '8f77d633c565', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: both, uid: '6d512656e2f4'}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: both, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: both-ui-ingress, namespace: services-behind-an-ingress, uid: b350dcb2b09f,
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: both,
          uid: '6d512656e2f4'}]}, spec: {rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: both-ui-svc, port: {number: 4040}}}}]}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: both-driver-4040, namespace: services-behind-an-ingress, uid: aeb36674ec06, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: both, uid: '6d512656e2f4'}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: both, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: both-ing-4040, namespace: services-behind-an-ingress, uid: '22ac3f474fe8',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: both,
          uid: '6d512656e2f4'}]}, spec: {rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: both-driver-4040, port: {
                      number: 4040}}}}]}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: pinned, namespace: services-behind-an-ingress, uid: '703f73e9f889',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-driver, namespace: services-behind-an-ingress, uid: c85943d73a28, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-4a928f0113d4fd48be7faa6d2b52d320, spark-role: driver, sparkoperator.k8s.io/app-name: pinned}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: pinned, uid: '703f73e9f889'}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: pinned-ui-svc, namespace: services-behind-an-ingress, uid: '3b4b92820966', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: pinned, uid: '703f73e9f889'}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: pinned, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: pinned-ui-ingress, namespace: services-behind-an-ingress, uid: '085bb0967e3c',
      creationTimestamp: '2026-01-05T12:00:00Z', annotations: {spark-sweeper/keep: 'true'}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: pinned, uid: '703f73e9f889'}]}, spec: {rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {service: {
                    name: pinned-ui-svc, port: {number: 4040}}}}]}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: pinned-driver-4040, namespace: services-behind-an-ingress, uid: '020e95b048fd', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: pinned, uid: '703f73e9f889'}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: pinned, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: new, namespace: services-behind-an-ingress, uid: '868f1f95dad6',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: new-driver, namespace: services-behind-an-ingress, uid: '5d765b015754', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-fe161c7e7c94e6f5a56ba9d613b7f4c3, spark-role: driver, sparkoperator.k8s.io/app-name: new}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: new, uid: '868f1f95dad6'}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: new-ui-svc, namespace: services-behind-an-ingress, uid: e3522fc5339a, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: new, uid: '868f1f95dad6'}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: new, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: new-ui-ingress, namespace: services-behind-an-ingress, uid: '6e447e8eb936',
      creationTimestamp: '2026-01-15T11:55:01Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: new,
          uid: '868f1f95dad6'}]}, spec: {rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: new-ui-svc, port: {number: 4040}}}}]}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: portal, namespace: services-behind-an-ingress, uid: bd9ec9f8d161,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: portal-driver, namespace: services-behind-an-ingress, uid: '78590e0f1a7f', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-89d9cb74837eed55d0e3250bceb273cb, spark-role: driver, sparkoperator.k8s.io/app-name: portal}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: portal, uid: bd9ec9f8d161}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: portal-ui-svc, namespace: services-behind-an-ingress, uid: '024676ff8290', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: portal, uid: bd9ec9f8d161}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: portal, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: portal-ui-ingress, namespace: services-behind-an-ingress, uid: '4f4ac781e0fd',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: portal,
          uid: bd9ec9f8d161}]}, spec: {rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: portal-ui-svc, port: {number: 4040}}}}]}}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: portal, namespace: services-behind-an-ingress, uid: '1e9e66fc31ba', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: portal-ui-svc, port: {number: 4040}}}}]}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: fallback, namespace: services-behind-an-ingress, uid: '86485c9e062e',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: fallback-driver, namespace: services-behind-an-ingress, uid: '20599a48b1e5', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-2bc53c6a91eb68403aac659d3b52c861, spark-role: driver, sparkoperator.k8s.io/app-name: fallback}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: fallback, uid: '86485c9e062e'}]}, spec: {restartPolicy: Never,
      containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: fallback-ui-svc, namespace: services-behind-an-ingress, uid: dd1a63340317, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: fallback, uid: '86485c9e062e'}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: fallback, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: fallback, namespace: services-behind-an-ingress, uid: '550234eb8e24', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {defaultBackend: {service: {name: fallback-ui-svc, port: {number: 4040}}}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: borrowed, namespace: services-behind-an-ingress, uid: e21c392635c3,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: borrowed-driver, namespace: services-behind-an-ingress, uid: '64e41537e731', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a2cac6c55143e3ed7ca8826c8e69e30c, spark-role: driver, sparkoperator.k8s.io/app-name: borrowed}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: borrowed, uid: e21c392635c3}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: borrower-driver, namespace: services-behind-an-ingress, uid: a98484239497, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-28c05c4410d507c6bc86ed1d73d00b08, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: borrowed-ui-svc, namespace: services-behind-an-ingress, uid: '0f4a324af10f', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: borrowed, uid: e21c392635c3}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: borrowed, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: borrower, namespace: services-behind-an-ingress, uid: dcea3f249b27, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-28c05c4410d507c6bc86ed1d73d00b08}}, spec: {rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {
                  service: {name: borrowed-ui-svc, port: {number: 4040}}}}]}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: live-driver, namespace: services-behind-an-ingress, uid: '309db90c56d9', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-9afb490b189c1b2537792ba39a496c19, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: live, namespace: services-behind-an-ingress, uid: ceea78c2c036, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-9afb490b189c1b2537792ba39a496c19}}, spec: {rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {
                  service: {name: elsewhere, port: {number: 4040}}}}]}}]}}
