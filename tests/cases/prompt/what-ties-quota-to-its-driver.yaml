story: Each driver failed a minute ago. An owner reference, a launcher or a generated id lets its quota go at once. An id that runs can share
  does not.
now: '2026-01-15T12:00:00Z'
config:
  quotaGrace: 0s
expect:
  Pod/owner-driver: wait retention
  PodGroup/owned: delete driver-failed
  Pod/owner-exec-1: delete driver-failed
  Workload/of-an-owned-executor: delete driver-failed
  Pod/generated-driver: wait retention
  PodGroup/with-a-generated-id: delete driver-failed
  SparkApplication/launched: keep kind-disabled
  Pod/launched-driver: wait retention
  PodGroup/of-the-launcher: delete driver-failed
  Pod/shared-driver: wait retention
  PodGroup/with-a-shared-id: wait grace
  Pod/shared-exec-1: wait grace
  Workload/of-an-ownerless-executor: wait grace
due:
  PodGroup/with-a-shared-id: '2026-01-15T12:04:00Z'
queues:
- {scheduler: kueue, queue: batch, leaked: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: what-ties-quota-to-its-driver, uid: ef8e0250a510, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: owner-driver, namespace: what-ties-quota-to-its-driver, uid: '9637949a2d2f', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: owner, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
          env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: owned, namespace: what-ties-quota-to-its-driver, uid: '609395fc9031',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: owner-driver, uid: '9637949a2d2f'}]}, spec: {
      minMember: 1}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: owner-exec-1, namespace: what-ties-quota-to-its-driver, uid: e82b227bd323, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: owner, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod, name: owner-driver, uid: '9637949a2d2f'}]},
    spec: {restartPolicy: Never, containers: [{name: executor, image: spark}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: executor, state: {running: {}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: of-an-owned-executor, namespace: what-ties-quota-to-its-driver, uid: '509dcd4b5742',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: owner-exec-1, uid: e82b227bd323}]}, spec: {
      podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '',
          lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {
              cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: generated-driver, namespace: what-ties-quota-to-its-driver, uid: '7bb20b0873b7', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-b2f5ff47436671b6e533d8dc3614845d, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: with-a-generated-id, namespace: what-ties-quota-to-its-driver, uid: '9ed2732285df',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-b2f5ff47436671b6e533d8dc3614845d}}, spec: {minMember: 1}, status: {
      phase: Pending}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: launched, namespace: what-ties-quota-to-its-driver, uid: a404f1d50a93,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: FAILED}, driverInfo: {}, terminationTime: '2026-01-15T11:59:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: launched-driver, namespace: what-ties-quota-to-its-driver, uid: '569f47aa1e14', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: launched, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication,
          name: launched, uid: a404f1d50a93}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{
              name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: of-the-launcher, namespace: what-ties-quota-to-its-driver, uid: '3667ff926253',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: launched}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: launched, uid: a404f1d50a93}]}, spec: {minMember: 1}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: shared-driver, namespace: what-ties-quota-to-its-driver, uid: '7641af3cee2d', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: nightly, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
          env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: with-a-shared-id, namespace: what-ties-quota-to-its-driver, uid: '4f1a36cc5411',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: nightly}}, spec: {minMember: 1}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: shared-exec-1, namespace: what-ties-quota-to-its-driver, uid: '92f92b935cca', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: nightly, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@shared-9e81e7b963c71363-driver-svc.what-ties-quota-to-its-driver.svc:7078'}]}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: of-an-ownerless-executor, namespace: what-ties-quota-to-its-driver, uid: '78d52a190a2b',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: shared-exec-1, uid: '92f92b935cca'}]}, spec: {
      podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '',
          lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {
              cpu: '2'}}]}}}
