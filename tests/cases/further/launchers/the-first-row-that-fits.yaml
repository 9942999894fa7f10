story: Terminating, pinned, stalled, active and a live driver come before a launcher's marks, in that order.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, launchers]
expect:
  SparkApplication/terminating: wait terminating
  SparkApplication/stuck: suspect stuck-terminating
  SparkApplication/pinned: keep pinned
  SparkApplication/pin-over: delete launcher-ended
  SparkApplication/pinned-today: keep pinned
  SparkApplication/stalled: suspect launcher-stalled
  SparkApplication/resting: keep launcher-active
  SparkApplication/retained: keep launcher-active
  SparkApplication/owned: keep driver-live
  Pod/owned-driver: suspect launcher-finished
  SparkApplication/labelled: keep driver-live
  Pod/labelled-driver: suspect launcher-finished
  SparkApplication/failed: delete launcher-ended
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: the-first-row-that-fits, uid: '9e09b5981936', creationTimestamp: '2025-11-16T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: terminating, namespace: the-first-row-that-fits, uid: '7214286d81a3',
      creationTimestamp: '2025-11-16T12:00:00Z', annotations: {spark-sweeper/keep: 'true'}, deletionTimestamp: '2026-01-15T11:55:01Z', finalizers: [
        example.com/hold]}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {
        state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: stuck, namespace: the-first-row-that-fits, uid: b77559121c13,
      creationTimestamp: '2025-11-16T12:00:00Z', deletionTimestamp: '2026-01-15T11:55:00Z', finalizers: [example.com/hold]}, spec: {type: Scala,
      sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {},
      terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: pinned, namespace: the-first-row-that-fits, uid: cebb882044c9,
      creationTimestamp: '2025-11-16T12:00:00Z', labels: {app.kubernetes.io/managed-by: airflow}, annotations: {spark-sweeper/keep: 'true'}}, spec: {
      type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED},
      driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: pin-over, namespace: the-first-row-that-fits, uid: c565c667cd15,
      creationTimestamp: '2025-11-16T12:00:00Z', annotations: {spark-sweeper/keep: '2026-01-14'}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: pinned-today, namespace: the-first-row-that-fits, uid: d7046463e12d,
      creationTimestamp: '2025-11-16T12:00:00Z', annotations: {spark-sweeper/keep: '2026-01-15'}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: stalled, namespace: the-first-row-that-fits, uid: '314c054169f5',
      creationTimestamp: '2025-11-16T12:00:00Z', labels: {app.kubernetes.io/managed-by: airflow}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: FAILING}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: resting, namespace: the-first-row-that-fits, uid: '35b453387f21',
      creationTimestamp: '2025-11-16T12:00:00Z', labels: {app.kubernetes.io/managed-by: airflow}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: SUSPENDED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: retained, namespace: the-first-row-that-fits, uid: '7e65fa121427',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {}, status: {currentState: {currentStateSummary: TerminatedWithoutReleaseResources, lastTransitionTime: '2025-12-06T12:00:00Z'}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: owned, namespace: the-first-row-that-fits, uid: '8aa9cbd479c1',
      creationTimestamp: '2025-11-16T12:00:00Z', labels: {app.kubernetes.io/managed-by: airflow}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: owned-driver, namespace: the-first-row-that-fits, uid: b4a7c2df8102, creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-0148d1bf2f0b6083237af4d8e2290427, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: owned, uid: '8aa9cbd479c1'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: labelled, namespace: the-first-row-that-fits, uid: '5b9f208f98ec',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: labelled-driver, namespace: the-first-row-that-fits, uid: '860a9d869899', creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-9b1163f2a2562810fd7be762f92215cc, spark-role: driver, sparkoperator.k8s.io/app-name: labelled}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: failed, namespace: the-first-row-that-fits, uid: '530daae5f31d',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: FAILED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
