story: With consent a driver that has never run is deleted, even under an active launcher. A foreign owner, a pin and what
  it owns still forbid that.
now: '2026-01-15T12:00:00Z'
config:
  deleteSuspects: {driver-cannot-start: 6h}
  overrides:
  - match: {labels: careful}
    deleteSuspects: {}
expect:
  Pod/due-driver: delete driver-cannot-start
  ConfigMap/spark-drv-267d835e3c4c4c64-conf-map: keep driver-live
  Pod/not-due-driver: suspect driver-cannot-start
  SparkApplication/kubeflow: keep launcher-active
  Pod/kubeflow-driver: delete driver-cannot-start
  SparkApplication/apache: keep launcher-active
  Pod/apache-driver: delete driver-cannot-start
  Pod/claim-missing-driver: delete driver-cannot-start
  Pod/of-a-job-driver: suspect driver-cannot-start
  Pod/pinned-driver: keep pinned
  Pod/careful-driver: suspect driver-cannot-start
  Pod/owns-a-claim-driver: suspect driver-cannot-start
  Pod/owns-a-pin-driver: suspect driver-cannot-start
  ConfigMap/owns-a-pin-settings: keep pinned
  Pod/owns-something-used-driver: suspect driver-cannot-start
  ConfigMap/owns-something-used-settings: keep driver-live
  Pod/starved-driver: suspect starved
  Pod/starved-exec-1: keep driver-live
cascades:
  Pod/due-driver: [ConfigMap/spark-drv-267d835e3c4c4c64-conf-map]
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: cannot-start-with-consent, uid: '2721b7fc6d7f', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: due-driver, namespace: cannot-start-with-consent, uid: '1ac799c826af', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3f9de64de21d7741db2e558f80c9804a, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver,
          configMap: {name: spark-drv-267d835e3c4c4c64-conf-map}}]}, status: {phase: Pending, containerStatuses: [{name: spark-kubernetes-driver,
          state: {waiting: {reason: ImagePullBackOff}}}], startTime: '2026-01-15T06:00:00Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-267d835e3c4c4c64-conf-map, namespace: cannot-start-with-consent, uid: cc9251822302,
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: due-driver, uid: '1ac799c826af'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: not-due-driver, namespace: cannot-start-with-consent, uid: '0f8f60f634c5', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a646007001234a14c625e26b832d87e7, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}], startTime: '2026-01-15T06:00:01Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: kubeflow, namespace: cannot-start-with-consent, uid: '0468364676d6',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: SUBMITTED}, driverInfo: {}}}
- {apiVersion: v1, kind: Pod, metadata: {name: kubeflow-driver, namespace: cannot-start-with-consent, uid: '5a4357e1c613', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d7bba53131d6a6ee62178a00b15837e3, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: kubeflow, uid: '0468364676d6'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}]}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: apache, namespace: cannot-start-with-consent, uid: '697349a175cc',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {}, status: {currentState: {currentStateSummary: DriverRequested, lastTransitionTime: '2026-01-14T12:00:00Z'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: apache-driver, namespace: cannot-start-with-consent, uid: bdbfe038d733, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: apache-0, spark-role: driver}, ownerReferences: [{apiVersion: spark.apache.org/v1, kind: SparkApplication, name: apache,
          uid: '697349a175cc'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
              value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: spark-kubernetes-driver, state: {waiting: {
              reason: ImagePullBackOff}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: claim-missing-driver, namespace: cannot-start-with-consent, uid: c28cc9a4c387, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-9f5ea91185fcead3229b0f7fa9575ae5, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: missing}}]},
    status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: batch/v1, kind: Job, metadata: {name: submitter, namespace: cannot-start-with-consent, uid: '0b6516a10fb2', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: of-a-job-driver, namespace: cannot-start-with-consent, uid: c977498d634a, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-96609a412fb52a1f259c3f9cfbf30aea, spark-role: driver}, ownerReferences: [{apiVersion: batch/v1, kind: Job,
          name: submitter, uid: '0b6516a10fb2'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [
            {name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: spark-kubernetes-driver,
          state: {waiting: {reason: ImagePullBackOff}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-driver, namespace: cannot-start-with-consent, uid: '2cec65d9eb84', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f3250ab54127e9c43299505034683234, spark-role: driver}, annotations: {spark-sweeper/keep: 'true'}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}],
      nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: careful-driver, namespace: cannot-start-with-consent, uid: '955578619661', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-0a655797cb127d1c3553942d8574c995, spark-role: driver, careful: 'true'}}, spec: {restartPolicy: Never, containers: [
        {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {
      phase: Pending, containerStatuses: [{name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: owns-a-claim-driver, namespace: cannot-start-with-consent, uid: '9624f582bb83', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-649b8b9d14c14851ccc922299f91c2bb, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: checkpoints, namespace: cannot-start-with-consent, uid: abb26d9d2879, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: v1, kind: Pod, name: owns-a-claim-driver, uid: '9624f582bb83'}]}, spec: {accessModes: [ReadWriteOnce], resources: {
        requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: owns-a-pin-driver, namespace: cannot-start-with-consent, uid: '440c1455fd85', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a50b5f30b3d037beafed105b220c5905, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: owns-a-pin-settings, namespace: cannot-start-with-consent, uid: '8da4375dea25', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-a50b5f30b3d037beafed105b220c5905}, annotations: {spark-sweeper/keep: 'true'}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: owns-a-pin-driver, uid: '440c1455fd85'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: owns-something-used-driver, namespace: cannot-start-with-consent, uid: '37fc7ba680f8', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-27af0607296d53c6ad8c5b3eef5bcb67, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: owns-something-used-settings, namespace: cannot-start-with-consent, uid: '24ae199081e0', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-27af0607296d53c6ad8c5b3eef5bcb67}, ownerReferences: [{apiVersion: v1, kind: Pod, name: owns-something-used-driver,
          uid: '37fc7ba680f8'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: reader, namespace: cannot-start-with-consent, uid: '8b5ec404254b', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {restartPolicy: Never, containers: [{name: main, image: spark}], nodeName: node-1, volumes: [{name: conf, configMap: {name: owns-something-used-settings}}]},
    status: {phase: Running, containerStatuses: [{name: main, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: starved-driver, namespace: cannot-start-with-consent, uid: '8cdf1655faac', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-357791638cc5645ec9579ec2246a81eb, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: starved-exec-1, namespace: cannot-start-with-consent, uid: '52a1b3ab9136', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-357791638cc5645ec9579ec2246a81eb, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: starved-driver, uid: '8cdf1655faac'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False',
          reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
