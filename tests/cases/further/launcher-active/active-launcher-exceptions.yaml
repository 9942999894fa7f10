story: 'An active launcher keeps its app, except executors that can never work again: those of a gone driver, and running
  ones of a finished driver.'
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/retry: suspect launcher-stalled
  Pod/retry-driver: keep launcher-active
  Pod/retry-exec-1: delete driver-failed
  Pod/retry-exec-2: delete driver-failed
  Pod/retry-exec-3: keep launcher-active
  Service/retry-c203eea5a7ffb8df-driver-svc: keep launcher-active
  Pod/retry-exec-4: wait grace
  Pod/tg-retry: keep launcher-active
  Pod/earlier-exec-1: delete driver-gone
  Pod/earlier-exec-2: delete driver-gone
  Pod/earlier-exec-3: wait retention
  ConfigMap/spark-exec-da69a1838869f1a7-conf-map: keep launcher-active
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: retry, namespace: active-launcher-exceptions, uid: c86099ded371,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: PENDING_RERUN}}}
- {apiVersion: v1, kind: Pod, metadata: {name: retry-driver, namespace: active-launcher-exceptions, uid: '6d4a4972267d', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-668e740e89e735d678533d4af7d3777e, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: retry, uid: c86099ded371}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: retry-exec-1, namespace: active-launcher-exceptions, uid: d1b9eec3b888, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-668e740e89e735d678533d4af7d3777e, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: retry-driver, uid: '6d4a4972267d'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@retry-c203eea5a7ffb8df-driver-svc.active-launcher-exceptions.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: retry-exec-2, namespace: active-launcher-exceptions, uid: '8b601256c358', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-668e740e89e735d678533d4af7d3777e, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: retry-driver, uid: '6d4a4972267d'}, {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: retry, uid: c86099ded371}]},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@retry-c203eea5a7ffb8df-driver-svc.active-launcher-exceptions.svc:7078'}]}]},
  status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: retry-exec-3, namespace: active-launcher-exceptions, uid: eeb761f71adc, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-668e740e89e735d678533d4af7d3777e, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: retry-driver, uid: '6d4a4972267d'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@retry-c203eea5a7ffb8df-driver-svc.active-launcher-exceptions.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: retry-c203eea5a7ffb8df-driver-svc, namespace: active-launcher-exceptions, uid: '164adf19c441',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-668e740e89e735d678533d4af7d3777e}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: retry-driver, uid: '6d4a4972267d'}]}, spec: {clusterIP: None, selector: {spark-app-selector: spark-668e740e89e735d678533d4af7d3777e,
      spark-role: driver}}}
- {apiVersion: v1, kind: Pod, metadata: {name: retry-exec-4, namespace: active-launcher-exceptions, uid: '51d744d9b05c', creationTimestamp: '2026-01-15T11:59:00Z',
    labels: {spark-app-selector: spark-668e740e89e735d678533d4af7d3777e, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: retry-driver, uid: '6d4a4972267d'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@retry-c203eea5a7ffb8df-driver-svc.active-launcher-exceptions.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-retry, namespace: active-launcher-exceptions, uid: '49e9966fb943', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: spark-668e740e89e735d678533d4af7d3777e}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'},
    ownerReferences: [{apiVersion: v1, kind: Pod, name: retry-driver, uid: '6d4a4972267d'}]}, spec: {restartPolicy: Never, containers: [{
        name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: earlier-exec-1, namespace: active-launcher-exceptions, uid: '95aa0620fe45', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6af50d0f10a7144769c4c88523d85313, spark-role: executor}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: retry, uid: c86099ded371}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@earlier-da69a1838869f1a7-driver-svc.active-launcher-exceptions.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: earlier-exec-2, namespace: active-launcher-exceptions, uid: bb095db4f5af, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6af50d0f10a7144769c4c88523d85313, spark-role: executor}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: retry, uid: c86099ded371}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@earlier-da69a1838869f1a7-driver-svc.active-launcher-exceptions.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: earlier-exec-3, namespace: active-launcher-exceptions, uid: '4bab1d91ce72', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6af50d0f10a7144769c4c88523d85313, spark-role: executor}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: retry, uid: c86099ded371}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@earlier-da69a1838869f1a7-driver-svc.active-launcher-exceptions.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-da69a1838869f1a7-conf-map, namespace: active-launcher-exceptions, uid: c2bec4b8010c,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-6af50d0f10a7144769c4c88523d85313, spark-role: executor,
      sparkoperator.k8s.io/app-name: retry}}}
