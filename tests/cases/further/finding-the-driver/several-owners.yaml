story: One unfinished owner keeps an object. Of finished ones, the last to end gives the outcome and the time.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/first-driver: wait retention
  Pod/second-driver: wait retention
  Pod/third-driver: keep driver-live
  Pod/fourth-driver: wait retention
  PodGroup/ended-in-order: delete driver-failed
  PodGroup/ended-out-of-order: delete driver-failed
  PodGroup/one-is-live: keep driver-live
  PodGroup/one-just-ended: wait grace
due:
  PodGroup/ended-in-order: '2026-01-15T10:05:00Z'
  PodGroup/ended-out-of-order: '2026-01-15T10:05:00Z'
  PodGroup/one-just-ended: '2026-01-15T12:04:00Z'
queues:
- {scheduler: volcano, queue: analytics, leaked: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: first-driver, namespace: several-owners, uid: '1414506a1398', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-586a648faeeb6c6d58072145f0412316, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T09:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: second-driver, namespace: several-owners, uid: '269b1702ff99', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9c65458b9a6bb5ba2784d6a0d04eb10a, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: third-driver, namespace: several-owners, uid: d36bf89a9c1a, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9eb274f11260f0f53863054f039fa909, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: fourth-driver, namespace: several-owners, uid: '4d1791a8c60e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-ef1c6d325eefa457c13a1f079e2122a9, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: ended-in-order, namespace: several-owners, uid: cab63cf87ac0,
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: first-driver, uid: '1414506a1398'}, {apiVersion: v1,
        kind: Pod, name: second-driver, uid: '269b1702ff99'}]}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: ended-out-of-order, namespace: several-owners, uid: a896d4a307da,
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: second-driver, uid: '269b1702ff99'}, {
        apiVersion: v1, kind: Pod, name: first-driver, uid: '1414506a1398'}]}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}},
  status: {phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: one-is-live, namespace: several-owners, uid: a03fea8275d3, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: first-driver, uid: '1414506a1398'}, {apiVersion: v1, kind: Pod, name: third-driver,
        uid: d36bf89a9c1a}]}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: one-just-ended, namespace: several-owners, uid: a4962db1ebe0,
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: fourth-driver, uid: '4d1791a8c60e'}, {
        apiVersion: v1, kind: Pod, name: second-driver, uid: '269b1702ff99'}]}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}},
  status: {phase: Inqueue}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: several-owners, uid: '7e8a97aa2b52', creationTimestamp: '2026-01-05T12:00:00Z'}}
