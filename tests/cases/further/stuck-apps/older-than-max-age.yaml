story: 'A live app that is older than maxAge is a suspect at once: its driver, or its unfinished executors where the driver
  is no Spark pod.'
now: '2026-01-15T12:00:00Z'
config:
  maxAge: '7d'
  overrides:
  - match: {labels: streaming}
    maxAge: '90d'
  - match: {labels: quick}
    maxAge: 1m
expect:
  Pod/over-driver: suspect over-max-age
  Pod/over-exec-1: keep driver-live
  Workload/over: keep driver-live
  Pod/at-the-limit-driver: keep driver-live
  ConfigMap/at-the-limit-settings: keep driver-live
  Pod/queued-driver: suspect over-max-age
  Pod/ended-driver: wait retention
  Pod/pinned-driver: keep pinned
  Pod/of-a-job-driver: suspect over-max-age
  Pod/streaming-driver: keep driver-live
  Pod/quick-driver: suspect over-max-age
  Pod/cannot-start-driver: suspect driver-cannot-start
  ConfigMap/spark-exec-6ed45dc9889889e1-conf-map: keep external-driver
  Pod/laptop-exec-1: suspect over-max-age
  Pod/laptop-exec-2: wait retention
  ConfigMap/spark-exec-aeb5a08022e2abda-conf-map: keep external-driver
  Pod/young-laptop-exec-1: keep external-driver
  Pod/session-exec-1: suspect over-max-age
  Pod/session-exec-2: suspect over-max-age
  Pod/session-exec-3: keep driver-live
  Pod/new-session-exec-1: keep driver-live
  Pod/orphan-driver: wait retention
  Pod/orphan-exec-1: wait grace
queues:
- {scheduler: kueue, queue: batch, leaked: {}, suspected: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: older-than-max-age, uid: e36e8daf735c, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: over-driver, namespace: older-than-max-age, uid: a1610eb46ab9, creationTimestamp: '2026-01-08T11:59:59Z',
      labels: {spark-app-selector: spark-1767a0264f3626bebaaeb2ae7bc5cd39, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: over-exec-1, namespace: older-than-max-age, uid: '6b16a62dda35', creationTimestamp: '2026-01-14T12:00:00Z',
      labels: {spark-app-selector: spark-1767a0264f3626bebaaeb2ae7bc5cd39, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: over-driver, uid: a1610eb46ab9}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor,
          state: {running: {}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: over, namespace: older-than-max-age, uid: '336cf538b70c', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-1767a0264f3626bebaaeb2ae7bc5cd39}, ownerReferences: [{apiVersion: v1, kind: Pod, name: over-driver, uid: a1610eb46ab9}]},
    spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved,
          message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1,
            resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: at-the-limit-driver, namespace: older-than-max-age, uid: '46636da6e191', creationTimestamp: '2026-01-08T12:00:00Z',
      labels: {spark-app-selector: spark-bbf6975bb918c822748e409cc36e170d, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: at-the-limit-settings, namespace: older-than-max-age, uid: '31e7016258fa', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-bbf6975bb918c822748e409cc36e170d}}}
- {apiVersion: v1, kind: Pod, metadata: {name: queued-driver, namespace: older-than-max-age, uid: ad46e79ee0b5, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6bfac6af70b5d33751dbb63049f895bf, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled,
          status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ended-driver, namespace: older-than-max-age, uid: '79675a3efb29', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-030c99326a9a4f9de9892319ad4cbb45, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-driver, namespace: older-than-max-age, uid: '9f58a76493db', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6a6dee737a96ac21af1ef3afad23f5fa, spark-role: driver}, annotations: {spark-sweeper/keep: 'true'}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: batch/v1, kind: Job, metadata: {name: submitter, namespace: older-than-max-age, uid: e0e5be6476e4, creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: of-a-job-driver, namespace: older-than-max-age, uid: '99dd7525dcc1', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-bb6ebcde5bcee2508e18068dabf887a4, spark-role: driver}, ownerReferences: [{apiVersion: batch/v1, kind: Job,
          name: submitter, uid: e0e5be6476e4}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [
            {name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: streaming-driver, namespace: older-than-max-age, uid: '3b7a5bc2cfdb', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-978a3a837fbcdfc9c7447962cbc2e59b, spark-role: driver, streaming: 'true'}}, spec: {restartPolicy: Never,
      containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1},
    status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: quick-driver, namespace: older-than-max-age, uid: da2908c5a6f9, creationTimestamp: '2026-01-15T11:58:59Z',
      labels: {spark-app-selector: spark-26dfee5fe10a650dcaf35e8cfe8c3f40, spark-role: driver, quick: 'true'}}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {
      phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: cannot-start-driver, namespace: older-than-max-age, uid: d0844f5b64d5, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f963c887ef069abfec514a87514cf686, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-6ed45dc9889889e1-conf-map, namespace: older-than-max-age, uid: e57cfc35d247, creationTimestamp: '2026-01-08T11:59:59Z',
      labels: {spark-app-selector: spark-88cb57d444e93068783374d69cb21995, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: laptop-exec-1, namespace: older-than-max-age, uid: '10f4389cb5de', creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: spark-88cb57d444e93068783374d69cb21995, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running,
      containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: laptop-exec-2, namespace: older-than-max-age, uid: b85be80f8914, creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: spark-88cb57d444e93068783374d69cb21995, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [
        {name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-aeb5a08022e2abda-conf-map, namespace: older-than-max-age, uid: '75ce5a98b9ea', creationTimestamp: '2026-01-08T12:00:00Z',
      labels: {spark-app-selector: spark-6e171653b91987dd2b6fd95e29d3b36a, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: young-laptop-exec-1, namespace: older-than-max-age, uid: ab86d2224a2a, creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: spark-6e171653b91987dd2b6fd95e29d3b36a, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running,
      containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: notebook, namespace: older-than-max-age, uid: ce3c6daf25a2, creationTimestamp: '2025-12-16T12:00:00Z'},
    spec: {restartPolicy: Never, containers: [{name: main, image: spark}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: main,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: session-exec-1, namespace: older-than-max-age, uid: bf193b9193bc, creationTimestamp: '2026-01-08T11:59:59Z',
      labels: {spark-app-selector: spark-d87507637f886b587f7f2c9db562fb3f, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: notebook, uid: ce3c6daf25a2}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: session-exec-2, namespace: older-than-max-age, uid: '0d1db64ff620', creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: spark-d87507637f886b587f7f2c9db562fb3f, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: notebook, uid: ce3c6daf25a2}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: session-exec-3, namespace: older-than-max-age, uid: f7320e77adca, creationTimestamp: '2026-01-14T12:00:00Z',
      labels: {spark-app-selector: spark-d87507637f886b587f7f2c9db562fb3f, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: notebook, uid: ce3c6daf25a2}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: old-notebook, namespace: older-than-max-age, uid: b795a2ae2419, creationTimestamp: '2025-12-16T12:00:00Z'},
    spec: {restartPolicy: Never, containers: [{name: main, image: spark}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: main,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: new-session-exec-1, namespace: older-than-max-age, uid: dcd2e1ee6781, creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: spark-ec96fd9afa3a728037ec18c2aaeca61d, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: old-notebook, uid: b795a2ae2419}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: orphan-driver, namespace: older-than-max-age, uid: '2b4de0e20a00', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6f48e6e6787abbd93a6c6bd199b58633, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: orphan-exec-1, namespace: older-than-max-age, uid: b7fc369c7806, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6f48e6e6787abbd93a6c6bd199b58633, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: orphan-driver, uid: '2b4de0e20a00'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor,
          state: {running: {}}}]}}
