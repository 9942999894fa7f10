story: Where nobody uses client mode, a missing driver pod is proof enough.
now: '2026-01-15T12:00:00Z'
config:
  externalDrivers: false
expect:
  Pod/busy-exec-1: delete driver-gone
  ConfigMap/spark-exec-d53035da38de9d57-conf-map: delete driver-gone
  ConfigMap/spark-exec-08b386352eae1834-conf-map: delete driver-gone
  Workload/queueing: delete driver-gone
  Pod/young-exec-1: wait grace
  Pod/ended-driver: wait retention
  Pod/ended-exec-1: delete driver-failed
  Pod/hosted-exec-1: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: busy-exec-1, namespace: no-external-drivers, uid: aa45bad74751, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4243d51bc1231a02ac7c28150b109142, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-d53035da38de9d57-conf-map, namespace: no-external-drivers, uid: '0e43b89bc3f1',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-4243d51bc1231a02ac7c28150b109142, spark-role: executor}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-08b386352eae1834-conf-map, namespace: no-external-drivers, uid: '77c0eca9df0a',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-ac7785edaaa7b6cc79537e97788a797d, spark-role: executor}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: queueing, namespace: no-external-drivers, uid: '0576c5ee9c44', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-22d983d2891637f70fd365ed7284eb15}}, spec: {podSets: [{name: main, count: 1, template: {}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: young-exec-1, namespace: no-external-drivers, uid: '0cc988db187c', creationTimestamp: '2026-01-15T11:59:00Z',
    labels: {spark-app-selector: spark-82d2db9340b1d49cddf2e0d2761455df, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: ended-driver, namespace: no-external-drivers, uid: '806a37246305', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0bb5cfced702ff75d75f54130c709955, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ended-exec-1, namespace: no-external-drivers, uid: e01e1604414a, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0bb5cfced702ff75d75f54130c709955, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: jupyter, namespace: no-external-drivers, uid: '42d0d2408206', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: hosted-exec-1, namespace: no-external-drivers, uid: decbefcd89b1, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-26abc12dbea45928e05c71f70f90a94a, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: jupyter, uid: '42d0d2408206'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [
          {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]}, status: {phase: Running}}
