story: A Pending driver cannot start if nothing of it runs on its node, or if it names a claim that does not exist. That holds
  whoever owns it, unless it is pinned.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/image-driver: suspect driver-cannot-start
  Pod/mount-driver: suspect driver-cannot-start
  Pod/init-runs-driver: keep driver-live
  Pod/init-waits-driver: suspect driver-cannot-start
  Pod/sidecar-runs-driver: keep driver-live
  Pod/has-run-driver: keep driver-live
  Pod/in-a-queue-driver: keep driver-live
  Pod/claim-missing-driver: suspect driver-cannot-start
  Pod/claim-there-driver: keep driver-live
  Pod/ephemeral-driver: keep driver-live
  Pod/running-driver: keep driver-live
  Pod/of-a-job-driver: suspect driver-cannot-start
  Pod/pinned-driver: keep pinned
  SparkApplication/launcher-pinned: keep pinned
  Pod/launcher-pinned-driver: keep pinned
  Pod/abandoned-driver: suspect submission-abandoned
  Pod/holds-quota-driver: suspect driver-cannot-start
  Workload/holds-quota: keep driver-live
queues:
- {scheduler: kueue, queue: batch, leaked: {}, suspected: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: cannot-start-or-on-its-way, uid: '9c9b9010df4c', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: there, namespace: cannot-start-or-on-its-way, uid: '7801d600e1aa', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: image-driver, namespace: cannot-start-or-on-its-way, uid: '7df3c9b1a395', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-66c5182a21aa17bf0f285e31407d8ae2, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: mount-driver, namespace: cannot-start-or-on-its-way, uid: '4af06b530eb2', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3e0cabac98a268055838d3469782645a, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ContainerCreating}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: init-runs-driver, namespace: cannot-start-or-on-its-way, uid: '0024eb3f912a', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-184c738f23d2faaec1421b7a2739ecaf, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, initContainers: [{name: fetch, image: fetch}]},
    status: {phase: Pending, containerStatuses: [{name: spark-kubernetes-driver, state: {waiting: {reason: PodInitializing}}}], initContainerStatuses: [
        {name: fetch, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: init-waits-driver, namespace: cannot-start-or-on-its-way, uid: '15448dff3d5d', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-bc7803c3c189d686d1f40e7de0bf2bab, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, initContainers: [{name: fetch, image: fetch}]},
    status: {phase: Pending, containerStatuses: [{name: spark-kubernetes-driver, state: {waiting: {reason: PodInitializing}}}], initContainerStatuses: [
        {name: fetch, state: {waiting: {reason: ImagePullBackOff}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: sidecar-runs-driver, namespace: cannot-start-or-on-its-way, uid: '38af5872494e', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-1ddaed265bef521634ced5b7ffa20e3f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}, {name: proxy, image: proxy}], nodeName: node-1}, status: {
      phase: Pending, containerStatuses: [{name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}, {name: proxy, state: {
            running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: has-run-driver, namespace: cannot-start-or-on-its-way, uid: '41067a0ea8bf', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-2af0229748c8cb332d70504ad346839f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}},
          restartCount: 1}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: in-a-queue-driver, namespace: cannot-start-or-on-its-way, uid: '4f1087464fba', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-ffa6069b80b238d6316646c3e8b9d3ac, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Pending, conditions: [{type: PodScheduled,
          status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: claim-missing-driver, namespace: cannot-start-or-on-its-way, uid: cefe9227e1cc, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-8793c46455c1b797c8882319be9ce01a, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: missing}}]},
    status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: claim-there-driver, namespace: cannot-start-or-on-its-way, uid: '592916e573ca', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-42f24ffca350ba7729b310bb0a82c81a, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: data, persistentVolumeClaim: {claimName: there}}]},
    status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ephemeral-driver, namespace: cannot-start-or-on-its-way, uid: '52069303277c', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-0d915ba91af65311f52da0ba3766e375, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: tmp, ephemeral: {volumeClaimTemplate: {spec: {
                accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]}, status: {phase: Pending, conditions: [{type: PodScheduled,
          status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-14T12:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: running-driver, namespace: cannot-start-or-on-its-way, uid: f182ff1894ad, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-5ec4f918aca959ef64f5ba21638df8c6, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: data, persistentVolumeClaim: {
            claimName: missing}}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: batch/v1, kind: Job, metadata: {name: submitter, namespace: cannot-start-or-on-its-way, uid: '03504fb7b00b', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: of-a-job-driver, namespace: cannot-start-or-on-its-way, uid: '26ee0a9f4738', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-0f6510e0d22badffd9b28a7a56d54781, spark-role: driver}, ownerReferences: [{apiVersion: batch/v1, kind: Job,
          name: submitter, uid: '03504fb7b00b'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [
            {name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: spark-kubernetes-driver,
          state: {waiting: {reason: ImagePullBackOff}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-driver, namespace: cannot-start-or-on-its-way, uid: '0254de82cac6', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-bce1f3f78694c19107aad5fc357df343, spark-role: driver}, annotations: {spark-sweeper/keep: 'true'}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}],
      nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: launcher-pinned, namespace: cannot-start-or-on-its-way, uid: '823c99789603',
      creationTimestamp: '2026-01-05T12:00:00Z', annotations: {spark-sweeper/keep: 'true'}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: SUBMITTED}, driverInfo: {}}}
- {apiVersion: v1, kind: Pod, metadata: {name: launcher-pinned-driver, namespace: cannot-start-or-on-its-way, uid: a57c373ccbf3, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-e2e3bdeb49cad7672cc5efd2d8e25e04, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: launcher-pinned, uid: '823c99789603'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: abandoned-driver, namespace: cannot-start-or-on-its-way, uid: '74807b1294b2', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-8fa4d1146758c4dbf44ed22d36b3a51d, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver,
          configMap: {name: spark-drv-35b6f3f230b16dbc-conf-map}}]}, status: {phase: Pending, containerStatuses: [{name: spark-kubernetes-driver,
          state: {waiting: {reason: ContainerCreating}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: holds-quota-driver, namespace: cannot-start-or-on-its-way, uid: '710af4b66981', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-40e3a09960b9fb14c18c2be833cd639a, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: holds-quota, namespace: cannot-start-or-on-its-way, uid: '62039d04d670',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-40e3a09960b9fb14c18c2be833cd639a}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: holds-quota-driver, uid: '710af4b66981'}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [
        {type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch,
        podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
