story: A finished executor waits by its driver's outcome and end. With no driver left it goes by its own.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/good-driver: delete driver-succeeded
  Pod/good-exec-1: delete driver-succeeded
  Pod/bad-driver: wait retention
  Pod/bad-exec-1: wait retention
  Pod/gone-exec-1: delete driver-gone
  Pod/gone-exec-2: wait retention
  Pod/gone-exec-3: delete driver-gone
  Pod/gone-exec-4: wait retention
due:
  Pod/good-exec-1: '2026-01-14T12:00:00Z'
  Pod/bad-exec-1: '2026-01-16T12:00:00Z'
  Pod/gone-exec-1: '2026-01-14T12:00:00Z'
  Pod/gone-exec-2: '2026-01-16T12:00:00Z'
  Pod/gone-exec-3: '2026-01-14T12:00:00Z'
  Pod/gone-exec-4: '2026-01-16T11:00:00Z'
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: good-driver, namespace: finished-executors, uid: b26e463f1b47, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-8e1f18314f519ba71bfaddc89cbbc91b, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: good-exec-1, namespace: finished-executors, uid: '9dfc82285ec4', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-8e1f18314f519ba71bfaddc89cbbc91b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: good-driver, uid: b26e463f1b47}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@good-67cb11a891c2b4c0-driver-svc.finished-executors.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-12T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: bad-driver, namespace: finished-executors, uid: '48e61c47d3c8', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b56a9dd2caaa3dc734377fd0cb334b91, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: bad-exec-1, namespace: finished-executors, uid: '06498c7838f4', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b56a9dd2caaa3dc734377fd0cb334b91, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: bad-driver, uid: '48e61c47d3c8'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@bad-fd3ae15a81286b25-driver-svc.finished-executors.svc:7078'}]}]},
  status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 0, finishedAt: '2026-01-10T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: gone-exec-1, namespace: finished-executors, uid: '523c484ece33', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-bb4c9f7f1c2d92657745ee13477faa52, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@gone-8e52fc7934e51a67-driver-svc.finished-executors.svc:7078'}]}]},
  status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: gone-exec-2, namespace: finished-executors, uid: e74c206178e1, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-bb4c9f7f1c2d92657745ee13477faa52, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@gone-8e52fc7934e51a67-driver-svc.finished-executors.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: gone-exec-3, namespace: finished-executors, uid: '5c528811d489', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-bb4c9f7f1c2d92657745ee13477faa52, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@gone-8e52fc7934e51a67-driver-svc.finished-executors.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: gone-exec-4, namespace: finished-executors, uid: '62bdad87a2ef', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-bb4c9f7f1c2d92657745ee13477faa52, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@gone-8e52fc7934e51a67-driver-svc.finished-executors.svc:7078'}]}]},
  status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: finished-executors, uid: a94033fed510, creationTimestamp: '2026-01-05T12:00:00Z'}}
