story: A LocalQueue is read only to name its ClusterQueue. It is never Spark's, whatever its labels.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: delete driver-succeeded
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: a-queue-with-an-app-label, uid: '14449c850295', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: a-queue-with-an-app-label, uid: ef722af9bc4a, creationTimestamp: '2026-01-05T12:00:00Z',
        labels: {spark-app-selector: spark-631fd8e1ffac93e47a9eeeaeb7c7ffa4, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
            image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
            state: {terminated: {exitCode: 0, finishedAt: '2026-01-10T12:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: etl, namespace: a-queue-with-an-app-label, uid: fd1eddb3954f, creationTimestamp: '2026-01-05T12:00:00Z',
        labels: {spark-app-selector: spark-631fd8e1ffac93e47a9eeeaeb7c7ffa4}}, spec: {clusterQueue: batch}}
