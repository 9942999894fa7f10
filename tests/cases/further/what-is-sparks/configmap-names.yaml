story: An unlabelled ConfigMap is Spark's if a driver owns it and Spark named it. Mounting it, or only one of the two, is
  not enough.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: wait retention
  ConfigMap/etl-d1797797191a6646-hadoop-config: delete driver-succeeded
  ConfigMap/etl-d1797797191a6646-krb5-file: delete driver-succeeded
  ConfigMap/etl-d1797797191a6646-driver-podspec-conf-map: delete driver-succeeded
  ConfigMap/etl-d1797797191a6646-driver-conf-map: delete driver-succeeded
  ConfigMap/old-1700000000000-driver-conf-map: delete driver-succeeded
  ConfigMap/spark-exec-d1797797191a6646-conf-map: delete driver-succeeded
  Pod/etl-exec-1: wait retention
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: configmap-names, uid: ddd610f7ca3b, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-aa757f4cf4fcae5ff500d5170d95b5df, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: v, configMap: {
          name: mounted}}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0,
            finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: etl-d1797797191a6646-hadoop-config, namespace: configmap-names, uid: a0b7da50ba16, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: ddd610f7ca3b}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: etl-d1797797191a6646-krb5-file, namespace: configmap-names, uid: '118d12a9515d', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: ddd610f7ca3b}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: etl-d1797797191a6646-driver-podspec-conf-map, namespace: configmap-names, uid: f266d662f9fb,
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: ddd610f7ca3b}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: etl-d1797797191a6646-driver-conf-map, namespace: configmap-names, uid: '0c751020325b',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: ddd610f7ca3b}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: old-1700000000000-driver-conf-map, namespace: configmap-names, uid: '0bccfb11be4f', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: ddd610f7ca3b}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-d1797797191a6646-conf-map, namespace: configmap-names, uid: '1fe93a5df66c',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: ddd610f7ca3b}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: team-hadoop-config, namespace: configmap-names, uid: '6c88f20c0784', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: ddd610f7ca3b}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: etl-1797797191a6646-krb5-file, namespace: configmap-names, uid: '67c88ef48420', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: ddd610f7ca3b}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: etl-d1797797191a6646-results, namespace: configmap-names, uid: e8d94f4ecd21, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: ddd610f7ca3b}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: etl-d1797797191a6646-hadoop-config-copy, namespace: configmap-names, uid: b180bdde1365,
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: ddd610f7ca3b}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: mounted, namespace: configmap-names, uid: '2924af3aff73', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: unowned-920cfb9085a26e6d-hadoop-config, namespace: configmap-names, uid: '101244834990',
    creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-920cfb9085a26e6d-conf-map, namespace: configmap-names, uid: a202a99485e6, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-20cfb9085a26e6d-conf-map, namespace: configmap-names, uid: '118652646b8e', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: my-spark-drv-920cfb9085a26e6d-conf-map, namespace: configmap-names, uid: '8ebcb8f3b544',
    creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: job, namespace: configmap-names, uid: f3d7a9f7f9a6, creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {phase: Succeeded, containerStatuses: [{name: main, state: {
          terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: of-a-job-ef8504a6942fe74a-hadoop-config, namespace: configmap-names, uid: ddfeccb1f557,
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: job, uid: f3d7a9f7f9a6}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-1, namespace: configmap-names, uid: cc823929b045, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-aa757f4cf4fcae5ff500d5170d95b5df, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: etl-driver, uid: ddd610f7ca3b}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-d1797797191a6646-driver-svc.configmap-names.svc:7078'}]}]},
  status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: of-an-executor-98b1e636b8baec6a-hadoop-config, namespace: configmap-names, uid: '9548845da913',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-exec-1, uid: cc823929b045}]}}
