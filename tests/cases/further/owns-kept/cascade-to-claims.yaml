story: Scratch claims go with their driver, whatever `kinds` says. A claim that a user named keeps every pod above it, label
  or not.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/scratch-driver: delete driver-succeeded
  Pod/scratch-exec-1: delete driver-succeeded
  PersistentVolumeClaim/scratch-7d9a65de02ba7186-exec-1-pvc-0: wait goes-with-owner
  Service/scratch-7d9a65de02ba7186-driver-svc: delete driver-succeeded
  Pod/named-driver: keep owns-kept
  Pod/named-exec-1: keep owns-kept
  Pod/bare-driver: delete driver-succeeded
cascades:
  Pod/scratch-exec-1: [PersistentVolumeClaim/scratch-7d9a65de02ba7186-exec-1-pvc-0]
  Pod/scratch-driver: [Pod/scratch-exec-1, PersistentVolumeClaim/scratch-7d9a65de02ba7186-exec-1-pvc-0, Service/scratch-7d9a65de02ba7186-driver-svc, ConfigMap/job-result]
  Pod/bare-driver: []
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: scratch-driver, namespace: cascade-to-claims, uid: a809bde5a07a, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c540491d890c5112fea73e3d0293a0bb, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: scratch-exec-1, namespace: cascade-to-claims, uid: '974409a55cf9', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c540491d890c5112fea73e3d0293a0bb, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: scratch-driver, uid: a809bde5a07a}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@scratch-7d9a65de02ba7186-driver-svc.cascade-to-claims.svc:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: scratch-7d9a65de02ba7186-exec-1-pvc-0, namespace: cascade-to-claims, uid: bc20ffcad6d2,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-c540491d890c5112fea73e3d0293a0bb}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: scratch-exec-1, uid: '974409a55cf9'}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Service, metadata: {name: scratch-7d9a65de02ba7186-driver-svc, namespace: cascade-to-claims, uid: '58c3e9ca5715', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c540491d890c5112fea73e3d0293a0bb}, ownerReferences: [{apiVersion: v1, kind: Pod, name: scratch-driver,
        uid: a809bde5a07a}]}, spec: {clusterIP: None, selector: {spark-app-selector: spark-c540491d890c5112fea73e3d0293a0bb, spark-role: driver}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: job-result, namespace: cascade-to-claims, uid: '05051a7f3de4', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: scratch-driver, uid: a809bde5a07a}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: named-driver, namespace: cascade-to-claims, uid: '83c44f2ee034', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-05cdd05b1cb1d4a1aaa2b091649e9c88, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: named-exec-1, namespace: cascade-to-claims, uid: c95232fef3e2, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-05cdd05b1cb1d4a1aaa2b091649e9c88, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: named-driver, uid: '83c44f2ee034'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@named-3e23b09e7643ee7e-driver-svc.cascade-to-claims.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: checkpoints, namespace: cascade-to-claims, uid: '8b8af8d17063', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: named-exec-1, uid: c95232fef3e2}]}, spec: {accessModes: [ReadWriteOnce], resources: {
      requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: bare-driver, namespace: cascade-to-claims, uid: '5a0d27e79863', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0eb31f2a0cf95c7a97e675fe2ba519dd, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
