story: The annotation on the driver, else on its launcher, replaces both retentions. What cannot be read means never. The
  rest goes as usual.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/due-driver: delete driver-failed
  Pod/just-driver: wait retention
  Pod/just-exec-1: wait retention
  Pod/longer-driver: wait retention
  Pod/below-grace-driver: wait retention
  Pod/never-driver: wait retention
  Pod/never-exec-1: delete driver-failed
  Service/never-d8dbb7c08d2598cc-driver-svc: delete driver-failed
  Workload/never: delete driver-failed
  Pod/word-driver: wait retention
  Pod/no-unit-driver: wait retention
  Pod/months-or-minutes-driver: wait retention
  Pod/empty-driver: wait retention
  Pod/negative-driver: wait retention
  SparkApplication/kubeflow: keep kind-disabled
  Pod/kubeflow-driver: wait retention
  Pod/apache-driver: delete driver-failed
  SparkApplication/apache: keep kind-disabled
  SparkApplication/driver-first: keep kind-disabled
  Pod/driver-first-driver: delete driver-succeeded
  SparkApplication/time-to-live: keep foreign-owner
  Pod/time-to-live-driver: wait retention
  Pod/on-an-executor-driver: wait retention
  Pod/on-an-executor-exec-1: wait retention
due:
  Pod/just-driver: '2026-01-15T12:00:01Z'
  Pod/just-exec-1: '2026-01-15T12:00:01Z'
  Pod/longer-driver: '2026-01-20T12:00:00Z'
  Pod/below-grace-driver: '2026-01-15T12:00:01Z'
  Pod/never-driver: null
  Pod/word-driver: null
  Pod/no-unit-driver: null
  Pod/months-or-minutes-driver: null
  Pod/empty-driver: null
  Pod/negative-driver: null
  Pod/kubeflow-driver: '2026-01-20T12:00:00Z'
  Pod/time-to-live-driver: '2026-01-16T10:00:00Z'
  Pod/on-an-executor-driver: '2026-01-18T11:00:00Z'
  Pod/on-an-executor-exec-1: '2026-01-18T11:00:00Z'
queues:
- {scheduler: kueue, queue: batch, leaked: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: annotation-values, uid: '90a9a776d1b2', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: due-driver, namespace: annotation-values, uid: '9bcc32157fc7', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-8d84ce8f590c705984c675b15213aaf2, spark-role: driver}, annotations: {spark-sweeper/retention: 2h}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: just-driver, namespace: annotation-values, uid: '21c4f6746e6d', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-44ce8854352ad28cdf6a29effbab9da7, spark-role: driver}, annotations: {spark-sweeper/retention: 2h}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:01Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: just-exec-1, namespace: annotation-values, uid: '2803009bfba3', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-44ce8854352ad28cdf6a29effbab9da7, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: just-driver, uid: '21c4f6746e6d'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: longer-driver, namespace: annotation-values, uid: '91bafd8768ef', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-2891c3e23e021fa7c4bca9bc2e757f19, spark-role: driver}, annotations: {spark-sweeper/retention: '7d'}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: below-grace-driver, namespace: annotation-values, uid: ff942449df46, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-2e44392f8f1e3bdfa81ed76401013a55, spark-role: driver}, annotations: {spark-sweeper/retention: 1s}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:55:01Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: never-driver, namespace: annotation-values, uid: '8612726ddde4', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f050f9b92da04103df27d97d12730035, spark-role: driver}, annotations: {spark-sweeper/retention: never}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: never-exec-1, namespace: annotation-values, uid: d83ab9db20c0, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f050f9b92da04103df27d97d12730035, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: never-driver, uid: '8612726ddde4'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: never-d8dbb7c08d2598cc-driver-svc, namespace: annotation-values, uid: de22612751b9, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f050f9b92da04103df27d97d12730035}, ownerReferences: [{apiVersion: v1, kind: Pod, name: never-driver, uid: '8612726ddde4'}]},
    spec: {clusterIP: None, selector: {spark-app-selector: spark-f050f9b92da04103df27d97d12730035, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: never, namespace: annotation-values, uid: '1385bcdaf246', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f050f9b92da04103df27d97d12730035}, ownerReferences: [{apiVersion: v1, kind: Pod, name: never-driver, uid: '8612726ddde4'}]},
    spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved,
          message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1,
            resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: word-driver, namespace: annotation-values, uid: '0f78e682926d', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-b650884a16413d32ec1568428fc2ec9a, spark-role: driver}, annotations: {spark-sweeper/retention: soon}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-unit-driver, namespace: annotation-values, uid: '1670b2efa8f3', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-0b45bd5aa677314160f6f733eacc4758, spark-role: driver}, annotations: {spark-sweeper/retention: '300'}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: months-or-minutes-driver, namespace: annotation-values, uid: d9934d9ebc0f, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-ecb3e28aa60bbfc5d6c712d139982d32, spark-role: driver}, annotations: {spark-sweeper/retention: 5M}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: empty-driver, namespace: annotation-values, uid: '4b74c2b149d6', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a756a83ca44ba4808fc372017f8b4a32, spark-role: driver}, annotations: {spark-sweeper/retention: ''}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: negative-driver, namespace: annotation-values, uid: '3658a006c3b4', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6d31df09dabb428dfc65aaca20d7d55f, spark-role: driver}, annotations: {spark-sweeper/retention: -1h}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-06T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: kubeflow, namespace: annotation-values, uid: '9a14d07e537d',
      creationTimestamp: '2026-01-05T12:00:00Z', annotations: {spark-sweeper/retention: '7d'}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-13T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: kubeflow-driver, namespace: annotation-values, uid: d9fa2d746bf6, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-61d7f25f8b1ebd6a7f5bc22d156fee03, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: kubeflow, uid: '9a14d07e537d'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: apache-driver, namespace: annotation-values, uid: '57202d22fe4d', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: apache-0, spark-role: driver, spark.operator/spark-app-name: apache}}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [
        {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: apache, namespace: annotation-values, uid: de906eb0c504, creationTimestamp: '2026-01-05T12:00:00Z',
      annotations: {spark-sweeper/retention: 10m}}, spec: {}, status: {currentState: {currentStateSummary: ResourceReleased, lastTransitionTime: '2026-01-15T11:00:00Z'}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: driver-first, namespace: annotation-values, uid: '4d68c99360a5',
      creationTimestamp: '2026-01-05T12:00:00Z', annotations: {spark-sweeper/retention: never}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-15T10:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: driver-first-driver, namespace: annotation-values, uid: fb7ad0c71996, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-c4c348c4d3eb88a5c75395ee94ee8129, spark-role: driver}, annotations: {spark-sweeper/retention: 1h}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: driver-first, uid: '4d68c99360a5'}]}, spec: {restartPolicy: Never,
      containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: time-to-live, namespace: annotation-values, uid: ff419c5404ca,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {},
      timeToLiveSeconds: 86400}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-15T10:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: time-to-live-driver, namespace: annotation-values, uid: af22d5791d3b, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-1091aeafcc233f9325e6d66f095cc557, spark-role: driver}, annotations: {spark-sweeper/retention: 1h}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: time-to-live, uid: ff419c5404ca}]}, spec: {restartPolicy: Never,
      containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: on-an-executor-driver, namespace: annotation-values, uid: ea16a782bb33, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-908953485318b796025d1597194e227f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: on-an-executor-exec-1, namespace: annotation-values, uid: '28df8601e118', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-908953485318b796025d1597194e227f, spark-role: executor}, annotations: {spark-sweeper/retention: 1m}, ownerReferences: [
        {apiVersion: v1, kind: Pod, name: on-an-executor-driver, uid: ea16a782bb33}]}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [
        {name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
