story: A launcher's delete takes its driver and all that they own, so it is held to what a pod's is. A Service behind an Ingress
  does not keep it.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, launchers]
expect:
  SparkApplication/whole: delete launcher-ended
  Pod/whole-driver: delete driver-succeeded
  PersistentVolumeClaim/whole-c8b31b5c37e7d331-driver-pvc-0: wait goes-with-owner
  Service/whole-ui-svc: delete driver-succeeded
  SparkApplication/exposed: delete launcher-ended
  Pod/exposed-driver: delete driver-succeeded
  Service/exposed-ui-svc: keep in-use
  Ingress/exposed-ui-ingress: wait goes-with-owner
  SparkApplication/pinned-driver: keep pinned
  Pod/pinned-driver-driver: keep pinned
  SparkApplication/pinned-map: keep owns-kept
  Pod/pinned-map-driver: delete driver-succeeded
  SparkApplication/drivers-claim: keep owns-kept
  Pod/drivers-claim-driver: keep owns-kept
  SparkApplication/own-claim: keep owns-kept
  Pod/own-claim-driver: delete driver-succeeded
  SparkApplication/stranger: keep owns-kept
  Pod/stranger-driver: delete driver-succeeded
  SparkApplication/used: keep owns-kept
  Pod/used-driver: delete driver-succeeded
  ConfigMap/used-settings: keep in-use
  SparkApplication/waits: wait retention
  Pod/waits-driver: wait retention
  SparkApplication/for-ever: wait retention
  Pod/for-ever-driver: wait retention
  SparkApplication/not-the-owner: delete launcher-ended
  Pod/not-the-owner-driver: wait retention
due:
  Pod/waits-driver: '2026-01-16T12:00:00Z'
  SparkApplication/for-ever: null
  Pod/for-ever-driver: null
cascades:
  SparkApplication/whole: [Pod/whole-driver, PersistentVolumeClaim/whole-c8b31b5c37e7d331-driver-pvc-0, Service/whole-ui-svc, ConfigMap/whole-prom-conf]
  SparkApplication/exposed: [Pod/exposed-driver, Service/exposed-ui-svc, Ingress/exposed-ui-ingress]
  SparkApplication/not-the-owner: []
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: what-a-launcher-takes-along, uid: a6ad885075ad, creationTimestamp: '2025-11-16T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: whole, namespace: what-a-launcher-takes-along, uid: cb9f698675ff,
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: whole-driver, namespace: what-a-launcher-takes-along, uid: d2824204efb5, creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-50c7bc7b970c476213c0b21a9cce67e6, spark-role: driver, sparkoperator.k8s.io/app-name: whole}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: whole, uid: cb9f698675ff}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2025-12-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: whole-c8b31b5c37e7d331-driver-pvc-0, namespace: what-a-launcher-takes-along, uid: ff2edf569801,
      creationTimestamp: '2025-11-16T12:00:00Z', labels: {spark-app-selector: spark-50c7bc7b970c476213c0b21a9cce67e6, sparkoperator.k8s.io/app-name: whole},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: whole-driver, uid: d2824204efb5}]}, spec: {accessModes: [ReadWriteOnce], resources: {
        requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Service, metadata: {name: whole-ui-svc, namespace: what-a-launcher-takes-along, uid: '2cc8c2ffc1b6', creationTimestamp: '2025-11-16T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: whole, uid: cb9f698675ff}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: whole, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: whole-prom-conf, namespace: what-a-launcher-takes-along, uid: '6e6582a50630', creationTimestamp: '2025-11-16T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: whole, uid: cb9f698675ff}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: exposed, namespace: what-a-launcher-takes-along, uid: '006b1e945b96',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: exposed-driver, namespace: what-a-launcher-takes-along, uid: b627790a56f5, creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-fbe3bfa27ae0a4cc7cb00ce0754d2a55, spark-role: driver, sparkoperator.k8s.io/app-name: exposed}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: exposed, uid: '006b1e945b96'}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2025-12-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: exposed-ui-svc, namespace: what-a-launcher-takes-along, uid: '6db4ac91b301', creationTimestamp: '2025-11-16T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: exposed, uid: '006b1e945b96'}]}, spec: {clusterIP: None,
      selector: {sparkoperator.k8s.io/app-name: exposed, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: exposed-ui-ingress, namespace: what-a-launcher-takes-along, uid: '13c0bbaf571a',
      creationTimestamp: '2025-11-16T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: exposed,
          uid: '006b1e945b96'}]}, spec: {rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: exposed-ui-svc, port: {number: 4040}}}}]}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: pinned-driver, namespace: what-a-launcher-takes-along, uid: c0a43f3b8fdf,
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-driver-driver, namespace: what-a-launcher-takes-along, uid: '2fd587e2f03a', creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-09a4eb86938d565b73433776db9a148f, spark-role: driver, sparkoperator.k8s.io/app-name: pinned-driver}, annotations: {
        spark-sweeper/keep: 'true'}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: pinned-driver, uid: c0a43f3b8fdf}]},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2025-12-06T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: pinned-map, namespace: what-a-launcher-takes-along, uid: '1899144630f2',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-map-driver, namespace: what-a-launcher-takes-along, uid: b513eb0d231f, creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-108214d8a9952ddbdb197fd912dd0fbc, spark-role: driver, sparkoperator.k8s.io/app-name: pinned-map}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: pinned-map, uid: '1899144630f2'}]}, spec: {restartPolicy: Never,
      containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2025-12-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: pinned-map-prom-conf, namespace: what-a-launcher-takes-along, uid: '5c62838fd5e6', creationTimestamp: '2025-11-16T12:00:00Z',
      annotations: {spark-sweeper/keep: 'true'}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: pinned-map,
          uid: '1899144630f2'}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: drivers-claim, namespace: what-a-launcher-takes-along, uid: '69775becd700',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: drivers-claim-driver, namespace: what-a-launcher-takes-along, uid: '45a7eddf2416', creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-400a2900b06e0314f90b396480169016, spark-role: driver, sparkoperator.k8s.io/app-name: drivers-claim}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: drivers-claim, uid: '69775becd700'}]}, spec: {restartPolicy: Never,
      containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2025-12-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: checkpoints, namespace: what-a-launcher-takes-along, uid: '8c2d6101275a', creationTimestamp: '2025-11-16T12:00:00Z',
      ownerReferences: [{apiVersion: v1, kind: Pod, name: drivers-claim-driver, uid: '45a7eddf2416'}]}, spec: {accessModes: [ReadWriteOnce], resources: {
        requests: {storage: 1Gi}}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: own-claim, namespace: what-a-launcher-takes-along, uid: '39d6bd39f6ce',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: own-claim-driver, namespace: what-a-launcher-takes-along, uid: d5679f7911e0, creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-f4228a95af6930df6e982f5e6bbaef4e, spark-role: driver, sparkoperator.k8s.io/app-name: own-claim}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: own-claim, uid: '39d6bd39f6ce'}]}, spec: {restartPolicy: Never,
      containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2025-12-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: results, namespace: what-a-launcher-takes-along, uid: '6d7333eec19a', creationTimestamp: '2025-11-16T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: own-claim, uid: '39d6bd39f6ce'}]}, spec: {accessModes: [
        ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: stranger, namespace: what-a-launcher-takes-along, uid: a64e3229995d,
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: stranger-driver, namespace: what-a-launcher-takes-along, uid: '8416ad0365ad', creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-703e0e81ffd93864100a8b198842665b, spark-role: driver, sparkoperator.k8s.io/app-name: stranger}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: stranger, uid: a64e3229995d}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2025-12-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: dashboard, namespace: what-a-launcher-takes-along, uid: efe6887bb884, creationTimestamp: '2025-11-16T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: stranger, uid: a64e3229995d}]}, spec: {restartPolicy: Never,
      containers: [{name: main, image: spark}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: main, state: {running: {}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: used, namespace: what-a-launcher-takes-along, uid: b9eef7c0dc6a,
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: used-driver, namespace: what-a-launcher-takes-along, uid: '7bd7500cb1a7', creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-a900528519d689395c86a45682e35868, spark-role: driver, sparkoperator.k8s.io/app-name: used}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: used, uid: b9eef7c0dc6a}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2025-12-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: used-settings, namespace: what-a-launcher-takes-along, uid: '3b6d5a8e1050', creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-a900528519d689395c86a45682e35868, sparkoperator.k8s.io/app-name: used}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: used, uid: b9eef7c0dc6a}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: reader, namespace: what-a-launcher-takes-along, uid: '02ccbdb97809', creationTimestamp: '2025-11-16T12:00:00Z'},
    spec: {restartPolicy: Never, containers: [{name: main, image: spark}], nodeName: node-1, volumes: [{name: conf, configMap: {name: used-settings}}]},
    status: {phase: Running, containerStatuses: [{name: main, state: {running: {}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: waits, namespace: what-a-launcher-takes-along, uid: '54c9052f2bd2',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: waits-driver, namespace: what-a-launcher-takes-along, uid: '6c9acf6d71e0', creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-871d8f53e61dcc942dc78eecb687b071, spark-role: driver, sparkoperator.k8s.io/app-name: waits}, annotations: {
        spark-sweeper/retention: '41d'}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: waits, uid: '54c9052f2bd2'}]},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2025-12-06T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: for-ever, namespace: what-a-launcher-takes-along, uid: '20e1cef81191',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: for-ever-driver, namespace: what-a-launcher-takes-along, uid: ecbaccc87dc8, creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-b4902bcb4eddfcdd9e359734e0cddb7a, spark-role: driver, sparkoperator.k8s.io/app-name: for-ever}, annotations: {
        spark-sweeper/retention: never}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: for-ever, uid: '20e1cef81191'}]},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2025-12-06T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: not-the-owner, namespace: what-a-launcher-takes-along, uid: '76ea20b21b7d',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: not-the-owner-driver, namespace: what-a-launcher-takes-along, uid: '60443c1abe51', creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-1fccdac0d579f63750f56cecd42c5708, spark-role: driver, sparkoperator.k8s.io/app-name: not-the-owner}, annotations: {
        spark-sweeper/retention: '41d'}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
              value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0,
              finishedAt: '2025-12-06T12:00:00Z'}}}]}}
