story: A launcher that owns an object is proof if it is final or gone, or has gone on to a later driver with another id. A
  label is proof only for what is not a pod.
now: '2026-01-15T12:00:00Z'
config:
  stuckAfter: '30d'
expect:
  SparkApplication/final: keep kind-disabled
  Pod/final-exec-1: delete driver-gone
  SparkApplication/released: keep kind-disabled
  Pod/released-exec-1: delete driver-gone
  Pod/gone-exec-1: delete driver-gone
  SparkApplication/between-tries: keep launcher-active
  Pod/between-tries-exec-1: keep launcher-active
  SparkApplication/later: keep launcher-active
  Pod/later-old-exec-1: delete driver-gone
  Pod/later-driver: keep driver-live
  SparkApplication/same-second: keep launcher-active
  Pod/same-second-old-exec-1: keep launcher-active
  Pod/same-second-driver: keep driver-live
  SparkApplication/earlier: keep launcher-active
  Pod/earlier-old-exec-1: keep launcher-active
  Pod/earlier-driver: keep driver-live
  SparkApplication/attempt: keep launcher-active
  Pod/attempt-0-exec-1: delete driver-gone
  Pod/attempt-1-driver: keep driver-live
  SparkApplication/same-id: keep launcher-active
  Pod/same-id-exec-1: keep driver-live
  Pod/same-id-driver: keep driver-live
  SparkApplication/labelled: keep kind-disabled
  Pod/labelled-pod-exec-1: keep external-driver
  ConfigMap/spark-exec-1668e3e137366fe3-conf-map: delete driver-gone
  Pod/label-of-gone-pod-exec-1: keep external-driver
  ConfigMap/spark-exec-265074bea40661b1-conf-map: delete driver-gone
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: proof-by-an-owning-launcher, uid: '274304a64e29', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: final, namespace: proof-by-an-owning-launcher, uid: '685dc4ecc2af',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: FAILED}, driverInfo: {}, terminationTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: final-exec-1, namespace: proof-by-an-owning-launcher, uid: '833db44f5110', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-79a27362249a04c67d4d9bf9c714d168, spark-role: executor}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: final, uid: '685dc4ecc2af'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark,
          env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running,
      containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: released, namespace: proof-by-an-owning-launcher, uid: '1ad3476cf9f6',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {}, status: {currentState: {currentStateSummary: ResourceReleased, lastTransitionTime: '2026-01-15T11:00:00Z'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: released-exec-1, namespace: proof-by-an-owning-launcher, uid: '89d7e73c55b5', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: released-0, spark-role: executor}, ownerReferences: [{apiVersion: spark.apache.org/v1, kind: SparkApplication,
          name: released, uid: '1ad3476cf9f6'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: gone-exec-1, namespace: proof-by-an-owning-launcher, uid: '5c4842c743f9', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-14670ca26a47c2fa112815e6339aed85, spark-role: executor}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: gone, uid: '4d6016d69ee6'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: executor, state: {running: {}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: between-tries, namespace: proof-by-an-owning-launcher, uid: a84f772eb608,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: PENDING_RERUN}, driverInfo: {}}}
- {apiVersion: v1, kind: Pod, metadata: {name: between-tries-exec-1, namespace: proof-by-an-owning-launcher, uid: bbadd6e37a9f, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-c736cfab6c0808442ac610cc6a1ae702, spark-role: executor}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: between-tries, uid: a84f772eb608}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark,
          env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running,
      containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: later, namespace: proof-by-an-owning-launcher, uid: b5dd113c01f4,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: RUNNING}, driverInfo: {}}}
- {apiVersion: v1, kind: Pod, metadata: {name: later-old-exec-1, namespace: proof-by-an-owning-launcher, uid: b324dacd4aae, creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: spark-e9e7d68ba19074c2c24544ae439dade8, spark-role: executor}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: later, uid: b5dd113c01f4}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: later-driver, namespace: proof-by-an-owning-launcher, uid: '2770652cccc2', creationTimestamp: '2026-01-15T11:00:01Z',
      labels: {spark-app-selector: spark-7fb97d48fafd69c9b01b36fef779a47f, spark-role: driver, sparkoperator.k8s.io/app-name: later}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: later, uid: b5dd113c01f4}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {
      phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: same-second, namespace: proof-by-an-owning-launcher, uid: '0cf0d545c4cf',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: RUNNING}, driverInfo: {}}}
- {apiVersion: v1, kind: Pod, metadata: {name: same-second-old-exec-1, namespace: proof-by-an-owning-launcher, uid: '802985968f3d', creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: spark-662998e4b658e3c1320db4d3b7808c02, spark-role: executor}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: same-second, uid: '0cf0d545c4cf'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark,
          env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running,
      containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: same-second-driver, namespace: proof-by-an-owning-launcher, uid: '9184af53d44b', creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: spark-840cf5bc1d8ec929172125f16e68bed2, spark-role: driver, sparkoperator.k8s.io/app-name: same-second}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: same-second, uid: '0cf0d545c4cf'}]}, spec: {restartPolicy: Never,
      containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1},
    status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: earlier, namespace: proof-by-an-owning-launcher, uid: '67851d41147c',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: RUNNING}, driverInfo: {}}}
- {apiVersion: v1, kind: Pod, metadata: {name: earlier-old-exec-1, namespace: proof-by-an-owning-launcher, uid: '05362e4036b1', creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: spark-6858422665b52b91d46a7a5515f3ccea, spark-role: executor}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: earlier, uid: '67851d41147c'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark,
          env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running,
      containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: earlier-driver, namespace: proof-by-an-owning-launcher, uid: ab2b9681e78e, creationTimestamp: '2026-01-15T10:59:59Z',
      labels: {spark-app-selector: spark-b34d466eb6309a87a69977028c788d4c, spark-role: driver, sparkoperator.k8s.io/app-name: earlier}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: earlier, uid: '67851d41147c'}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {
      phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: attempt, namespace: proof-by-an-owning-launcher, uid: f506997e2155,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {}, status: {currentState: {currentStateSummary: RunningHealthy, lastTransitionTime: '2026-01-15T11:00:00Z'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: attempt-0-exec-1, namespace: proof-by-an-owning-launcher, uid: b6ed680e3f9c, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: attempt-0, spark-role: executor}, ownerReferences: [{apiVersion: spark.apache.org/v1, kind: SparkApplication,
          name: attempt, uid: f506997e2155}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: attempt-1-driver, namespace: proof-by-an-owning-launcher, uid: '26cf0ebbf5e8', creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: attempt-1, spark-role: driver, spark.operator/spark-app-name: attempt}, ownerReferences: [{apiVersion: spark.apache.org/v1,
          kind: SparkApplication, name: attempt, uid: f506997e2155}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: same-id, namespace: proof-by-an-owning-launcher, uid: '83ebbc915e0b',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: RUNNING}, driverInfo: {}}}
- {apiVersion: v1, kind: Pod, metadata: {name: same-id-exec-1, namespace: proof-by-an-owning-launcher, uid: ef3c790b48ea, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: fixed, spark-role: executor}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication,
          name: same-id, uid: '83ebbc915e0b'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: same-id-driver, namespace: proof-by-an-owning-launcher, uid: '7dc686c45b00', creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: fixed, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication,
          name: same-id, uid: '83ebbc915e0b'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [
            {name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: labelled, namespace: proof-by-an-owning-launcher, uid: f4da6773581e,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: labelled-pod-exec-1, namespace: proof-by-an-owning-launcher, uid: b6dc775ede03, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-675800b4782b6359cb27984dcbc75860, spark-role: executor, sparkoperator.k8s.io/app-name: labelled}}, spec: {
      restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-1668e3e137366fe3-conf-map, namespace: proof-by-an-owning-launcher, uid: '0652cfb5ce94',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-27b9d7b6f8a93005fb2c5ab4bc0b5645, spark-role: executor, sparkoperator.k8s.io/app-name: labelled}}}
- {apiVersion: v1, kind: Pod, metadata: {name: label-of-gone-pod-exec-1, namespace: proof-by-an-owning-launcher, uid: '1f4253a8856e', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-86fe1e36621ae2867f7d32f58ca546eb, spark-role: executor, sparkoperator.k8s.io/app-name: nobody}}, spec: {
      restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-265074bea40661b1-conf-map, namespace: proof-by-an-owning-launcher, uid: '6ddce204b669',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-12af7d32353724a398aa93f834399b57, spark-role: executor, sparkoperator.k8s.io/app-name: nobody}}}
