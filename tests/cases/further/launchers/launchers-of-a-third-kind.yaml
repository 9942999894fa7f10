story: A row in `launchers` gives its kind all the verdicts of a launcher. One of an unknown version is active, and is not
  called stalled.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
config:
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, launchers]
  launchers:
  - group: example.com
    kind: SparkJob
    nameLabel: example.com/job
    state: status.phase
    final: [Done]
    endTime: status.endedAt
    resting: [Paused]
    versions: [v1]
  - group: spark.stackable.tech
    kind: SparkApplication
    state: status.phase
    final: [Succeeded, Failed]
expect:
  SparkJob/due: delete launcher-ended
  Pod/due-driver: delete driver-succeeded
  SparkJob/not-due: wait retention
  SparkJob/marked: keep foreign-owner
  SparkJob/stalled: suspect launcher-stalled
  SparkJob/retrying: keep launcher-active
  SparkJob/paused: keep launcher-active
  SparkJob/suspended-by-name: suspect launcher-stalled
  SparkJob/future: keep launcher-active
  SparkApplication/stackable: wait retention
  Pod/stackable-driver: delete driver-succeeded
due:
  SparkJob/not-due: '2026-01-15T12:00:01Z'
  SparkApplication/stackable: null
cascades:
  SparkJob/due: [Pod/due-driver]
  Pod/stackable-driver: [PersistentVolumeClaim/stackable-driver-tls]
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: launchers-of-a-third-kind, uid: '68c7e6e21df1', creationTimestamp: '2025-11-16T12:00:00Z'}}
- {apiVersion: example.com/v1, kind: SparkJob, metadata: {name: due, namespace: launchers-of-a-third-kind, uid: c464073a5fdb, creationTimestamp: '2025-11-16T12:00:00Z'},
    status: {phase: Done, endedAt: '2025-12-16T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: due-driver, namespace: launchers-of-a-third-kind, uid: d617af7e8b1d, creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-f7f110c643bdf53c9bcc1b631e046c79, spark-role: driver}, ownerReferences: [{apiVersion: example.com/v1, kind: SparkJob,
          name: due, uid: c464073a5fdb}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
              value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0,
              finishedAt: '2025-12-16T12:00:00Z'}}}]}}
- {apiVersion: example.com/v1, kind: SparkJob, metadata: {name: not-due, namespace: launchers-of-a-third-kind, uid: '0ccd3e225f72', creationTimestamp: '2025-11-16T12:00:00Z'},
    status: {phase: Done, endedAt: '2025-12-16T12:00:01Z'}}
- {apiVersion: example.com/v1, kind: SparkJob, metadata: {name: marked, namespace: launchers-of-a-third-kind, uid: '694b0b52c5ea', creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {app.kubernetes.io/managed-by: airflow}}, status: {phase: Done, endedAt: '2025-12-06T12:00:00Z'}}
- {apiVersion: example.com/v1, kind: SparkJob, metadata: {name: stalled, namespace: launchers-of-a-third-kind, uid: '67ee4fcceb36', creationTimestamp: '2025-11-16T12:00:00Z'},
    status: {phase: Retrying, endedAt: '2026-01-15T11:00:00Z'}}
- {apiVersion: example.com/v1, kind: SparkJob, metadata: {name: retrying, namespace: launchers-of-a-third-kind, uid: '7189e0f79beb', creationTimestamp: '2025-11-16T12:00:00Z'},
    status: {phase: Retrying, endedAt: '2026-01-15T11:00:01Z'}}
- {apiVersion: example.com/v1, kind: SparkJob, metadata: {name: paused, namespace: launchers-of-a-third-kind, uid: '5d428555f8de', creationTimestamp: '2025-11-16T12:00:00Z'},
    status: {phase: Paused}}
- {apiVersion: example.com/v1, kind: SparkJob, metadata: {name: suspended-by-name, namespace: launchers-of-a-third-kind, uid: '47835cd0c329', creationTimestamp: '2025-11-16T12:00:00Z'},
    status: {phase: SUSPENDED}}
- {apiVersion: example.com/v2, kind: SparkJob, metadata: {name: future, namespace: launchers-of-a-third-kind, uid: '6682a0279af0', creationTimestamp: '2025-11-16T12:00:00Z'},
    status: {phase: Done, endedAt: '2025-12-06T12:00:00Z'}}
- {apiVersion: spark.stackable.tech/v1alpha1, kind: SparkApplication, metadata: {name: stackable, namespace: launchers-of-a-third-kind, uid: '377c2990a27c',
      creationTimestamp: '2025-11-16T12:00:00Z'}, status: {phase: Succeeded}}
- {apiVersion: v1, kind: Pod, metadata: {name: stackable-driver, namespace: launchers-of-a-third-kind, uid: '6204b86db3a1', creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-4950d85a5311516d61c3c8eb32bec78a, spark-role: driver}, ownerReferences: [{apiVersion: spark.stackable.tech/v1alpha1,
          kind: SparkApplication, name: stackable, uid: '377c2990a27c'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: tls, ephemeral: {volumeClaimTemplate: {spec: {
                accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 0, finishedAt: '2025-12-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: stackable-driver-tls, namespace: launchers-of-a-third-kind, uid: '039914f245e0',
      creationTimestamp: '2025-11-16T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: stackable-driver, uid: '6204b86db3a1'}]}, spec: {
      accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
