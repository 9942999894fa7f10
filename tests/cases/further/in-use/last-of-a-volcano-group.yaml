story: Volcano would enqueue an empty group again. So the newest pod of a Completed group with minResources stays, unless
  the group is Spark's.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/older-driver: delete driver-succeeded
  Pod/newest-driver: keep last-of-group
  ConfigMap/newest-settings: delete driver-succeeded
  Pod/no-minimum-driver: delete driver-succeeded
  Pod/running-driver: delete driver-succeeded
  Pod/sparks-driver: delete driver-succeeded
  PodGroup/sparks-pg: delete driver-succeeded
  Pod/before-stranger-driver: delete driver-succeeded
  Pod/before-recent-driver: delete driver-succeeded
  Pod/recent-driver: wait retention
  Pod/owner-driver: keep owns-kept
  Pod/owner-exec-1: delete driver-succeeded
  Pod/owner-exec-2: keep last-of-group
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: last-of-a-volcano-group, uid: '15ecb8c4957a', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: shared, namespace: last-of-a-volcano-group, uid: a5ff20c91194, creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {minMember: 1, queue: analytics, minResources: {cpu: '2'}}, status: {phase: Completed}}
- {apiVersion: v1, kind: Pod, metadata: {name: older-driver, namespace: last-of-a-volcano-group, uid: d3a3262ed82b, creationTimestamp: '2026-01-10T11:59:59Z',
      labels: {spark-app-selector: spark-73faeb32137ac999babd3f8eef9b14a9, spark-role: driver}, annotations: {scheduling.k8s.io/group-name: shared}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: newest-driver, namespace: last-of-a-volcano-group, uid: ee077df21ada, creationTimestamp: '2026-01-10T12:00:00Z',
      labels: {spark-app-selector: spark-f59b5e2970889662a12c1ae45c12d0a6, spark-role: driver}, annotations: {scheduling.k8s.io/group-name: shared}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: newest-settings, namespace: last-of-a-volcano-group, uid: f360b385c64d, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f59b5e2970889662a12c1ae45c12d0a6}, ownerReferences: [{apiVersion: v1, kind: Pod, name: newest-driver, uid: ee077df21ada}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: no-minimum, namespace: last-of-a-volcano-group, uid: '245de1f5dc60',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics}, status: {phase: Completed}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-minimum-driver, namespace: last-of-a-volcano-group, uid: '48ad3de181ea', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-975cffe38829c97035887b518dfdede1, spark-role: driver}, annotations: {scheduling.k8s.io/group-name: no-minimum}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: running, namespace: last-of-a-volcano-group, uid: cf04ac54d111, creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {minMember: 1, queue: analytics, minResources: {cpu: '2'}}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: running-driver, namespace: last-of-a-volcano-group, uid: '82748dd3c016', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-9bf4f913375fea1baa317fa7aa08aefb, spark-role: driver}, annotations: {scheduling.k8s.io/group-name: running}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: sparks-driver, namespace: last-of-a-volcano-group, uid: e0344bc0488b, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-2004c37a6ec15ab8f0d0106114100fea, spark-role: driver}, annotations: {scheduling.k8s.io/group-name: sparks-pg}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: sparks-pg, namespace: last-of-a-volcano-group, uid: b3e8a20c1af8,
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-2004c37a6ec15ab8f0d0106114100fea}}, spec: {minMember: 1, queue: analytics,
      minResources: {cpu: '2'}}, status: {phase: Completed}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: with-stranger, namespace: last-of-a-volcano-group, uid: d4c1ad2f863d,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '2'}}, status: {phase: Completed}}
- {apiVersion: v1, kind: Pod, metadata: {name: before-stranger-driver, namespace: last-of-a-volcano-group, uid: '2f9c0519bc18', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-1d8f4c1c55833d7bb629c2ce12bb1634, spark-role: driver}, annotations: {scheduling.k8s.io/group-name: with-stranger}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: stranger, namespace: last-of-a-volcano-group, uid: afa742a4fda5, creationTimestamp: '2026-01-13T12:00:00Z',
      annotations: {scheduling.k8s.io/group-name: with-stranger}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {
      phase: Succeeded, containerStatuses: [{name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: with-recent, namespace: last-of-a-volcano-group, uid: '79e592118b93',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '2'}}, status: {phase: Completed}}
- {apiVersion: v1, kind: Pod, metadata: {name: before-recent-driver, namespace: last-of-a-volcano-group, uid: '28c1a9722dcb', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-af3775e7f703cb6a5f28695bd283dd4f, spark-role: driver}, annotations: {scheduling.k8s.io/group-name: with-recent}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: recent-driver, namespace: last-of-a-volcano-group, uid: fb95950986df, creationTimestamp: '2026-01-14T12:00:00Z',
      labels: {spark-app-selector: spark-78d2443a067f664246a1d476528eed4f, spark-role: driver}, annotations: {scheduling.k8s.io/group-name: with-recent}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: with-executor, namespace: last-of-a-volcano-group, uid: d4806d131322,
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '2'}}, status: {phase: Completed}}
- {apiVersion: v1, kind: Pod, metadata: {name: owner-driver, namespace: last-of-a-volcano-group, uid: '5cd5412fe62b', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3a69c4aa7fd828f84d42a59df5a7f618, spark-role: driver}, annotations: {scheduling.k8s.io/group-name: with-executor}},
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: owner-exec-1, namespace: last-of-a-volcano-group, uid: '1d798e85e522', creationTimestamp: '2026-01-11T12:00:00Z',
      labels: {spark-app-selector: spark-3a69c4aa7fd828f84d42a59df5a7f618, spark-role: executor}, annotations: {scheduling.k8s.io/group-name: with-executor},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: owner-driver, uid: '5cd5412fe62b'}]}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Succeeded, containerStatuses: [
        {name: executor, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: owner-exec-2, namespace: last-of-a-volcano-group, uid: '1f27461fc8d2', creationTimestamp: '2026-01-12T12:00:00Z',
      labels: {spark-app-selector: spark-3a69c4aa7fd828f84d42a59df5a7f618, spark-role: executor}, annotations: {scheduling.k8s.io/group-name: with-executor},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: owner-driver, uid: '5cd5412fe62b'}]}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Succeeded, containerStatuses: [
        {name: executor, state: {terminated: {exitCode: 0, finishedAt: '2026-01-13T12:00:00Z'}}}]}}
