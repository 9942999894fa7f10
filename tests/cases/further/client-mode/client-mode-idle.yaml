story: An executor's ConfigMap or claim is the trace of a driver that may be idle. No other kind or role is.
now: '2026-01-15T12:00:00Z'
expect:
  PersistentVolumeClaim/by-claim-ec13400ee00910eb-exec-1-pvc-0: suspect driver-unseen
  ConfigMap/by-claim-settings: suspect driver-unseen
  Workload/by-claim: suspect driver-unseen
  ConfigMap/by-claim-young: keep external-driver
  Pod/by-claim-exec-1: delete driver-gone
  PodGroup/spark-2499504a6e57599d6ace27c6e34507d8-podgroup: suspect driver-unseen
  ConfigMap/spark-exec-586caecd48e6c4ec-conf-map: keep external-driver
  ConfigMap/driver-role-settings: delete driver-gone
  Service/executors: delete driver-gone
  ConfigMap/service-settings: delete driver-gone
queues:
- {scheduler: volcano, queue: analytics, leaked: {}, suspected: {cpu: 1}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: by-claim-ec13400ee00910eb-exec-1-pvc-0, namespace: client-mode-idle, uid: '28e5cf8b5ee9',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-2499504a6e57599d6ace27c6e34507d8, spark-role: executor}},
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: by-claim-settings, namespace: client-mode-idle, uid: c9947f07749c, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-2499504a6e57599d6ace27c6e34507d8}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: by-claim, namespace: client-mode-idle, uid: adb7f4a77460, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-2499504a6e57599d6ace27c6e34507d8}}, spec: {podSets: [{name: main, count: 1, template: {}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: by-claim-young, namespace: client-mode-idle, uid: '6e63c9765746', creationTimestamp: '2026-01-15T11:59:00Z',
    labels: {spark-app-selector: spark-2499504a6e57599d6ace27c6e34507d8}}}
- {apiVersion: v1, kind: Pod, metadata: {name: by-claim-exec-1, namespace: client-mode-idle, uid: '189261ec1c48', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-2499504a6e57599d6ace27c6e34507d8, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-2499504a6e57599d6ace27c6e34507d8-podgroup, namespace: client-mode-idle,
    uid: '8b117841f973', creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Inqueue}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-586caecd48e6c4ec-conf-map, namespace: client-mode-idle, uid: '29cbeb4cb9dd',
    creationTimestamp: '2026-01-15T11:59:00Z', labels: {spark-app-selector: spark-7ce8709243a877356436874f0f8efa48, spark-role: executor}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: driver-role-settings, namespace: client-mode-idle, uid: '65c676602252', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c7537a6343933a41beb8bdab84862150, spark-role: driver}}}
- {apiVersion: v1, kind: Service, metadata: {name: executors, namespace: client-mode-idle, uid: '49698f6244e7', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3c3249dbd71ac33101913562055e8d56, spark-role: executor}}, spec: {clusterIP: None}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: service-settings, namespace: client-mode-idle, uid: '63084ae0f644', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3c3249dbd71ac33101913562055e8d56}}}
