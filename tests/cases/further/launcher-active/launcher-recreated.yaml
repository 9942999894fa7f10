story: A launcher is found by name, so a new one protects what its predecessor left.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  SparkApplication/pi: keep launcher-active
  Pod/pi-driver: keep launcher-active
  Service/pi-13294f500eee17b1-driver-svc: keep launcher-active
  PodGroup/spark-pi-pg: keep launcher-active
  Pod/deleted-driver: delete driver-succeeded
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: pi, namespace: launcher-recreated, uid: d0a378561f97,
    creationTimestamp: '2026-01-15T11:59:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: SUBMITTED}}}
- {apiVersion: v1, kind: Pod, metadata: {name: pi-driver, namespace: launcher-recreated, uid: f92038cf4a95, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-432de76723a1711ee5d08321f6c26b50, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: pi, uid: '2e3ec7828cfe'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: pi-13294f500eee17b1-driver-svc, namespace: launcher-recreated, uid: '4e98f47fc430', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-432de76723a1711ee5d08321f6c26b50}, ownerReferences: [{apiVersion: v1, kind: Pod, name: pi-driver, uid: f92038cf4a95}]},
  spec: {clusterIP: None, selector: {spark-app-selector: spark-432de76723a1711ee5d08321f6c26b50, spark-role: driver}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-pi-pg, namespace: launcher-recreated, uid: b2f664c8d9f6,
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: pi,
        uid: '2e3ec7828cfe'}]}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: deleted-driver, namespace: launcher-recreated, uid: '89c9bdbcb7d7', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-551cb78a25a22fa8c025db735f96d62c, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: deleted, uid: '50be853db7bc'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: launcher-recreated, uid: '0f99b8e0b60a', creationTimestamp: '2026-01-05T12:00:00Z'}}
