story: launcherRetention counts from the latest of a launcher's end, its creation and its last change. Without an end it is
  never due.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, launchers]
  launcherRetention: '7d'
expect:
  SparkApplication/ended: delete launcher-ended
  SparkApplication/restored: delete launcher-ended
  SparkApplication/edited: delete launcher-ended
  SparkApplication/apache: delete launcher-ended
  SparkApplication/status-changed: delete launcher-ended
  SparkApplication/ended-just: wait retention
  SparkApplication/restored-just: wait retention
  SparkApplication/edited-just: wait retention
  SparkApplication/apache-just: wait retention
  SparkApplication/status-changed-just: wait retention
  SparkApplication/no-end: wait retention
due:
  SparkApplication/ended-just: '2026-01-15T12:00:01Z'
  SparkApplication/restored-just: '2026-01-15T12:00:01Z'
  SparkApplication/edited-just: '2026-01-15T12:00:01Z'
  SparkApplication/apache-just: '2026-01-15T12:00:01Z'
  SparkApplication/status-changed-just: '2026-01-15T12:00:01Z'
  SparkApplication/no-end: null
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: launcher-retention-to-the-second, uid: '58fe1464ee18', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: web, namespace: launcher-retention-to-the-second, uid: '894c2a188cb0', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {restartPolicy: Never, containers: [{name: main, image: spark}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: main,
          state: {running: {}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: ended, namespace: launcher-retention-to-the-second, uid: '3cd98402381b',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-08T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: restored, namespace: launcher-retention-to-the-second, uid: fc0779b5e052,
      creationTimestamp: '2026-01-08T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: edited, namespace: launcher-retention-to-the-second, uid: '15c352eeb66e',
      creationTimestamp: '2026-01-05T12:00:00Z', managedFields: [{manager: airflow, operation: Update, apiVersion: sparkoperator.k8s.io/v1beta2,
          time: '2026-01-05T12:00:00Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {}}}, {manager: kubectl, operation: Update, apiVersion: sparkoperator.k8s.io/v1beta2,
          time: '2026-01-08T12:00:00Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {}}}]}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-06T12:00:00Z'}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: apache, namespace: launcher-retention-to-the-second, uid: '8ddaa2b6f53b',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {}, status: {currentState: {currentStateSummary: ResourceReleased, lastTransitionTime: '2026-01-08T12:00:00Z'}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: status-changed, namespace: launcher-retention-to-the-second,
      uid: a0f2b701c2ec, creationTimestamp: '2026-01-05T12:00:00Z', managedFields: [{manager: operator, operation: Update, apiVersion: sparkoperator.k8s.io/v1beta2,
          time: '2026-01-08T12:00:00Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {}}, subresource: status}]}, spec: {type: Scala, sparkVersion: '4.3.0',
      mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: ended-just, namespace: launcher-retention-to-the-second, uid: c35ebf70ba67,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-08T12:00:01Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: restored-just, namespace: launcher-retention-to-the-second,
      uid: '81023e2216c6', creationTimestamp: '2026-01-08T12:00:01Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: edited-just, namespace: launcher-retention-to-the-second,
      uid: c18f5307cde8, creationTimestamp: '2026-01-05T12:00:00Z', managedFields: [{manager: airflow, operation: Update, apiVersion: sparkoperator.k8s.io/v1beta2,
          time: '2026-01-05T12:00:00Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {}}}, {manager: kubectl, operation: Update, apiVersion: sparkoperator.k8s.io/v1beta2,
          time: '2026-01-08T12:00:01Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {}}}]}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-06T12:00:00Z'}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: apache-just, namespace: launcher-retention-to-the-second, uid: '9d5de8aeea86',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {}, status: {currentState: {currentStateSummary: ResourceReleased, lastTransitionTime: '2026-01-08T12:00:01Z'}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: status-changed-just, namespace: launcher-retention-to-the-second,
      uid: c058e91b5fc0, creationTimestamp: '2026-01-05T12:00:00Z', managedFields: [{manager: operator, operation: Update, apiVersion: sparkoperator.k8s.io/v1beta2,
          time: '2026-01-08T12:00:01Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {}}, subresource: status}]}, spec: {type: Scala, sparkVersion: '4.3.0',
      mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: no-end, namespace: launcher-retention-to-the-second, uid: '28ba7c44013d',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}}}
