story: An object is due at the very second, and not one before.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  SparkApplication/due: keep kind-disabled
  SparkApplication/early: keep kind-disabled
  Pod/ended-due-driver: wait retention
  Service/ended-due-586389a8a18649cf-driver-svc: delete driver-failed
  Pod/ended-due-exec-1: delete driver-failed
  ConfigMap/created-due-settings: delete driver-gone
  Workload/reserved-due: delete driver-gone
  PodGroup/launcher-due: delete driver-gone
  Pod/ended-early-driver: wait retention
  Service/ended-early-12be3ebc7f69d6b1-driver-svc: wait grace
  Pod/ended-early-exec-1: wait grace
  ConfigMap/created-early-settings: wait grace
  Workload/reserved-early: wait grace
  PodGroup/launcher-early: wait grace
  Pod/success-due-driver: delete driver-succeeded
  Pod/success-early-driver: wait retention
  Pod/failure-due-driver: delete driver-failed
  Pod/failure-early-driver: wait retention
  ConfigMap/future-settings: wait grace
due:
  Service/ended-due-586389a8a18649cf-driver-svc: '2026-01-15T12:00:00Z'
  Pod/ended-due-exec-1: '2026-01-15T12:00:00Z'
  ConfigMap/created-due-settings: '2026-01-15T12:00:00Z'
  Workload/reserved-due: '2026-01-15T12:00:00Z'
  PodGroup/launcher-due: '2026-01-15T12:00:00Z'
  Service/ended-early-12be3ebc7f69d6b1-driver-svc: '2026-01-15T12:00:01Z'
  Pod/ended-early-exec-1: '2026-01-15T12:00:01Z'
  ConfigMap/created-early-settings: '2026-01-15T12:00:01Z'
  Workload/reserved-early: '2026-01-15T12:00:01Z'
  PodGroup/launcher-early: '2026-01-15T12:00:01Z'
  Pod/success-due-driver: '2026-01-15T12:00:00Z'
  Pod/success-early-driver: '2026-01-15T12:00:01Z'
  Pod/failure-due-driver: '2026-01-15T12:00:00Z'
  Pod/failure-early-driver: '2026-01-15T12:00:01Z'
  ConfigMap/future-settings: '2026-01-15T13:05:00Z'
queues:
- {scheduler: kueue, queue: batch, leaked: {cpu: 2}}
- {scheduler: volcano, queue: analytics, leaked: {cpu: 1}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: ended-due-driver, namespace: due-to-the-second, uid: e6e7c1fa5d56, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-1eeefe0dcbcc5d1ff8365e9316d7033f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:55:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: ended-due-586389a8a18649cf-driver-svc, namespace: due-to-the-second, uid: ac1dfbbc2e60, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-1eeefe0dcbcc5d1ff8365e9316d7033f}}, spec: {clusterIP: None, selector: {spark-app-selector: spark-1eeefe0dcbcc5d1ff8365e9316d7033f,
      spark-role: driver}}}
- {apiVersion: v1, kind: Pod, metadata: {name: ended-due-exec-1, namespace: due-to-the-second, uid: '4d561f9b6ae1', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-1eeefe0dcbcc5d1ff8365e9316d7033f, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@ended-due-586389a8a18649cf-driver-svc.due-to-the-second.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: created-due-settings, namespace: due-to-the-second, uid: c971a1c26786, creationTimestamp: '2026-01-15T11:55:00Z',
    labels: {spark-app-selector: spark-8ec1db4087a6af98ccc575c33d9b9b2c}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: reserved-due, namespace: due-to-the-second, uid: bf153b30565b, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0c89e29ecc482a60dc7c32df74c2a215}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-15T11:55:00Z'}], admission: {
      clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: due, namespace: due-to-the-second, uid: e8b2cbc09269,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: FAILED}, terminationTime: '2026-01-15T11:55:00Z'}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: launcher-due, namespace: due-to-the-second, uid: '00f343fe0a0e',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: due,
        uid: e8b2cbc09269}]}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: v1, kind: Pod, metadata: {name: ended-early-driver, namespace: due-to-the-second, uid: daff2c59cbd0, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-77f934a8226d6e0f661d33dbdea9bcb3, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:55:01Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: ended-early-12be3ebc7f69d6b1-driver-svc, namespace: due-to-the-second, uid: e90f81d9376a,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-77f934a8226d6e0f661d33dbdea9bcb3}}, spec: {clusterIP: None,
    selector: {spark-app-selector: spark-77f934a8226d6e0f661d33dbdea9bcb3, spark-role: driver}}}
- {apiVersion: v1, kind: Pod, metadata: {name: ended-early-exec-1, namespace: due-to-the-second, uid: ab28bf4acf9a, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-77f934a8226d6e0f661d33dbdea9bcb3, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@ended-early-12be3ebc7f69d6b1-driver-svc.due-to-the-second.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: created-early-settings, namespace: due-to-the-second, uid: '9ac90acb24a1', creationTimestamp: '2026-01-15T11:55:01Z',
    labels: {spark-app-selector: spark-d004835c03529acbddf1a198ac3470ed}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: reserved-early, namespace: due-to-the-second, uid: '8ab73d774fef', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-117c45a2a0a08d2cd26a9f0336af7605}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-15T11:55:01Z'}], admission: {
      clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: early, namespace: due-to-the-second, uid: c9e1da5fe9b9,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: FAILED}, terminationTime: '2026-01-15T11:55:01Z'}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: launcher-early, namespace: due-to-the-second, uid: c649d35012fb,
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: early,
        uid: c9e1da5fe9b9}]}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: v1, kind: Pod, metadata: {name: success-due-driver, namespace: due-to-the-second, uid: ad4f7de51426, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-71a91cd6c9a7b4ebd01dd83c4349606f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: success-early-driver, namespace: due-to-the-second, uid: '697b3b4b7c57', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-ee159d32a8e22497a58bfe394225b81f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-14T12:00:01Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: failure-due-driver, namespace: due-to-the-second, uid: '3dfc1bc95475', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0991f4429dcc332c630b8f707748a714, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-12T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: failure-early-driver, namespace: due-to-the-second, uid: '3def62d17e2e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-d4eeb5f9003c8d02352e3f745a90bd62, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-12T12:00:01Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: future-settings, namespace: due-to-the-second, uid: '1d8379d50663', creationTimestamp: '2026-01-15T13:00:00Z',
    labels: {spark-app-selector: spark-5639c75644224167c1295c955e241ea6}}}
