story: What `kinds` leaves out still goes when a delete takes it along, and its quota is leaked. With an owner that stays,
  it stays.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [pods]
expect:
  Pod/due-driver: delete driver-failed
  Pod/due-exec-1: delete driver-failed
  PersistentVolumeClaim/due-91d7fc624d5eb1ed-driver-pvc-0: wait goes-with-owner
  Service/due-91d7fc624d5eb1ed-driver-svc: wait goes-with-owner
  PodGroup/due-pg: wait goes-with-owner
  Workload/due: wait goes-with-owner
  ConfigMap/due-settings: keep kind-disabled
  Pod/retained-driver: wait retention
  PersistentVolumeClaim/retained-ff4f0434727800f8-driver-pvc-0: keep kind-disabled
  PodGroup/retained-pg: keep kind-disabled
  Pod/by-executor-driver: wait retention
  Pod/by-executor-exec-1: delete driver-failed
  PersistentVolumeClaim/by-executor-3e224b15ed245eb5-driver-pvc-0: wait goes-with-owner
  Pod/two-owners-driver: delete driver-failed
  Pod/second-owner-driver: wait retention
  ConfigMap/two-owners-settings: keep kind-disabled
  Pod/both-go-driver: delete driver-failed
  Pod/both-go-too-driver: delete driver-failed
  ConfigMap/both-go-settings: wait goes-with-owner
cascades:
  Pod/due-driver: [Pod/due-exec-1, PersistentVolumeClaim/due-91d7fc624d5eb1ed-driver-pvc-0, Service/due-91d7fc624d5eb1ed-driver-svc, PodGroup/due-pg, Workload/due]
  Pod/by-executor-exec-1: [PersistentVolumeClaim/by-executor-3e224b15ed245eb5-driver-pvc-0]
queues:
- {scheduler: volcano, queue: analytics, leaked: {cpu: 2}}
- {scheduler: kueue, queue: batch, leaked: {cpu: 4}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: goes-with-its-owner, uid: cc042606cf03, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: due-driver, namespace: goes-with-its-owner, uid: eecd6bb13afd, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f969b237a586607f8e6cbecb9517cff7, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: due-exec-1, namespace: goes-with-its-owner, uid: '3e0d6ffda191', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f969b237a586607f8e6cbecb9517cff7, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: due-driver, uid: eecd6bb13afd}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Failed, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: due-91d7fc624d5eb1ed-driver-pvc-0, namespace: goes-with-its-owner, uid: '1886e2b5e7b7',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-f969b237a586607f8e6cbecb9517cff7}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: due-exec-1, uid: '3e0d6ffda191'}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Service, metadata: {name: due-91d7fc624d5eb1ed-driver-svc, namespace: goes-with-its-owner, uid: ee65ab8b75a6, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f969b237a586607f8e6cbecb9517cff7}, ownerReferences: [{apiVersion: v1, kind: Pod, name: due-driver, uid: eecd6bb13afd}]},
    spec: {clusterIP: None, selector: {spark-app-selector: spark-f969b237a586607f8e6cbecb9517cff7, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: due-pg, namespace: goes-with-its-owner, uid: '26503d96124b', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f969b237a586607f8e6cbecb9517cff7}, ownerReferences: [{apiVersion: v1, kind: Pod, name: due-driver, uid: eecd6bb13afd}]},
    spec: {minMember: 1, queue: analytics, minResources: {cpu: '2'}}, status: {phase: Inqueue}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: due, namespace: goes-with-its-owner, uid: bcc3c9b2977e, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f969b237a586607f8e6cbecb9517cff7}, ownerReferences: [{apiVersion: v1, kind: Pod, name: due-driver, uid: eecd6bb13afd}]},
    spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved,
          message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1,
            resourceUsage: {cpu: '4'}}]}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: due-settings, namespace: goes-with-its-owner, uid: f4c7c3279686, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f969b237a586607f8e6cbecb9517cff7}}}
- {apiVersion: v1, kind: Pod, metadata: {name: retained-driver, namespace: goes-with-its-owner, uid: f1153a12767e, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-52dbccf8ed1905b460486ace9de1cdb4, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: retained-ff4f0434727800f8-driver-pvc-0, namespace: goes-with-its-owner, uid: d0c59011d07f,
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-52dbccf8ed1905b460486ace9de1cdb4}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: retained-driver, uid: f1153a12767e}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: retained-pg, namespace: goes-with-its-owner, uid: cb5bbf53f24a, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-52dbccf8ed1905b460486ace9de1cdb4}, ownerReferences: [{apiVersion: v1, kind: Pod, name: retained-driver,
          uid: f1153a12767e}]}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '8'}}, status: {phase: Inqueue}}
- {apiVersion: v1, kind: Pod, metadata: {name: by-executor-driver, namespace: goes-with-its-owner, uid: '6270a05072de', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f7d104546bfbfa588e4e14eaa1606934, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: by-executor-exec-1, namespace: goes-with-its-owner, uid: a8718e0cc217, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f7d104546bfbfa588e4e14eaa1606934, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: by-executor-driver, uid: '6270a05072de'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: by-executor-3e224b15ed245eb5-driver-pvc-0, namespace: goes-with-its-owner, uid: '4ff031516830',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-f7d104546bfbfa588e4e14eaa1606934}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: by-executor-exec-1, uid: a8718e0cc217}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: two-owners-driver, namespace: goes-with-its-owner, uid: '3b227a6d77c6', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-1fdccdd825af2b7494fc557e4257ddec, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: second-owner-driver, namespace: goes-with-its-owner, uid: a9def42f3965, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-df90c6e4b7e73115950cd93594229694, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: two-owners-settings, namespace: goes-with-its-owner, uid: e8e740ba87bd, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-1fdccdd825af2b7494fc557e4257ddec}, ownerReferences: [{apiVersion: v1, kind: Pod, name: two-owners-driver,
          uid: '3b227a6d77c6'}, {apiVersion: v1, kind: Pod, name: second-owner-driver, uid: a9def42f3965}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: both-go-driver, namespace: goes-with-its-owner, uid: '35a56f281044', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6b97727e71c8789347ee1f895ce49706, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: both-go-too-driver, namespace: goes-with-its-owner, uid: '4c6fa872045d', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-62d1c24b3a1799f7d8ce721a329903a4, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: both-go-settings, namespace: goes-with-its-owner, uid: '042f04e9db70', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6b97727e71c8789347ee1f895ce49706}, ownerReferences: [{apiVersion: v1, kind: Pod, name: both-go-driver,
          uid: '35a56f281044'}, {apiVersion: v1, kind: Pod, name: both-go-too-driver, uid: '4c6fa872045d'}]}}
