story: What an executor or placeholder owns follows that pod's driver, not that pod.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, persistentvolumeclaims, secrets]
expect:
  Pod/busy-driver: keep driver-live
  Pod/busy-exec-1: keep driver-live
  PersistentVolumeClaim/busy-012565bcb86e9d6a-exec-1-pvc-0: keep driver-live
  Workload/busy-executor: keep driver-live
  Pod/dead-driver: wait retention
  Pod/dead-exec-1: delete driver-failed
  PersistentVolumeClaim/dead-748dc51dc9f101e1-exec-1-pvc-0: delete driver-failed
  Workload/dead-executor: delete driver-failed
  Pod/tg-dead: delete driver-failed
  ConfigMap/dead-settings: delete driver-failed
  Pod/notebook-exec-1: keep driver-live
  PodGroup/notebook-executor: keep driver-live
cascades:
  Pod/dead-exec-1: [PersistentVolumeClaim/dead-748dc51dc9f101e1-exec-1-pvc-0, Workload/dead-executor]
  Pod/tg-dead: [ConfigMap/dead-settings]
queues:
- {scheduler: kueue, queue: batch, leaked: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: busy-driver, namespace: owned-through-an-executor, uid: b7624ef4fbe0, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6996a8229ef062c450b22fb9da0993ef, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-exec-1, namespace: owned-through-an-executor, uid: eaad8144c96f, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6996a8229ef062c450b22fb9da0993ef, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: busy-driver, uid: b7624ef4fbe0}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@busy-012565bcb86e9d6a-driver-svc.owned-through-an-executor.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: busy-012565bcb86e9d6a-exec-1-pvc-0, namespace: owned-through-an-executor, uid: '34d0ee861024',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-6996a8229ef062c450b22fb9da0993ef}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: busy-exec-1, uid: eaad8144c96f}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: busy-executor, namespace: owned-through-an-executor, uid: c9c7919f6864,
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: busy-exec-1, uid: eaad8144c96f}]}, spec: {
    podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '',
        lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {
            cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: dead-driver, namespace: owned-through-an-executor, uid: '21a7dd11c79b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9f77cf9454ff790b437ffecabd60a846, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: dead-exec-1, namespace: owned-through-an-executor, uid: '313873245a0c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9f77cf9454ff790b437ffecabd60a846, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: dead-driver, uid: '21a7dd11c79b'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@dead-748dc51dc9f101e1-driver-svc.owned-through-an-executor.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: dead-748dc51dc9f101e1-exec-1-pvc-0, namespace: owned-through-an-executor, uid: '26ae7134d44f',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-9f77cf9454ff790b437ffecabd60a846}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: dead-exec-1, uid: '313873245a0c'}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: dead-executor, namespace: owned-through-an-executor, uid: '22cffbbf3e0a',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: dead-exec-1, uid: '313873245a0c'}]}, spec: {
    podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '',
        lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {
            cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-dead, namespace: owned-through-an-executor, uid: '594a7113da59', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: spark-9f77cf9454ff790b437ffecabd60a846}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'},
    ownerReferences: [{apiVersion: v1, kind: Pod, name: dead-driver, uid: '21a7dd11c79b'}]}, spec: {restartPolicy: Never, containers: [{name: main,
        image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: dead-settings, namespace: owned-through-an-executor, uid: c9327db27b22, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-9f77cf9454ff790b437ffecabd60a846}, ownerReferences: [{apiVersion: v1, kind: Pod, name: tg-dead, uid: '594a7113da59'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: jupyter, namespace: owned-through-an-executor, uid: '0fde45847d39', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: notebook-exec-1, namespace: owned-through-an-executor, uid: '8bbda1070d8a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-69c616e3eeb15ef17db29d8d67301c0b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: jupyter, uid: '0fde45847d39'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [
          {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: notebook-executor, namespace: owned-through-an-executor, uid: '499b3b4ba8d7',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: notebook-exec-1, uid: '8bbda1070d8a'}]},
  spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {phase: Running}}
