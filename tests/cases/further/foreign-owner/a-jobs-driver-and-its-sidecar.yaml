story: A Job tries again if its pod failed, even where Spark itself succeeded. So the ownerless ConfigMap stays.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: keep foreign-owner
  ConfigMap/etl-settings: keep foreign-owner
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: a-jobs-driver-and-its-sidecar, uid: b9e1de9c8db5, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: batch/v1, kind: Job, metadata: {name: etl, namespace: a-jobs-driver-and-its-sidecar, uid: '455f6f3d58ea', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: a-jobs-driver-and-its-sidecar, uid: '4d97c4baea10', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-e1671797c52e15f763380b45e841ec32, spark-role: driver}, ownerReferences: [{apiVersion: batch/v1, kind: Job,
          name: etl, uid: '455f6f3d58ea'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
              value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0,
              finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: etl-settings, namespace: a-jobs-driver-and-its-sidecar, uid: '3948b63fc6ca', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-e1671797c52e15f763380b45e841ec32}}}
