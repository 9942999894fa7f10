story: 'Only ResourceReleased is final: Succeeded and Failed may restart, and one state asks to retain everything.'
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/failed: suspect launcher-stalled
  SparkApplication/released: keep kind-disabled
  SparkApplication/restarting: suspect launcher-stalled
  SparkApplication/retained: keep launcher-active
  SparkApplication/succeeded: suspect launcher-stalled
  Pod/released-driver: delete driver-succeeded
  ConfigMap/released-settings: delete driver-succeeded
  Pod/succeeded-driver: keep launcher-active
  ConfigMap/succeeded-settings: keep launcher-active
  Pod/failed-driver: keep launcher-active
  ConfigMap/failed-settings: keep launcher-active
  Pod/retained-driver: keep launcher-active
  ConfigMap/retained-settings: keep launcher-active
  Pod/restarting-driver: keep launcher-active
  ConfigMap/restarting-settings: keep launcher-active
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: released, namespace: apache-states, uid: '5a85b1ae619b', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {}, status: {currentState: {currentStateSummary: ResourceReleased, lastTransitionTime: '2026-01-11T12:00:00Z'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: released-driver, namespace: apache-states, uid: '55fbce04140c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: released-0, spark-role: driver, spark.operator/spark-app-name: released}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: released-settings, namespace: apache-states, uid: d675df05c97c, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: released-0, spark.operator/spark-app-name: released, spark-role: driver}}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: succeeded, namespace: apache-states, uid: '7fabd9903e60', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {}, status: {currentState: {currentStateSummary: Succeeded, lastTransitionTime: '2026-01-11T12:00:00Z'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: succeeded-driver, namespace: apache-states, uid: c979949ce2c8, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: succeeded-0, spark-role: driver, spark.operator/spark-app-name: succeeded}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: succeeded-settings, namespace: apache-states, uid: '1c33f7e713ac', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: succeeded-0, spark.operator/spark-app-name: succeeded, spark-role: driver}}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: failed, namespace: apache-states, uid: '33e7f0db348d', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {}, status: {currentState: {currentStateSummary: Failed, lastTransitionTime: '2026-01-11T12:00:00Z'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: failed-driver, namespace: apache-states, uid: f19b9d0a9833, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: failed-0, spark-role: driver, spark.operator/spark-app-name: failed}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: failed-settings, namespace: apache-states, uid: '62c8b65e62b7', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: failed-0, spark.operator/spark-app-name: failed, spark-role: driver}}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: retained, namespace: apache-states, uid: '9ca9f9df9ad4', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {}, status: {currentState: {currentStateSummary: TerminatedWithoutReleaseResources, lastTransitionTime: '2026-01-11T12:00:00Z'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: retained-driver, namespace: apache-states, uid: '931a7bb5bbf3', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: retained-0, spark-role: driver, spark.operator/spark-app-name: retained}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: retained-settings, namespace: apache-states, uid: e02809c59b69, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: retained-0, spark.operator/spark-app-name: retained, spark-role: driver}}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: restarting, namespace: apache-states, uid: ff22f7437b20, creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {}, status: {currentState: {currentStateSummary: ScheduledToRestart, lastTransitionTime: '2026-01-11T12:00:00Z'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: restarting-driver, namespace: apache-states, uid: '39c7779fa934', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: restarting-0, spark-role: driver, spark.operator/spark-app-name: restarting}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: restarting-settings, namespace: apache-states, uid: '52208a6003c8', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: restarting-0, spark.operator/spark-app-name: restarting, spark-role: driver}}}
