story: A generated id belongs to one run, so its driver, Service or executor is proof for the rest. Not for what was made
  after that driver's end.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/with-driver-driver: wait retention
  Pod/with-driver-exec-1: delete driver-failed
  Pod/with-driver-exec-2: keep external-driver
  ConfigMap/with-driver-settings: delete driver-failed
  Pod/copied-driver: wait retention
  Service/copied-64b5ffc7b9544e63-driver-svc: delete driver-failed
  Pod/copied-exec-1: keep external-driver
  ConfigMap/spark-exec-64b5ffc7b9544e63-conf-map: keep external-driver
  Pod/copied-idle-driver: wait retention
  ConfigMap/spark-exec-633137f945ed863b-conf-map: suspect driver-unseen
  Pod/own-proof-driver: wait retention
  Pod/own-proof-exec-1: delete driver-gone
  Pod/with-executor-exec-1: delete driver-gone
  Pod/with-executor-exec-2: delete driver-gone
  ConfigMap/spark-exec-1863d8a3fb99b4b9-conf-map: delete driver-gone
  PodGroup/with-executor-pg: delete driver-gone
  Pod/no-proof-exec-1: delete driver-gone
  Pod/no-proof-exec-2: keep external-driver
  ConfigMap/spark-exec-8fed42b3cbbabf15-conf-map: keep external-driver
  PodGroup/no-proof-pg: keep external-driver
queues:
- {scheduler: volcano, queue: analytics, leaked: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: proof-by-a-generated-id, uid: '696f15baefbb', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: with-driver-driver, namespace: proof-by-a-generated-id, uid: '0d819746a2b2', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-7a6cc5dff3fb68601cadc23af0ae806d, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: with-driver-exec-1, namespace: proof-by-a-generated-id, uid: '4485983bbbfe', creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: spark-7a6cc5dff3fb68601cadc23af0ae806d, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running,
      containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: with-driver-exec-2, namespace: proof-by-a-generated-id, uid: '41204fa3fb21', creationTimestamp: '2026-01-15T11:00:01Z',
      labels: {spark-app-selector: spark-7a6cc5dff3fb68601cadc23af0ae806d, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running,
      containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: with-driver-settings, namespace: proof-by-a-generated-id, uid: '15fe0beb1151', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-7a6cc5dff3fb68601cadc23af0ae806d}}}
- {apiVersion: v1, kind: Pod, metadata: {name: copied-driver, namespace: proof-by-a-generated-id, uid: '02599a28c56f', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-1633342c39f162df515062c5afc2e349, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: copied-64b5ffc7b9544e63-driver-svc, namespace: proof-by-a-generated-id, uid: '64928ab7a0c3',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-1633342c39f162df515062c5afc2e349}}, spec: {clusterIP: None,
      selector: {spark-app-selector: spark-1633342c39f162df515062c5afc2e349, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: copied-exec-1, namespace: proof-by-a-generated-id, uid: '6e828ea069ca', creationTimestamp: '2026-01-15T11:30:00Z',
      labels: {spark-app-selector: spark-1633342c39f162df515062c5afc2e349, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running,
      containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-64b5ffc7b9544e63-conf-map, namespace: proof-by-a-generated-id, uid: '2e1468f7c730',
      creationTimestamp: '2026-01-15T11:30:00Z', labels: {spark-app-selector: spark-1633342c39f162df515062c5afc2e349, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: copied-idle-driver, namespace: proof-by-a-generated-id, uid: d441246ae152, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-fe0ef49b1b59af6c7585ec2b8a20d6a1, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-633137f945ed863b-conf-map, namespace: proof-by-a-generated-id, uid: e7c380841296,
      creationTimestamp: '2026-01-15T11:00:01Z', labels: {spark-app-selector: spark-fe0ef49b1b59af6c7585ec2b8a20d6a1, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: own-proof-driver, namespace: proof-by-a-generated-id, uid: '342d0e06d120', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-841a081a201c9f04a3a1eae722176799, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: own-proof-exec-1, namespace: proof-by-a-generated-id, uid: '180396e2fd8e', creationTimestamp: '2026-01-15T11:30:00Z',
      labels: {spark-app-selector: spark-841a081a201c9f04a3a1eae722176799, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@own-proof-c10e6cb282205e83-driver-svc.proof-by-a-generated-id.svc:7078'}]}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: with-executor-exec-1, namespace: proof-by-a-generated-id, uid: c426daebece6, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f4a4121b497b2402066bd015b8de4c14, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@with-executor-1863d8a3fb99b4b9-driver-svc.proof-by-a-generated-id.svc:7078'}]}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: with-executor-exec-2, namespace: proof-by-a-generated-id, uid: '1286863f68dc', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f4a4121b497b2402066bd015b8de4c14, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running,
      containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-1863d8a3fb99b4b9-conf-map, namespace: proof-by-a-generated-id, uid: '678815b72577',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-f4a4121b497b2402066bd015b8de4c14, spark-role: executor}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: with-executor-pg, namespace: proof-by-a-generated-id, uid: '567e88b67226',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-f4a4121b497b2402066bd015b8de4c14}}, spec: {minMember: 1, queue: analytics,
      minResources: {cpu: '2'}}, status: {phase: Inqueue}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-proof-exec-1, namespace: proof-by-a-generated-id, uid: c973c4e28add, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f45453b5ecb424329e6f05aa8f645a06, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [
        {name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-proof-exec-2, namespace: proof-by-a-generated-id, uid: '0c69b6e15370', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f45453b5ecb424329e6f05aa8f645a06, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running,
      containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-8fed42b3cbbabf15-conf-map, namespace: proof-by-a-generated-id, uid: '39d5badcb999',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-f45453b5ecb424329e6f05aa8f645a06, spark-role: executor}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: no-proof-pg, namespace: proof-by-a-generated-id, uid: eb3b1af45d94,
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-f45453b5ecb424329e6f05aa8f645a06}}, spec: {minMember: 1, queue: analytics,
      minResources: {cpu: '8'}}, status: {phase: Inqueue}}
