story: An app's scheduler is its driver's `schedulerName`, or Kueue or Volcano where it has their object.
now: '2026-01-15T12:00:00Z'
config:
  overrides:
  - {match: {scheduler: kueue}, retention: {succeeded: 2h}}
  - {match: {scheduler: volcano}, retention: {succeeded: 3h}}
  - {match: {scheduler: custom}, retention: {succeeded: 4h}}
expect:
  Pod/kueue-driver: wait retention
  Workload/kueue: delete driver-succeeded
  Pod/volcano-driver: wait retention
  PodGroup/spark-fd66569eb23e82f68d80c3e8ad7ef3ea-podgroup: delete driver-succeeded
  Pod/volcano-by-name-driver: wait retention
  Pod/custom-driver: wait retention
  Pod/coscheduled-driver: wait retention
  PodGroup/coscheduled: delete driver-succeeded
due:
  Pod/kueue-driver: '2026-01-15T13:00:00Z'
  Pod/volcano-driver: '2026-01-15T14:00:00Z'
  Pod/volcano-by-name-driver: '2026-01-15T14:00:00Z'
  Pod/custom-driver: '2026-01-15T15:00:00Z'
  Pod/coscheduled-driver: '2026-01-16T11:00:00Z'
queues:
- {scheduler: kueue, queue: batch, leaked: {cpu: 2}}
- {scheduler: volcano, queue: analytics, leaked: {cpu: 1}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: kueue-driver, namespace: overrides-by-scheduler, uid: '1dcdb60048c9', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3f13536e7449ea58b9c1cebf316b4b8c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: kueue, namespace: overrides-by-scheduler, uid: f9b71b92df89, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3f13536e7449ea58b9c1cebf316b4b8c}, ownerReferences: [{apiVersion: v1, kind: Pod, name: kueue-driver,
        uid: '1dcdb60048c9'}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True',
        reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [
        {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: volcano-driver, namespace: overrides-by-scheduler, uid: ec288bb57dac, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-fd66569eb23e82f68d80c3e8ad7ef3ea, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-fd66569eb23e82f68d80c3e8ad7ef3ea-podgroup, namespace: overrides-by-scheduler,
    uid: '516cc38a32db', creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: volcano-driver, uid: ec288bb57dac}]},
  spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: v1, kind: Pod, metadata: {name: volcano-by-name-driver, namespace: overrides-by-scheduler, uid: '76378ea4085f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4c9f5cf7e8609d7aec8e177e794ed5d6, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], schedulerName: volcano},
  status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: custom-driver, namespace: overrides-by-scheduler, uid: '3dd19b89a14e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4a2a84d71bd38977880f2aace74a4fc5, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], schedulerName: custom},
  status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: coscheduled-driver, namespace: overrides-by-scheduler, uid: '680764c45e21', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5ef0d1bc096748482ca9b7159cb773ea, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: scheduling.x-k8s.io/v1alpha1, kind: PodGroup, metadata: {name: coscheduled, namespace: overrides-by-scheduler, uid: ffa1309627d5,
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: coscheduled-driver, uid: '680764c45e21'}]},
  spec: {minMember: 1, minResources: {cpu: '1'}}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: overrides-by-scheduler, uid: '4e6b7e2e76aa', creationTimestamp: '2026-01-05T12:00:00Z'}}
