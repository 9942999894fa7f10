story: An active launcher without an unfinished driver is stalled, unless it rests, is suspended, or waits in a queue.
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/submission-failed: suspect launcher-stalled
  SparkApplication/pending-rerun: suspect launcher-stalled
  SparkApplication/running: suspect launcher-stalled
  SparkApplication/never-seen: suspect launcher-stalled
  SparkApplication/resting: keep launcher-active
  SparkApplication/suspended: keep launcher-active
  SparkApplication/not-suspended: suspect launcher-stalled
  SparkApplication/apache: suspect launcher-stalled
  SparkApplication/apache-resting: keep launcher-active
  SparkApplication/queueing: keep launcher-active
  Workload/queueing: keep launcher-active
  SparkApplication/admitted: suspect launcher-stalled
  Workload/admitted: keep launcher-active
  Pod/pending-driver: keep driver-live
  SparkApplication/pending: keep launcher-active
  SparkApplication/pinned: keep pinned
  SparkApplication/scheduled: suspect launcher-stalled
  SparkApplication/synced: suspect launcher-stalled
queues:
- {scheduler: kueue, queue: batch, leaked: {}, suspected: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: launcher-stalled-or-resting, uid: a1e00da362b9, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: submission-failed, namespace: launcher-stalled-or-resting,
      uid: '5644a943d779', creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: SUBMISSION_FAILED}, driverInfo: {}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: pending-rerun, namespace: launcher-stalled-or-resting, uid: da2bbb806f0e,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: PENDING_RERUN}, driverInfo: {}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: running, namespace: launcher-stalled-or-resting, uid: '4f12134426c5',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: RUNNING}, driverInfo: {}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: never-seen, namespace: launcher-stalled-or-resting, uid: cb3f29957a15,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: resting, namespace: launcher-stalled-or-resting, uid: '502b14822583',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: SUSPENDED}, driverInfo: {}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: suspended, namespace: launcher-stalled-or-resting, uid: '4b430d81452d',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {},
      suspend: true}, status: {applicationState: {state: SUSPENDING}, driverInfo: {}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: not-suspended, namespace: launcher-stalled-or-resting, uid: bd69c517af8e,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {},
      suspend: false}, status: {applicationState: {state: RESUMING}, driverInfo: {}}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: apache, namespace: launcher-stalled-or-resting, uid: '6f82255e9307',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {}, status: {currentState: {currentStateSummary: DriverRequested, lastTransitionTime: '2026-01-14T12:00:00Z'}}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: apache-resting, namespace: launcher-stalled-or-resting, uid: '8e4ee3e583ac',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {}, status: {currentState: {currentStateSummary: TerminatedWithoutReleaseResources, lastTransitionTime: '2026-01-14T12:00:00Z'}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: queueing, namespace: launcher-stalled-or-resting, uid: '1236feee1748',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: queueing, namespace: launcher-stalled-or-resting, uid: '3d4afab4ace3', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: queueing, uid: '1236feee1748'}]}, spec: {podSets: [
        {name: main, count: 1, template: {}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: admitted, namespace: launcher-stalled-or-resting, uid: a515fc77b624,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: admitted, namespace: launcher-stalled-or-resting, uid: ae50507331b2, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: admitted, uid: a515fc77b624}]}, spec: {podSets: [
        {name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '',
          lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {
              cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: pending-driver, namespace: launcher-stalled-or-resting, uid: '8172ea87d8c8', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f3f91fba34cb58fbb117b9f95b6bd2f0, spark-role: driver, sparkoperator.k8s.io/app-name: pending}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: pending, namespace: launcher-stalled-or-resting, uid: '338970d1d131',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: SUBMITTED}, driverInfo: {}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: pinned, namespace: launcher-stalled-or-resting, uid: '32718369a1f5',
      creationTimestamp: '2026-01-05T12:00:00Z', annotations: {spark-sweeper/keep: 'true'}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: FAILING}, driverInfo: {}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: scheduled, namespace: launcher-stalled-or-resting, uid: '10408b821c65',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: ScheduledSparkApplication, name: nightly,
          uid: '3f90fba46b2c'}]}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {
      applicationState: {state: FAILING}, driverInfo: {}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: synced, namespace: launcher-stalled-or-resting, uid: '4958bf1b70d2',
      creationTimestamp: '2026-01-05T12:00:00Z', annotations: {meta.helm.sh/release-name: jobs}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: FAILING}, driverInfo: {}}}
