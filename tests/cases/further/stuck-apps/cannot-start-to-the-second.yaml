story: The clock starts at the latest of the driver's creation, its start, its scheduling and its containers' ends.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/created-driver: suspect driver-cannot-start
  Pod/started-driver: suspect driver-cannot-start
  Pod/scheduled-driver: suspect driver-cannot-start
  Pod/init-ended-driver: suspect driver-cannot-start
  Pod/init-crashed-driver: suspect driver-cannot-start
  Pod/created-just-driver: keep driver-live
  Pod/started-just-driver: keep driver-live
  Pod/scheduled-just-driver: keep driver-live
  Pod/init-ended-just-driver: keep driver-live
  Pod/init-crashed-just-driver: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: cannot-start-to-the-second, uid: f9e3ef6c8091, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: created-driver, namespace: cannot-start-to-the-second, uid: '30ca0347064e', creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: spark-9018a77dd333b528a4e77ee987612da3, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: started-driver, namespace: cannot-start-to-the-second, uid: '3c00733ee844', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-c53a0892ab6326ae0d340584c8ca6bfa, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}], conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-14T12:00:00Z'}],
      startTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: scheduled-driver, namespace: cannot-start-to-the-second, uid: '6344859c673b', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f7a5608bd0cb93ba7ca0b144ed5cbb02, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}], conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-15T11:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: init-ended-driver, namespace: cannot-start-to-the-second, uid: '55e254202d32', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-9a8669bc8efeffe85e1c565ae6e9a67c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, initContainers: [{name: fetch, image: fetch}]},
    status: {phase: Pending, containerStatuses: [{name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}], startTime: '2026-01-14T12:00:00Z',
      initContainerStatuses: [{name: fetch, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: init-crashed-driver, namespace: cannot-start-to-the-second, uid: '5e0bb1d1048e', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-fa54ee74ceae636bb1b326ed2b09baba, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, initContainers: [{name: fetch, image: fetch}]},
    status: {phase: Pending, containerStatuses: [{name: spark-kubernetes-driver, state: {waiting: {reason: PodInitializing}}}], startTime: '2026-01-14T12:00:00Z',
      initContainerStatuses: [{name: fetch, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: created-just-driver, namespace: cannot-start-to-the-second, uid: '2cbff7da5a82', creationTimestamp: '2026-01-15T11:00:01Z',
      labels: {spark-app-selector: spark-d72075eaa456c6042927d9a5a648be91, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: started-just-driver, namespace: cannot-start-to-the-second, uid: '9241e50f982f', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-367d23a68c6c76bd68e3064e70a080ae, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}], conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-14T12:00:00Z'}],
      startTime: '2026-01-15T11:00:01Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: scheduled-just-driver, namespace: cannot-start-to-the-second, uid: '6e1ab8c7f683', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-e8ee7710ffeadad74d9201b5b87e9263, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}], conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-01-15T11:00:01Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: init-ended-just-driver, namespace: cannot-start-to-the-second, uid: '778111d49ae3', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-e7d9b31dc5266b2f4a85043662bc9671, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, initContainers: [{name: fetch, image: fetch}]},
    status: {phase: Pending, containerStatuses: [{name: spark-kubernetes-driver, state: {waiting: {reason: ImagePullBackOff}}}], startTime: '2026-01-14T12:00:00Z',
      initContainerStatuses: [{name: fetch, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:01Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: init-crashed-just-driver, namespace: cannot-start-to-the-second, uid: '4dfd246e28fe', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-ff0298a9278249fb5ce3cbcaa644ea7d, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, initContainers: [{name: fetch, image: fetch}]},
    status: {phase: Pending, containerStatuses: [{name: spark-kubernetes-driver, state: {waiting: {reason: PodInitializing}}}], startTime: '2026-01-14T12:00:00Z',
      initContainerStatuses: [{name: fetch, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:01Z'}}}]}}
