story: A driver has exited only if it is the Spark container that ended, and the restart policy leaves it so.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/never-driver: suspect driver-exited
  Pod/on-failure-success-driver: suspect driver-exited
  Pod/on-failure-failure-driver: keep driver-live
  Pod/always-driver: keep driver-live
  Pod/renamed-driver: suspect driver-exited
  Pod/sidecar-only-driver: keep driver-live
  Pod/notebook-exec-1: keep driver-live
  Pod/executor-driver: keep driver-live
  Pod/executor-exec-1: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: never-driver, namespace: exited-or-restarting, uid: e253ee6d3151, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6c76070a1e6e044a842345ebb5c7bb3b, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: on-failure-success-driver, namespace: exited-or-restarting, uid: '064bfd6d4a20', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-1884aca1621e154ae2db755b11a7e617, spark-role: driver}}, spec: {restartPolicy: OnFailure, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: on-failure-failure-driver, namespace: exited-or-restarting, uid: '2c1722c9d179', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-af4f72065d7ad8825ea109a995aabd54, spark-role: driver}}, spec: {restartPolicy: OnFailure, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: always-driver, namespace: exited-or-restarting, uid: eb5f6df1bc27, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-2c90f00017ace15c69bf8a048e462364, spark-role: driver}}, spec: {restartPolicy: Always, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: renamed-driver, namespace: exited-or-restarting, uid: b0ea3dbca59a, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-becfe81b5ac76a28f748e65f0e5b056f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: job, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running,
    containerStatuses: [{name: job, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: sidecar-only-driver, namespace: exited-or-restarting, uid: '5f5a1a9127ce', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-2d3d2a76e85c40e1a3e090cc63b3297c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: proxy, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}, {name: spark-kubernetes-driver,
        state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: jupyter, namespace: exited-or-restarting, uid: b1baa8cd0c1f, creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {restartPolicy: Never, containers: [{name: proxy, image: proxy}, {name: main, image: spark}]}, status: {phase: Running, containerStatuses: [
      {name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: notebook-exec-1, namespace: exited-or-restarting, uid: bfa348d0b296, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4c96596d30822604b29f4007a4288541, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: jupyter, uid: b1baa8cd0c1f}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [
          {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: executor-driver, namespace: exited-or-restarting, uid: e8eed07e61ae, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5d7c149fcf21fbbb39ceff420e498a69, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: executor-exec-1, namespace: exited-or-restarting, uid: '2f7100f20bcb', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5d7c149fcf21fbbb39ceff420e498a69, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: executor-driver, uid: e8eed07e61ae}]}, spec: {restartPolicy: Never, containers: [{name: proxy, image: proxy}, {name: spark-kubernetes-executor,
        image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@executor-80c66e0ccd9ee5be-driver-svc.exited-or-restarting.svc:7078'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: exited-or-restarting, uid: b09f550cac39, creationTimestamp: '2026-01-05T12:00:00Z'}}
