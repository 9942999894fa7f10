story: A suspect is not deleted while its launcher's kind is unread.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
config:
  deleteSuspects: {driver-exited: 1h, submission-abandoned: 1h, launcher-finished: 1h, launcher-gone: 1h, driver-unseen: 1h}
expect:
  Pod/unread-driver: suspect driver-exited
  Pod/plain-driver: delete driver-exited
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: unread-driver, namespace: suspects-held-by-unknowns, uid: a91e2cc167ee, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-47e4b34bc5e981e49c3889d882116ac4, spark-role: driver, sparkoperator.k8s.io/app-name: unread}}, spec: {
    restartPolicy: Never, containers: [{name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0,
            finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: plain-driver, namespace: suspects-held-by-unknowns, uid: '1ed63659ed98', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-1069c3c33484fba8523cda0695c44aa1, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: suspects-held-by-unknowns, uid: ac184c1d0006, creationTimestamp: '2026-01-05T12:00:00Z'}}
