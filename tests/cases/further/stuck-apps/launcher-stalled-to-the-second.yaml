story: The clock starts at the latest of the launcher's creation, its drivers' ends, the times in its status and its Workload's
  reservation.
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/created: suspect launcher-stalled
  SparkApplication/ended: suspect launcher-stalled
  SparkApplication/submitted: suspect launcher-stalled
  SparkApplication/transition: suspect launcher-stalled
  SparkApplication/driver: suspect launcher-stalled
  Pod/first-driver: keep launcher-active
  Pod/second-driver: keep launcher-active
  SparkApplication/reserved: suspect launcher-stalled
  Workload/reserved: keep launcher-active
  SparkApplication/created-just: keep launcher-active
  SparkApplication/ended-just: keep launcher-active
  SparkApplication/submitted-just: keep launcher-active
  SparkApplication/transition-just: keep launcher-active
  SparkApplication/driver-just: keep launcher-active
  Pod/first-just-driver: keep launcher-active
  Pod/second-just-driver: keep launcher-active
  SparkApplication/reserved-just: keep launcher-active
  Workload/reserved-just: keep launcher-active
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: launcher-stalled-to-the-second, uid: '0da7c665a1ed', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: created, namespace: launcher-stalled-to-the-second, uid: '676e21bb520a',
      creationTimestamp: '2026-01-15T11:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: ended, namespace: launcher-stalled-to-the-second, uid: '30d9920ef058',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: FAILING}, driverInfo: {}, terminationTime: '2026-01-15T11:00:00Z', lastSubmissionAttemptTime: '2026-01-14T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: submitted, namespace: launcher-stalled-to-the-second, uid: '07a9cf670298',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: SUBMISSION_FAILED}, driverInfo: {}, terminationTime: '2026-01-14T12:00:00Z', lastSubmissionAttemptTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: transition, namespace: launcher-stalled-to-the-second, uid: ca14f96863f4,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {}, status: {currentState: {currentStateSummary: ScheduledToRestart, lastTransitionTime: '2026-01-15T11:00:00Z'}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: driver, namespace: launcher-stalled-to-the-second, uid: '22b621402f1e',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: RUNNING}, driverInfo: {}}}
- {apiVersion: v1, kind: Pod, metadata: {name: first-driver, namespace: launcher-stalled-to-the-second, uid: ea5fe19cb97c, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-dd2e4da40a5ad05d92151a1d290d3ec2, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: driver, uid: '22b621402f1e'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: second-driver, namespace: launcher-stalled-to-the-second, uid: '321e2add0830', creationTimestamp: '2026-01-14T12:00:00Z',
      labels: {spark-app-selector: spark-3e08a3de98f0d9e0cf9a3d785680dd9c, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: driver, uid: '22b621402f1e'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: reserved, namespace: launcher-stalled-to-the-second, uid: '339f07b1b596',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: reserved, namespace: launcher-stalled-to-the-second, uid: eae256de8c6f,
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: reserved,
          uid: '339f07b1b596'}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True',
          reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-15T11:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [
          {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: created-just, namespace: launcher-stalled-to-the-second, uid: b43961a47ee3,
      creationTimestamp: '2026-01-15T11:00:01Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: ended-just, namespace: launcher-stalled-to-the-second, uid: '7fd80183eaa5',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: FAILING}, driverInfo: {}, terminationTime: '2026-01-15T11:00:01Z', lastSubmissionAttemptTime: '2026-01-14T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: submitted-just, namespace: launcher-stalled-to-the-second,
      uid: '3a70d70996dc', creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: SUBMISSION_FAILED}, driverInfo: {}, terminationTime: '2026-01-14T12:00:00Z',
      lastSubmissionAttemptTime: '2026-01-15T11:00:01Z'}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: transition-just, namespace: launcher-stalled-to-the-second, uid: '1bc205511da1',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {}, status: {currentState: {currentStateSummary: ScheduledToRestart, lastTransitionTime: '2026-01-15T11:00:01Z'}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: driver-just, namespace: launcher-stalled-to-the-second, uid: d59f7360242c,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: RUNNING}, driverInfo: {}}}
- {apiVersion: v1, kind: Pod, metadata: {name: first-just-driver, namespace: launcher-stalled-to-the-second, uid: '9aa4d6fe03d8', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-fc4da18d8041cc67815210984c30c0c3, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: driver-just, uid: d59f7360242c}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: second-just-driver, namespace: launcher-stalled-to-the-second, uid: ff1a4cd7f7a8, creationTimestamp: '2026-01-14T12:00:00Z',
      labels: {spark-app-selector: spark-3eb4fea7b137aabc0f08b24e219124f4, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: driver-just, uid: d59f7360242c}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:01Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: reserved-just, namespace: launcher-stalled-to-the-second,
      uid: bce40d20f7a2, creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {},
      executor: {}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: reserved-just, namespace: launcher-stalled-to-the-second, uid: '5058bfe51aa6',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: reserved-just,
          uid: bce40d20f7a2}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True',
          reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-15T11:00:01Z'}], admission: {clusterQueue: batch, podSetAssignments: [
          {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
