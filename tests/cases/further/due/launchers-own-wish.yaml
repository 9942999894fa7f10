story: A finished pod stays until its Kubeflow launcher's time-to-live is over, or as long as a schedule owns that launcher.
  Nothing else waits for either.
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/over: keep foreign-owner
  Pod/over-driver: delete driver-succeeded
  SparkApplication/one-second-left: keep foreign-owner
  Pod/one-second-left-driver: wait retention
  Pod/one-second-left-exec-1: wait retention
  ConfigMap/one-second-left-settings: delete driver-succeeded
  SparkApplication/shorter: keep foreign-owner
  Pod/shorter-driver: wait retention
  SparkApplication/zero: keep foreign-owner
  Pod/zero-driver: delete driver-succeeded
  SparkApplication/failed: keep foreign-owner
  Pod/failed-driver: wait retention
  Pod/failed-exec-1: delete driver-failed
  SparkApplication/scheduled: keep foreign-owner
  Pod/scheduled-driver: wait retention
  Pod/scheduled-exec-1: wait retention
  Service/scheduled-ed4790f916e545fa-driver-svc: delete driver-succeeded
  SparkApplication/scheduled-with-ttl: keep foreign-owner
  Pod/scheduled-with-ttl-driver: wait retention
  SparkApplication/other-owner: keep foreign-owner
  Pod/other-owner-driver: delete driver-succeeded
  SparkApplication/apache: keep foreign-owner
  Pod/apache-driver: delete driver-succeeded
due:
  Pod/one-second-left-driver: '2026-01-15T12:00:01Z'
  Pod/one-second-left-exec-1: '2026-01-15T12:00:01Z'
  Pod/shorter-driver: '2026-01-16T11:00:00Z'
  Pod/failed-driver: '2026-01-17T12:00:00Z'
  Pod/scheduled-driver: null
  Pod/scheduled-exec-1: null
  Pod/scheduled-with-ttl-driver: null
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: launchers-own-wish, uid: '88a80857cc4e', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: over, namespace: launchers-own-wish, uid: '3c7e19809d85',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {},
      timeToLiveSeconds: 432000}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-10T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: over-driver, namespace: launchers-own-wish, uid: fe7796ede914, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-1c459ec2cce22e771058c991e1064756, spark-role: driver, sparkoperator.k8s.io/app-name: over}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: over, uid: '3c7e19809d85'}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-10T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: one-second-left, namespace: launchers-own-wish, uid: a6647208b3b0,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {},
      timeToLiveSeconds: 432001}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-10T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-second-left-driver, namespace: launchers-own-wish, uid: '47cc01c4cffd', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-892bdafd220a46ac1406f17d529cbe70, spark-role: driver, sparkoperator.k8s.io/app-name: one-second-left},
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: one-second-left, uid: a6647208b3b0}]}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-10T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: one-second-left-exec-1, namespace: launchers-own-wish, uid: '2ab35d2bbde0', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-892bdafd220a46ac1406f17d529cbe70, spark-role: executor, sparkoperator.k8s.io/app-name: one-second-left},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: one-second-left-driver, uid: '47cc01c4cffd'}]}, spec: {restartPolicy: Never, containers: [
        {name: executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed,
      containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-10T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: one-second-left-settings, namespace: launchers-own-wish, uid: '9614ef47e9c5', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-892bdafd220a46ac1406f17d529cbe70, sparkoperator.k8s.io/app-name: one-second-left}, ownerReferences: [{
          apiVersion: v1, kind: Pod, name: one-second-left-driver, uid: '47cc01c4cffd'}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: shorter, namespace: launchers-own-wish, uid: '88237f3e876c',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {},
      timeToLiveSeconds: 60}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: shorter-driver, namespace: launchers-own-wish, uid: '95359b89dbfe', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-369c2d72769616e3dae1ae2dc6910dd5, spark-role: driver, sparkoperator.k8s.io/app-name: shorter}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: shorter, uid: '88237f3e876c'}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: zero, namespace: launchers-own-wish, uid: '383454e4bde4',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {},
      timeToLiveSeconds: 0}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-13T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: zero-driver, namespace: launchers-own-wish, uid: b27447a1491c, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-8c9a268ae8086ea1d7401a7611e8918a, spark-role: driver, sparkoperator.k8s.io/app-name: zero}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: zero, uid: '383454e4bde4'}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: failed, namespace: launchers-own-wish, uid: '4e0cc7d344e0',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {},
      timeToLiveSeconds: 518400}, status: {applicationState: {state: FAILED}, driverInfo: {}, terminationTime: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: failed-driver, namespace: launchers-own-wish, uid: '7b4f71acd032', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-452f4b6e5b673a346fda49a0283aeb43, spark-role: driver, sparkoperator.k8s.io/app-name: failed}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: failed, uid: '4e0cc7d344e0'}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [
        {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: failed-exec-1, namespace: launchers-own-wish, uid: a88757d3a725, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-452f4b6e5b673a346fda49a0283aeb43, spark-role: executor, sparkoperator.k8s.io/app-name: failed}, ownerReferences: [
        {apiVersion: v1, kind: Pod, name: failed-driver, uid: '7b4f71acd032'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark,
          env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running,
      containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: scheduled, namespace: launchers-own-wish, uid: bfbb4e1f4ea7,
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: ScheduledSparkApplication, name: nightly,
          uid: '6019f02f1c3f'}]}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {
      applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: scheduled-driver, namespace: launchers-own-wish, uid: e26042670aa5, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-7cc20c8a62411c536f49255e4f0ad6fc, spark-role: driver, sparkoperator.k8s.io/app-name: scheduled}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: scheduled, uid: bfbb4e1f4ea7}]}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: scheduled-exec-1, namespace: launchers-own-wish, uid: '0ae27cf7e9d4', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-7cc20c8a62411c536f49255e4f0ad6fc, spark-role: executor, sparkoperator.k8s.io/app-name: scheduled}, ownerReferences: [
        {apiVersion: v1, kind: Pod, name: scheduled-driver, uid: e26042670aa5}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark,
          env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [
        {name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: scheduled-ed4790f916e545fa-driver-svc, namespace: launchers-own-wish, uid: '42d8170224d9', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-7cc20c8a62411c536f49255e4f0ad6fc, sparkoperator.k8s.io/app-name: scheduled}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: scheduled-driver, uid: e26042670aa5}]}, spec: {clusterIP: None, selector: {spark-app-selector: spark-7cc20c8a62411c536f49255e4f0ad6fc,
        spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: scheduled-with-ttl, namespace: launchers-own-wish, uid: '5985c716a127',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: ScheduledSparkApplication, name: nightly,
          uid: '6019f02f1c3f'}]}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}, timeToLiveSeconds: 60},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: scheduled-with-ttl-driver, namespace: launchers-own-wish, uid: '807d601f753e', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-b261908ac313e4ec99c79b3a1f456266, spark-role: driver, sparkoperator.k8s.io/app-name: scheduled-with-ttl},
      ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: scheduled-with-ttl, uid: '5985c716a127'}]}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-06T12:00:00Z'}}}]}}
- {apiVersion: batch/v1, kind: Job, metadata: {name: submitter, namespace: launchers-own-wish, uid: '321f0507044b', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: other-owner, namespace: launchers-own-wish, uid: '118016c8c1b8',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: batch/v1, kind: Job, name: submitter, uid: '321f0507044b'}]}, spec: {
      type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED},
      driverInfo: {}, terminationTime: '2026-01-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: other-owner-driver, namespace: launchers-own-wish, uid: '56691b542723', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d20106ad70335195bdcdf536e4eb599a, spark-role: driver, sparkoperator.k8s.io/app-name: other-owner}, ownerReferences: [
        {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: other-owner, uid: '118016c8c1b8'}]}, spec: {restartPolicy: Never,
      containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-06T12:00:00Z'}}}]}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: apache, namespace: launchers-own-wish, uid: '0bb45445ef36', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {applicationTolerations: {ttlAfterStopMillis: 2592000000}}, status: {currentState: {currentStateSummary: ResourceReleased, lastTransitionTime: '2026-01-13T12:00:00Z'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: apache-driver, namespace: launchers-own-wish, uid: '2003fe7e8c8a', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: apache-0, spark-role: driver, spark.operator/spark-app-name: apache}, ownerReferences: [{apiVersion: spark.apache.org/v1,
          kind: SparkApplication, name: apache, uid: '0bb45445ef36'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
