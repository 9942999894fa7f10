story: A pod waits for each finished pod that it would take along. It does not wait for a mere grace, nor for a pod that it
  does not own.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/late-driver: wait retention
  Pod/late-exec-1: wait retention
  Pod/late-exec-2: delete driver-failed
  ConfigMap/late-settings: delete driver-failed
  Pod/due-driver: delete driver-failed
  Pod/due-exec-1: delete driver-failed
  Pod/chain-driver: wait retention
  Pod/chain-exec-1: wait retention
  Pod/chain-exec-2: wait retention
  Pod/latest-driver: wait retention
  Pod/latest-exec-1: wait retention
  Pod/latest-exec-2: wait retention
  Pod/grace-driver: delete driver-failed
  ConfigMap/grace-settings: wait grace
  Pod/unowned-driver: delete driver-failed
  Pod/unowned-exec-1: wait retention
  SparkApplication/scheduled: keep foreign-owner
  Pod/for-ever-driver: wait retention
  Pod/for-ever-exec-1: wait retention
due:
  Pod/late-driver: '2026-01-15T12:00:01Z'
  Pod/late-exec-1: '2026-01-15T12:00:01Z'
  Pod/chain-driver: '2026-01-17T12:00:00Z'
  Pod/chain-exec-1: '2026-01-17T12:00:00Z'
  Pod/chain-exec-2: '2026-01-17T12:00:00Z'
  Pod/latest-driver: '2026-01-17T12:00:00Z'
  Pod/latest-exec-1: '2026-01-16T12:00:00Z'
  Pod/latest-exec-2: '2026-01-17T12:00:00Z'
  Pod/for-ever-driver: null
  Pod/for-ever-exec-1: null
cascades:
  Pod/due-driver: [Pod/due-exec-1]
  Pod/grace-driver: [ConfigMap/grace-settings]
  Pod/unowned-driver: []
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: cascade-cuts-no-retention-short, uid: '28b6d0da9062', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: late-driver, namespace: cascade-cuts-no-retention-short, uid: a1b9561ff188, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6095cd5c01e503f4dd74d054f95fd406, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: late-exec-1, namespace: cascade-cuts-no-retention-short, uid: '5cff5d40a8f2', creationTimestamp: '2026-01-12T12:00:01Z',
      labels: {spark-app-selector: spark-6095cd5c01e503f4dd74d054f95fd406, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: late-driver, uid: a1b9561ff188}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: late-exec-2, namespace: cascade-cuts-no-retention-short, uid: ab3c935e93c1, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6095cd5c01e503f4dd74d054f95fd406, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: late-driver, uid: a1b9561ff188}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: late-settings, namespace: cascade-cuts-no-retention-short, uid: '5373c1c70305', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6095cd5c01e503f4dd74d054f95fd406}, ownerReferences: [{apiVersion: v1, kind: Pod, name: late-driver, uid: a1b9561ff188}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: due-driver, namespace: cascade-cuts-no-retention-short, uid: e0c92d4bb037, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a880bee19d9081fa968cc802664751eb, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: due-exec-1, namespace: cascade-cuts-no-retention-short, uid: '1c5830c5e3c8', creationTimestamp: '2026-01-12T12:00:00Z',
      labels: {spark-app-selector: spark-a880bee19d9081fa968cc802664751eb, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: due-driver, uid: e0c92d4bb037}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: chain-driver, namespace: cascade-cuts-no-retention-short, uid: fbbb71019c54, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-9bd2fa38768d8f762b67fa6ef2722e90, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: chain-exec-1, namespace: cascade-cuts-no-retention-short, uid: '21cdd24d6687', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-9bd2fa38768d8f762b67fa6ef2722e90, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: chain-driver, uid: fbbb71019c54}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: chain-exec-2, namespace: cascade-cuts-no-retention-short, uid: de95814a154a, creationTimestamp: '2026-01-14T12:00:00Z',
      labels: {spark-app-selector: spark-9bd2fa38768d8f762b67fa6ef2722e90, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: chain-exec-1, uid: '21cdd24d6687'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: latest-driver, namespace: cascade-cuts-no-retention-short, uid: '31c2a86732d1', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-8921e962b3b21944cb2945dd908376a2, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: latest-exec-1, namespace: cascade-cuts-no-retention-short, uid: '9a9f57ab3df5', creationTimestamp: '2026-01-13T12:00:00Z',
      labels: {spark-app-selector: spark-8921e962b3b21944cb2945dd908376a2, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: latest-driver, uid: '31c2a86732d1'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: latest-exec-2, namespace: cascade-cuts-no-retention-short, uid: '7df638b1fe91', creationTimestamp: '2026-01-14T12:00:00Z',
      labels: {spark-app-selector: spark-8921e962b3b21944cb2945dd908376a2, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: latest-driver, uid: '31c2a86732d1'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: grace-driver, namespace: cascade-cuts-no-retention-short, uid: '207e2390be77', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-707204086ba362af2b61b4071d6eec7b, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: grace-settings, namespace: cascade-cuts-no-retention-short, uid: '180a82322381', creationTimestamp: '2026-01-15T11:59:00Z',
      labels: {spark-app-selector: spark-707204086ba362af2b61b4071d6eec7b}, ownerReferences: [{apiVersion: v1, kind: Pod, name: grace-driver, uid: '207e2390be77'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: unowned-driver, namespace: cascade-cuts-no-retention-short, uid: '13aa377439b2', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-9800072913173522cebbae9f1b82c2a2, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: unowned-exec-1, namespace: cascade-cuts-no-retention-short, uid: '134133b3d2de', creationTimestamp: '2026-01-14T12:00:00Z',
      labels: {spark-app-selector: spark-9800072913173522cebbae9f1b82c2a2, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@unowned-cecaa346e3939f21-driver-svc.cascade-cuts-no-retention-short.svc:7078'}]}]},
    status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: scheduled, namespace: cascade-cuts-no-retention-short, uid: e8be71c0b606,
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: ScheduledSparkApplication, name: nightly,
          uid: '1b728a617bfc'}]}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {
      applicationState: {state: FAILED}, driverInfo: {}, terminationTime: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: for-ever-driver, namespace: cascade-cuts-no-retention-short, uid: '94352e73a5b4', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f6ab1ecf1476eb8cdc9f68f664004d17, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: for-ever-exec-1, namespace: cascade-cuts-no-retention-short, uid: '3b94d81960d8', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f6ab1ecf1476eb8cdc9f68f664004d17, spark-role: executor, sparkoperator.k8s.io/app-name: scheduled}, ownerReferences: [
        {apiVersion: v1, kind: Pod, name: for-ever-driver, uid: '94352e73a5b4'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark,
          env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [
        {name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
