story: Ten executors have failed, each within ten minutes, and none runs. The clock starts at the tenth's end, however many
  follow.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/ten-driver: suspect executors-failing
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
  Pod/ten-exec-11: keep driver-live
  Pod/ten-exec-12: keep driver-live
  Pod/tenth-just-driver: keep driver-live
  Pod/tenth-just-exec-1: keep driver-live
  Pod/tenth-just-exec-2: keep driver-live
  Pod/tenth-just-exec-3: keep driver-live
  Pod/tenth-just-exec-4: keep driver-live
  Pod/tenth-just-exec-5: keep driver-live
  Pod/tenth-just-exec-6: keep driver-live
  Pod/tenth-just-exec-7: keep driver-live
  Pod/tenth-just-exec-8: keep driver-live
  Pod/tenth-just-exec-9: keep driver-live
  Pod/tenth-just-exec-10: keep driver-live
  Pod/nine-driver: keep driver-live
  Pod/nine-exec-1: keep driver-live
  Pod/nine-exec-2: keep driver-live
  Pod/nine-exec-3: keep driver-live
  Pod/nine-exec-4: keep driver-live
  Pod/nine-exec-5: keep driver-live
  Pod/nine-exec-6: keep driver-live
  Pod/nine-exec-7: keep driver-live
  Pod/nine-exec-8: keep driver-live
  Pod/nine-exec-9: keep driver-live
  Pod/nine-exec-10: keep driver-live
  Pod/nine-exec-11: keep driver-live
  Pod/one-runs-driver: keep driver-live
  Pod/one-runs-exec-1: keep driver-live
  Pod/one-runs-exec-2: keep driver-live
  Pod/one-runs-exec-3: keep driver-live
  Pod/one-runs-exec-4: keep driver-live
  Pod/one-runs-exec-5: keep driver-live
  Pod/one-runs-exec-6: keep driver-live
  Pod/one-runs-exec-7: keep driver-live
  Pod/one-runs-exec-8: keep driver-live
  Pod/one-runs-exec-9: keep driver-live
  Pod/one-runs-exec-10: keep driver-live
  Pod/one-runs-exec-11: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: executors-fail-as-they-start, uid: '4fe9ba91266f', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-driver, namespace: executors-fail-as-they-start, uid: '7a1abc995f7d', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-502d2fc0ef9e4b3d244dafc4f9a04f3b, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-1, namespace: executors-fail-as-they-start, uid: ce6f7970b7dd, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-502d2fc0ef9e4b3d244dafc4f9a04f3b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: '7a1abc995f7d'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-2, namespace: executors-fail-as-they-start, uid: '49f374121e8f', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-502d2fc0ef9e4b3d244dafc4f9a04f3b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: '7a1abc995f7d'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:59Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-3, namespace: executors-fail-as-they-start, uid: '22cca50b19cc', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-502d2fc0ef9e4b3d244dafc4f9a04f3b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: '7a1abc995f7d'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:58Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-4, namespace: executors-fail-as-they-start, uid: '8b0695bef52f', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-502d2fc0ef9e4b3d244dafc4f9a04f3b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: '7a1abc995f7d'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:57Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-5, namespace: executors-fail-as-they-start, uid: '4422b5916992', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-502d2fc0ef9e4b3d244dafc4f9a04f3b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: '7a1abc995f7d'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:56Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-6, namespace: executors-fail-as-they-start, uid: '9c61c83b443e', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-502d2fc0ef9e4b3d244dafc4f9a04f3b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: '7a1abc995f7d'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:55Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-7, namespace: executors-fail-as-they-start, uid: '869a1a9825d5', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-502d2fc0ef9e4b3d244dafc4f9a04f3b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: '7a1abc995f7d'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:54Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-8, namespace: executors-fail-as-they-start, uid: efc2eaac48b3, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-502d2fc0ef9e4b3d244dafc4f9a04f3b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: '7a1abc995f7d'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:53Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-9, namespace: executors-fail-as-they-start, uid: '57e5b410c7a9', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-502d2fc0ef9e4b3d244dafc4f9a04f3b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: '7a1abc995f7d'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:52Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-10, namespace: executors-fail-as-they-start, uid: '965a8c1c3d91', creationTimestamp: '2026-01-15T10:50:00Z',
      labels: {spark-app-selector: spark-502d2fc0ef9e4b3d244dafc4f9a04f3b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: '7a1abc995f7d'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-11, namespace: executors-fail-as-they-start, uid: ba4769f1d167, creationTimestamp: '2026-01-15T11:58:00Z',
      labels: {spark-app-selector: spark-502d2fc0ef9e4b3d244dafc4f9a04f3b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: '7a1abc995f7d'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ten-exec-12, namespace: executors-fail-as-they-start, uid: '49a396282fd9', creationTimestamp: '2026-01-15T11:59:50Z',
      labels: {spark-app-selector: spark-502d2fc0ef9e4b3d244dafc4f9a04f3b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: ten-driver, uid: '7a1abc995f7d'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: executor,
          state: {waiting: {reason: ContainerCreating}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tenth-just-driver, namespace: executors-fail-as-they-start, uid: c4c64de05210, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-49b234ebdd9269f7e9ac844223439a37, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tenth-just-exec-1, namespace: executors-fail-as-they-start, uid: '4b4af3b714bc', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-49b234ebdd9269f7e9ac844223439a37, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: tenth-just-driver, uid: c4c64de05210}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tenth-just-exec-2, namespace: executors-fail-as-they-start, uid: '60bee7657bd4', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-49b234ebdd9269f7e9ac844223439a37, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: tenth-just-driver, uid: c4c64de05210}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:59Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tenth-just-exec-3, namespace: executors-fail-as-they-start, uid: f6690d9f1bc0, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-49b234ebdd9269f7e9ac844223439a37, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: tenth-just-driver, uid: c4c64de05210}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:58Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tenth-just-exec-4, namespace: executors-fail-as-they-start, uid: d99364e80a92, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-49b234ebdd9269f7e9ac844223439a37, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: tenth-just-driver, uid: c4c64de05210}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:57Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tenth-just-exec-5, namespace: executors-fail-as-they-start, uid: abfe47657b7d, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-49b234ebdd9269f7e9ac844223439a37, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: tenth-just-driver, uid: c4c64de05210}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:56Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tenth-just-exec-6, namespace: executors-fail-as-they-start, uid: '0d66ad4ea956', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-49b234ebdd9269f7e9ac844223439a37, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: tenth-just-driver, uid: c4c64de05210}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:55Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tenth-just-exec-7, namespace: executors-fail-as-they-start, uid: f09f4f7e6dd2, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-49b234ebdd9269f7e9ac844223439a37, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: tenth-just-driver, uid: c4c64de05210}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:54Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tenth-just-exec-8, namespace: executors-fail-as-they-start, uid: '710681d21cdc', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-49b234ebdd9269f7e9ac844223439a37, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: tenth-just-driver, uid: c4c64de05210}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:53Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tenth-just-exec-9, namespace: executors-fail-as-they-start, uid: f9c6394e4dff, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-49b234ebdd9269f7e9ac844223439a37, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: tenth-just-driver, uid: c4c64de05210}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:52Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tenth-just-exec-10, namespace: executors-fail-as-they-start, uid: '89c86e8fa15a', creationTimestamp: '2026-01-15T10:59:00Z',
      labels: {spark-app-selector: spark-49b234ebdd9269f7e9ac844223439a37, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: tenth-just-driver, uid: c4c64de05210}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:01Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: nine-driver, namespace: executors-fail-as-they-start, uid: '4bf20de9e89a', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-19852ddbe62c3ad1b2bd8ffed33c2c07, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: nine-exec-1, namespace: executors-fail-as-they-start, uid: '25495ab45c02', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-19852ddbe62c3ad1b2bd8ffed33c2c07, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: nine-driver, uid: '4bf20de9e89a'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: nine-exec-2, namespace: executors-fail-as-they-start, uid: '5c62ac89cc3c', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-19852ddbe62c3ad1b2bd8ffed33c2c07, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: nine-driver, uid: '4bf20de9e89a'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:59Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: nine-exec-3, namespace: executors-fail-as-they-start, uid: '886351f39dc9', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-19852ddbe62c3ad1b2bd8ffed33c2c07, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: nine-driver, uid: '4bf20de9e89a'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:58Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: nine-exec-4, namespace: executors-fail-as-they-start, uid: '53f7b5df82ec', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-19852ddbe62c3ad1b2bd8ffed33c2c07, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: nine-driver, uid: '4bf20de9e89a'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:57Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: nine-exec-5, namespace: executors-fail-as-they-start, uid: ad7ec9f8409a, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-19852ddbe62c3ad1b2bd8ffed33c2c07, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: nine-driver, uid: '4bf20de9e89a'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:56Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: nine-exec-6, namespace: executors-fail-as-they-start, uid: '149211207a5b', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-19852ddbe62c3ad1b2bd8ffed33c2c07, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: nine-driver, uid: '4bf20de9e89a'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:55Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: nine-exec-7, namespace: executors-fail-as-they-start, uid: '8541d4ca3d51', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-19852ddbe62c3ad1b2bd8ffed33c2c07, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: nine-driver, uid: '4bf20de9e89a'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:54Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: nine-exec-8, namespace: executors-fail-as-they-start, uid: da8c25d663c7, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-19852ddbe62c3ad1b2bd8ffed33c2c07, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: nine-driver, uid: '4bf20de9e89a'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:53Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: nine-exec-9, namespace: executors-fail-as-they-start, uid: '15bde1d16aae', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-19852ddbe62c3ad1b2bd8ffed33c2c07, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: nine-driver, uid: '4bf20de9e89a'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:52Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: nine-exec-10, namespace: executors-fail-as-they-start, uid: f6ec6c78a25c, creationTimestamp: '2026-01-15T09:49:59Z',
      labels: {spark-app-selector: spark-19852ddbe62c3ad1b2bd8ffed33c2c07, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: nine-driver, uid: '4bf20de9e89a'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: nine-exec-11, namespace: executors-fail-as-they-start, uid: '8d7f5c52762f', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-19852ddbe62c3ad1b2bd8ffed33c2c07, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: nine-driver, uid: '4bf20de9e89a'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-runs-driver, namespace: executors-fail-as-they-start, uid: a86e5752a873, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-47fb67c1d3d39338badab5a408f5ef50, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-runs-exec-1, namespace: executors-fail-as-they-start, uid: cf9d7e10fc60, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-47fb67c1d3d39338badab5a408f5ef50, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: one-runs-driver, uid: a86e5752a873}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-runs-exec-2, namespace: executors-fail-as-they-start, uid: '41415d7c67c8', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-47fb67c1d3d39338badab5a408f5ef50, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: one-runs-driver, uid: a86e5752a873}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:59Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-runs-exec-3, namespace: executors-fail-as-they-start, uid: c6920cc8ebcd, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-47fb67c1d3d39338badab5a408f5ef50, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: one-runs-driver, uid: a86e5752a873}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:58Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-runs-exec-4, namespace: executors-fail-as-they-start, uid: '23d863616042', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-47fb67c1d3d39338badab5a408f5ef50, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: one-runs-driver, uid: a86e5752a873}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:57Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-runs-exec-5, namespace: executors-fail-as-they-start, uid: d693734355bc, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-47fb67c1d3d39338badab5a408f5ef50, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: one-runs-driver, uid: a86e5752a873}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:56Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-runs-exec-6, namespace: executors-fail-as-they-start, uid: '23954f968353', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-47fb67c1d3d39338badab5a408f5ef50, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: one-runs-driver, uid: a86e5752a873}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:55Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-runs-exec-7, namespace: executors-fail-as-they-start, uid: abde333802a0, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-47fb67c1d3d39338badab5a408f5ef50, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: one-runs-driver, uid: a86e5752a873}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:54Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-runs-exec-8, namespace: executors-fail-as-they-start, uid: '8286963f0c9a', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-47fb67c1d3d39338badab5a408f5ef50, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: one-runs-driver, uid: a86e5752a873}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:53Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-runs-exec-9, namespace: executors-fail-as-they-start, uid: a49cb3c5f0e6, creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-47fb67c1d3d39338badab5a408f5ef50, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: one-runs-driver, uid: a86e5752a873}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T09:59:52Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-runs-exec-10, namespace: executors-fail-as-they-start, uid: '30604952292c', creationTimestamp: '2026-01-15T09:59:00Z',
      labels: {spark-app-selector: spark-47fb67c1d3d39338badab5a408f5ef50, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: one-runs-driver, uid: a86e5752a873}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-runs-exec-11, namespace: executors-fail-as-they-start, uid: dc7e83e4efa1, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-47fb67c1d3d39338badab5a408f5ef50, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: one-runs-driver, uid: a86e5752a873}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor,
          state: {running: {}}}]}}
