story: A dead executor of a live app goes once it ended more than `after` ago, unless it is among the keepLast of its app
  that ended last.
now: '2026-01-15T12:00:00Z'
config:
  finishedExecutors: {after: 1h, keepLast: 1}
  overrides:
  - match: {labels: keep=none}
    finishedExecutors: {after: 1h, keepLast: 0}
  - match: {labels: keep=default}
    finishedExecutors: {after: 2h}
expect:
  Pod/clock-driver: keep driver-live
  Pod/clock-exec-1: keep driver-live
  Pod/clock-exec-2: keep driver-live
  Pod/clock-exec-3: keep driver-live
  Pod/clock-exec-4: delete executor-ended
  Pod/clock-exec-5: delete executor-ended
  Pod/clock-exec-6: delete executor-ended
  Pod/by-end-driver: keep driver-live
  Pod/by-end-exec-1: keep driver-live
  Pod/by-end-exec-2: delete executor-ended
  Pod/none-driver: keep driver-live
  Pod/none-exec-1: delete executor-ended
  Pod/ten-driver: keep driver-live
  Pod/ten-exec-1: keep driver-live
  Pod/ten-exec-2: keep driver-live
  Pod/ten-exec-3: keep driver-live
  Pod/ten-exec-4: keep driver-live
  Pod/ten-exec-5: keep driver-live
  Pod/ten-exec-6: keep driver-live
  Pod/ten-exec-7: keep driver-live
  Pod/ten-exec-8: keep driver-live
  Pod/ten-exec-9: keep driver-live
  Pod/ten-exec-10: keep driver-live
  Pod/ten-exec-11: delete executor-ended
  Pod/session-exec-1: keep driver-live
  Pod/session-exec-2: delete executor-ended
  SparkApplication/operator: keep launcher-active
  Pod/operator-driver: keep driver-live
  Pod/operator-exec-1: keep driver-live
  Pod/operator-exec-2: delete executor-ended
  Pod/ended-driver: wait retention
  Pod/ended-exec-1: wait retention
  Pod/ended-exec-2: wait retention
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: finished-executors-to-the-second, uid: cce614c12a24, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: clock-driver, namespace: finished-executors-to-the-second, uid: '94f2e75baefb', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3c66e38e74e40a8385e5273e5b525367, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: clock-exec-1, namespace: finished-executors-to-the-second, uid: '3de6adc7f994', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3c66e38e74e40a8385e5273e5b525367, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: clock-driver, uid: '94f2e75baefb'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: clock-exec-2, namespace: finished-executors-to-the-second, uid: '7d8a8bb44bfa', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3c66e38e74e40a8385e5273e5b525367, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: clock-driver, uid: '94f2e75baefb'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: clock-exec-3, namespace: finished-executors-to-the-second, uid: d6605bc777a6, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3c66e38e74e40a8385e5273e5b525367, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: clock-driver, uid: '94f2e75baefb'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: clock-exec-4, namespace: finished-executors-to-the-second, uid: '5358e89c6821', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3c66e38e74e40a8385e5273e5b525367, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: clock-driver, uid: '94f2e75baefb'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T10:59:59Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: clock-exec-5, namespace: finished-executors-to-the-second, uid: b3aecc339b3e, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3c66e38e74e40a8385e5273e5b525367, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: clock-driver, uid: '94f2e75baefb'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 0, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: clock-exec-6, namespace: finished-executors-to-the-second, uid: '8bfb949f8047', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3c66e38e74e40a8385e5273e5b525367, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [
        {name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: by-end-driver, namespace: finished-executors-to-the-second, uid: de0b22195d44, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a0655680cf743ad360a87c7040f46dd8, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: by-end-exec-1, namespace: finished-executors-to-the-second, uid: '2e6b908b25e0', creationTimestamp: '2026-01-06T12:00:00Z',
      labels: {spark-app-selector: spark-a0655680cf743ad360a87c7040f46dd8, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: by-end-driver, uid: de0b22195d44}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: by-end-exec-2, namespace: finished-executors-to-the-second, uid: '9ad686039449', creationTimestamp: '2026-01-12T12:00:00Z',
      labels: {spark-app-selector: spark-a0655680cf743ad360a87c7040f46dd8, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: by-end-driver, uid: de0b22195d44}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: none-driver, namespace: finished-executors-to-the-second, uid: '47379513b680', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-4e5f7f192c522569afa24eb3fd7d8497, spark-role: driver, keep: none}}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {
      phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: none-exec-1, namespace: finished-executors-to-the-second, uid: '6d9c277c2398', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-4e5f7f192c522569afa24eb3fd7d8497, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: none-driver, uid: '47379513b680'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-driver, namespace: finished-executors-to-the-second, uid: caf8b75b4aa8, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-556dbc9d8aa26b4b46ffb525c08f9ea8, spark-role: driver, keep: default}}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {
      phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-1, namespace: finished-executors-to-the-second, uid: f1466c36b9c8, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-556dbc9d8aa26b4b46ffb525c08f9ea8, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: caf8b75b4aa8}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-2, namespace: finished-executors-to-the-second, uid: '27d6cd0446e8', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-556dbc9d8aa26b4b46ffb525c08f9ea8, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: caf8b75b4aa8}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T11:59:59Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-3, namespace: finished-executors-to-the-second, uid: af445e4d14fc, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-556dbc9d8aa26b4b46ffb525c08f9ea8, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: caf8b75b4aa8}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T11:59:58Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-4, namespace: finished-executors-to-the-second, uid: '77d59862f8ab', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-556dbc9d8aa26b4b46ffb525c08f9ea8, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: caf8b75b4aa8}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T11:59:57Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-5, namespace: finished-executors-to-the-second, uid: daf3916af757, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-556dbc9d8aa26b4b46ffb525c08f9ea8, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: caf8b75b4aa8}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T11:59:56Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-6, namespace: finished-executors-to-the-second, uid: e0a6064bda08, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-556dbc9d8aa26b4b46ffb525c08f9ea8, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: caf8b75b4aa8}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T11:59:55Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-7, namespace: finished-executors-to-the-second, uid: '8c08c185dbb6', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-556dbc9d8aa26b4b46ffb525c08f9ea8, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: caf8b75b4aa8}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T11:59:54Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-8, namespace: finished-executors-to-the-second, uid: '0a448ece398e', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-556dbc9d8aa26b4b46ffb525c08f9ea8, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: caf8b75b4aa8}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T11:59:53Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-9, namespace: finished-executors-to-the-second, uid: a343d74f8c41, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-556dbc9d8aa26b4b46ffb525c08f9ea8, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: caf8b75b4aa8}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T11:59:52Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-10, namespace: finished-executors-to-the-second, uid: '652d628214b8', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-556dbc9d8aa26b4b46ffb525c08f9ea8, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: caf8b75b4aa8}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T11:59:51Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-11, namespace: finished-executors-to-the-second, uid: a0329c4446f9, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-556dbc9d8aa26b4b46ffb525c08f9ea8, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: caf8b75b4aa8}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T11:59:50Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: notebook, namespace: finished-executors-to-the-second, uid: '429866be0130', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {restartPolicy: Never, containers: [{name: main, image: spark}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: main,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: session-exec-1, namespace: finished-executors-to-the-second, uid: '1fbc994cc838', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-4c051e1141cc87a7de540b06197868f5, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: notebook, uid: '429866be0130'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: session-exec-2, namespace: finished-executors-to-the-second, uid: '1f9dd7d2c585', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-4c051e1141cc87a7de540b06197868f5, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: notebook, uid: '429866be0130'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: operator, namespace: finished-executors-to-the-second, uid: '5a43f7267145',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: RUNNING}, driverInfo: {}}}
- {apiVersion: v1, kind: Pod, metadata: {name: operator-driver, namespace: finished-executors-to-the-second, uid: '3a5cdf2fa4bf', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f74f7bfc0d216628f931e3733d65b48f, spark-role: driver, sparkoperator.k8s.io/app-name: operator}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: operator, uid: '5a43f7267145'}]}, spec: {restartPolicy: Never,
      containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1},
    status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: operator-exec-1, namespace: finished-executors-to-the-second, uid: '6d04edffb913', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f74f7bfc0d216628f931e3733d65b48f, spark-role: executor, sparkoperator.k8s.io/app-name: operator}, ownerReferences: [
        {apiVersion: v1, kind: Pod, name: operator-driver, uid: '3a5cdf2fa4bf'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark,
          env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [
        {name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: operator-exec-2, namespace: finished-executors-to-the-second, uid: '8834669cd2c8', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f74f7bfc0d216628f931e3733d65b48f, spark-role: executor, sparkoperator.k8s.io/app-name: operator}, ownerReferences: [
        {apiVersion: v1, kind: Pod, name: operator-driver, uid: '3a5cdf2fa4bf'}, {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication,
          name: operator, uid: '5a43f7267145'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ended-driver, namespace: finished-executors-to-the-second, uid: '176e3495129f', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-1ce1c8e164da7de092366271c86d230f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ended-exec-1, namespace: finished-executors-to-the-second, uid: '1308caff8b6f', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-1ce1c8e164da7de092366271c86d230f, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ended-driver, uid: '176e3495129f'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ended-exec-2, namespace: finished-executors-to-the-second, uid: e4182f1df2a2, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-1ce1c8e164da7de092366271c86d230f, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ended-driver, uid: '176e3495129f'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
