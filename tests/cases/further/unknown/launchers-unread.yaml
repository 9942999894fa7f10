story: The dump has one operator's resources and not the other's. What the second launched is unknown, and no launcher of
  it is known to be gone.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  SparkApplication/over: keep kind-disabled
  Pod/over-driver: delete driver-succeeded
  Pod/pi-driver: keep unknown
  Service/pi-07491c9ae2495dde-driver-svc: keep unknown
  Pod/pi-exec-1: keep unknown
  PodGroup/spark-pi-pg: keep unknown
  Pod/busy-driver: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: over, namespace: launchers-unread, uid: '104d2b5620a6', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {}, status: {currentState: {currentStateSummary: ResourceReleased, lastTransitionTime: '2026-01-11T12:00:00Z'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: over-driver, namespace: launchers-unread, uid: ab4a75029932, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-e7abe23b7d43c9ba96f3d1352816a641, spark-role: driver}, ownerReferences: [{apiVersion: spark.apache.org/v1,
        kind: SparkApplication, name: over, uid: '104d2b5620a6'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pi-driver, namespace: launchers-unread, uid: '77b983dc84be', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7e35c4718a16936b4a95708422486c7f, spark-role: driver, sparkoperator.k8s.io/app-name: pi}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: pi-07491c9ae2495dde-driver-svc, namespace: launchers-unread, uid: '32cf0f9e60d5', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7e35c4718a16936b4a95708422486c7f}, ownerReferences: [{apiVersion: v1, kind: Pod, name: pi-driver, uid: '77b983dc84be'}]},
  spec: {clusterIP: None, selector: {spark-app-selector: spark-7e35c4718a16936b4a95708422486c7f, spark-role: driver}}}
- {apiVersion: v1, kind: Pod, metadata: {name: pi-exec-1, namespace: launchers-unread, uid: f3cdbef7c6fd, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7e35c4718a16936b4a95708422486c7f, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: pi-driver, uid: '77b983dc84be'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@pi-07491c9ae2495dde-driver-svc.launchers-unread.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-pi-pg, namespace: launchers-unread, uid: '7ac3afd56860',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: pi,
        uid: '083da58eeea1'}]}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-driver, namespace: launchers-unread, uid: d7781a2446aa, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0ca3854acf0d258fda902c0e28b9584f, spark-role: driver, sparkoperator.k8s.io/app-name: busy}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: launchers-unread, uid: '3c471cb4bfff', creationTimestamp: '2026-01-05T12:00:00Z'}}
