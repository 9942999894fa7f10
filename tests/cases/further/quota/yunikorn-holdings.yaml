story: A pod holds YuniKorn quota while it is unfinished and bound to a node by YuniKorn. A terminating one still does.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: wait retention
  Pod/etl-exec-1: delete driver-failed
  Pod/etl-exec-2: delete driver-failed
  Pod/etl-exec-3: delete driver-failed
  Pod/etl-exec-4: delete driver-failed
  Pod/etl-exec-5: wait terminating
  Pod/etl-exec-6: delete driver-failed
  Pod/etl-exec-7: delete driver-failed
  Pod/etl-exec-8: suspect stuck-terminating
queues:
- {scheduler: yunikorn, queue: root.label, leaked: {cpu: 4, memory: 2147483648}}
- {scheduler: yunikorn, queue: root.annotation, leaked: {cpu: 2, memory: 1073741824}}
- {scheduler: yunikorn, queue: root.old, leaked: {cpu: 2, memory: 1073741824}}
- {scheduler: yunikorn, queue: root.stopping, leaked: {cpu: 2, memory: 1073741824}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: yunikorn-holdings, uid: '16ed119ff412', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b31ded126f96b995db0a14de26620100, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-1, namespace: yunikorn-holdings, uid: a9d57470c6f7, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b31ded126f96b995db0a14de26620100, spark-role: executor, yunikorn.apache.org/queue: root.label}, ownerReferences: [
      {apiVersion: v1, kind: Pod, name: etl-driver, uid: '16ed119ff412'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark, resources: {requests: {cpu: '2', memory: 1Gi}}, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-bbaca247b7eff561-driver-svc.yunikorn-holdings.svc:7078'}]}],
    schedulerName: yunikorn, nodeName: node-1}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-2, namespace: yunikorn-holdings, uid: '2824c26b55ac', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b31ded126f96b995db0a14de26620100, spark-role: executor}, annotations: {yunikorn.apache.org/queue: root.annotation},
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: '16ed119ff412'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark, resources: {requests: {cpu: '2', memory: 1Gi}}, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-bbaca247b7eff561-driver-svc.yunikorn-holdings.svc:7078'}]}],
    schedulerName: yunikorn, nodeName: node-1}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-3, namespace: yunikorn-holdings, uid: '4e77eb0ecfbc', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b31ded126f96b995db0a14de26620100, spark-role: executor, queue: root.old}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: etl-driver, uid: '16ed119ff412'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        resources: {requests: {cpu: '2', memory: 1Gi}}, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-bbaca247b7eff561-driver-svc.yunikorn-holdings.svc:7078'}]}],
    schedulerName: yunikorn, nodeName: node-1}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-4, namespace: yunikorn-holdings, uid: '685b2057ec3e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b31ded126f96b995db0a14de26620100, spark-role: executor, yunikorn.apache.org/queue: root.label}, ownerReferences: [
      {apiVersion: v1, kind: Pod, name: etl-driver, uid: '16ed119ff412'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark, resources: {requests: {cpu: '2', memory: 1Gi}}, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-bbaca247b7eff561-driver-svc.yunikorn-holdings.svc:7078'}]}],
    schedulerName: yunikorn, nodeName: node-1}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-5, namespace: yunikorn-holdings, uid: bf8bc3e0a039, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b31ded126f96b995db0a14de26620100, spark-role: executor, yunikorn.apache.org/queue: root.stopping},
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: '16ed119ff412'}], deletionTimestamp: '2026-01-15T11:59:00Z', finalizers: [
      example.com/hold]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, resources: {requests: {
            cpu: '2', memory: 1Gi}}, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-bbaca247b7eff561-driver-svc.yunikorn-holdings.svc:7078'}]}],
    schedulerName: yunikorn, nodeName: node-1}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-6, namespace: yunikorn-holdings, uid: '4186f7a1ee27', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b31ded126f96b995db0a14de26620100, spark-role: executor, yunikorn.apache.org/queue: root.nothing}, ownerReferences: [
      {apiVersion: v1, kind: Pod, name: etl-driver, uid: '16ed119ff412'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark, resources: {requests: {cpu: '2', memory: 1Gi}}, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-bbaca247b7eff561-driver-svc.yunikorn-holdings.svc:7078'}]}],
    schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-7, namespace: yunikorn-holdings, uid: f3e0ab6684c3, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b31ded126f96b995db0a14de26620100, spark-role: executor, yunikorn.apache.org/queue: root.nothing}, ownerReferences: [
      {apiVersion: v1, kind: Pod, name: etl-driver, uid: '16ed119ff412'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark, resources: {requests: {cpu: '2', memory: 1Gi}}, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-bbaca247b7eff561-driver-svc.yunikorn-holdings.svc:7078'}]}],
    nodeName: node-1}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-8, namespace: yunikorn-holdings, uid: '6e17b5f6154d', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b31ded126f96b995db0a14de26620100, spark-role: executor, yunikorn.apache.org/queue: root.nothing}, ownerReferences: [
      {apiVersion: v1, kind: Pod, name: etl-driver, uid: '16ed119ff412'}], deletionTimestamp: '2026-01-15T11:00:00Z', finalizers: [example.com/hold]},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, resources: {requests: {cpu: '2', memory: 1Gi}},
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-bbaca247b7eff561-driver-svc.yunikorn-holdings.svc:7078'}]}],
    schedulerName: yunikorn, nodeName: node-1}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {
            exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: yunikorn-holdings, uid: '20263828927c', creationTimestamp: '2026-01-05T12:00:00Z'}}
