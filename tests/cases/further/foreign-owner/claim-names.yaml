story: With claims in `kinds`, only those that Spark named go, and only if they have the app label.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, persistentvolumeclaims, secrets]
expect:
  Pod/etl-driver: wait retention
  PersistentVolumeClaim/etl-dfca57c389548d0a-driver-pvc-0: delete driver-succeeded
  PersistentVolumeClaim/etl-dfca57c389548d0a-exec-7-pvc-12: delete driver-succeeded
  PersistentVolumeClaim/data-pvc: keep foreign-owner
  PersistentVolumeClaim/data-pvc-a: keep foreign-owner
  PersistentVolumeClaim/data-pvc-1a: keep foreign-owner
  PersistentVolumeClaim/data-pvc-1-copy: keep foreign-owner
  PersistentVolumeClaim/datapvc-1: keep foreign-owner
  Pod/busy-driver: keep driver-live
  PersistentVolumeClaim/busy-c7fb5cb765d02be4-exec-1-pvc-0: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: claim-names, uid: '5b56b283349e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f9df8a85c52d412f589eec01244e19d0, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: etl-dfca57c389548d0a-driver-pvc-0, namespace: claim-names, uid: b558d2e5fb7c,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-f9df8a85c52d412f589eec01244e19d0}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: etl-driver, uid: '5b56b283349e'}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: etl-dfca57c389548d0a-exec-7-pvc-12, namespace: claim-names, uid: f25d34c7e95f,
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-f9df8a85c52d412f589eec01244e19d0}}, spec: {accessModes: [
      ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: unlabelled-exec-1-pvc-0, namespace: claim-names, uid: '8f76d227b5c1', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: '5b56b283349e'}]}, spec: {accessModes: [ReadWriteOnce], resources: {
      requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data-pvc, namespace: claim-names, uid: '9aa2d1cc1379', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f9df8a85c52d412f589eec01244e19d0}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data-pvc-a, namespace: claim-names, uid: a647e9f5b269, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f9df8a85c52d412f589eec01244e19d0}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data-pvc-1a, namespace: claim-names, uid: '4f41868cf56a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f9df8a85c52d412f589eec01244e19d0}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data-pvc-1-copy, namespace: claim-names, uid: '0d3d3a7c9556', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f9df8a85c52d412f589eec01244e19d0}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: datapvc-1, namespace: claim-names, uid: ad13616508ec, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f9df8a85c52d412f589eec01244e19d0}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-driver, namespace: claim-names, uid: '4c1d7594a198', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-405e7a4b3fcb41943a723a8c876c58c4, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: busy-c7fb5cb765d02be4-exec-1-pvc-0, namespace: claim-names, uid: '83a479f0319b',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-405e7a4b3fcb41943a723a8c876c58c4}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: busy-driver, uid: '4c1d7594a198'}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: claim-names, uid: e58a614e94f4, creationTimestamp: '2026-01-05T12:00:00Z'}}
