story: A running driver has its ConfigMap and none of what stop() removes. Any one of those shows a context. The clock starts
  at its start, else its creation.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/started-driver: suspect context-stopped
  ConfigMap/spark-drv-15b9b8b3f7062a9e-conf-map: keep driver-live
  Pod/started-just-driver: keep driver-live
  ConfigMap/spark-drv-1a311511cfaa9f68-conf-map: keep driver-live
  Pod/created-driver: suspect context-stopped
  ConfigMap/spark-drv-ab6e5256baa23761-conf-map: keep driver-live
  Pod/created-just-driver: keep driver-live
  ConfigMap/spark-drv-dd0ee9c03eda6aee-conf-map: keep driver-live
  Pod/service-driver: keep driver-live
  ConfigMap/spark-drv-46230f03b10a9163-conf-map: keep driver-live
  Service/service-46230f03b10a9163-driver-svc: keep driver-live
  Pod/executor-map-driver: keep driver-live
  ConfigMap/spark-drv-9eabf9888b497a8c-conf-map: keep driver-live
  ConfigMap/spark-exec-9eabf9888b497a8c-conf-map: keep driver-live
  Pod/executor-driver: keep driver-live
  ConfigMap/spark-drv-ddae532f9aa4d424-conf-map: keep driver-live
  Pod/executor-exec-1: keep driver-live
  Pod/pending-executor-driver: keep driver-live
  ConfigMap/spark-drv-9af4711e6aeecb7f-conf-map: keep driver-live
  Pod/pending-executor-exec-1: suspect executor-cannot-start
  Pod/dead-executor-driver: suspect context-stopped
  ConfigMap/spark-drv-27f037c5b61ea53a-conf-map: keep driver-live
  Pod/dead-executor-exec-1: keep driver-live
  Pod/other-things-driver: suspect context-stopped
  ConfigMap/spark-drv-11b7013395d77a6d-conf-map: keep driver-live
  ConfigMap/other-things-settings: keep driver-live
  Workload/other-things: keep driver-live
  Pod/no-map-driver: keep driver-live
  Pod/pinned-driver: keep pinned
  ConfigMap/spark-drv-4c4706dd2a290644-conf-map: keep pinned
  Pod/of-a-job-driver: suspect context-stopped
  ConfigMap/spark-drv-45146e639983c2d9-conf-map: keep driver-live
  Pod/exited-driver: suspect driver-exited
  ConfigMap/spark-drv-e0ef7ea233348c74-conf-map: keep driver-live
queues:
- {scheduler: kueue, queue: batch, leaked: {}, suspected: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: context-stopped-or-idle, uid: '0dc37bcff120', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: started-driver, namespace: context-stopped-or-idle, uid: b6c8dff23d63, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d0230746ec5c3e202824b0a3475f4fb4, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver,
          configMap: {name: spark-drv-15b9b8b3f7062a9e-conf-map}}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}], startTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-15b9b8b3f7062a9e-conf-map, namespace: context-stopped-or-idle, uid: '4fa7c904400e',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: started-driver, uid: b6c8dff23d63}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: started-just-driver, namespace: context-stopped-or-idle, uid: '04ccd42d5b61', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-277d6574f6721426f3bd5db41129b982, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver,
          configMap: {name: spark-drv-1a311511cfaa9f68-conf-map}}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}], startTime: '2026-01-15T11:00:01Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-1a311511cfaa9f68-conf-map, namespace: context-stopped-or-idle, uid: fa066689e894,
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: started-just-driver, uid: '04ccd42d5b61'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: created-driver, namespace: context-stopped-or-idle, uid: '7afa7cd64d2e', creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: spark-f168b5789d3fabad590c7abf9594c4a7, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver,
          configMap: {name: spark-drv-ab6e5256baa23761-conf-map}}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-ab6e5256baa23761-conf-map, namespace: context-stopped-or-idle, uid: '440de0c42969',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: created-driver, uid: '7afa7cd64d2e'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: created-just-driver, namespace: context-stopped-or-idle, uid: e778d2f8234e, creationTimestamp: '2026-01-15T11:00:01Z',
      labels: {spark-app-selector: spark-05a37416115162fb495c42a676198ab6, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver,
          configMap: {name: spark-drv-dd0ee9c03eda6aee-conf-map}}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-dd0ee9c03eda6aee-conf-map, namespace: context-stopped-or-idle, uid: a3cbd37513e7,
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: created-just-driver, uid: e778d2f8234e}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: service-driver, namespace: context-stopped-or-idle, uid: '1fec195f4d3c', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-84a0b5a79a98658d3fa2ed5556ce4c7e, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver,
          configMap: {name: spark-drv-46230f03b10a9163-conf-map}}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-46230f03b10a9163-conf-map, namespace: context-stopped-or-idle, uid: c5d7b17dfdf6,
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: service-driver, uid: '1fec195f4d3c'}]}}
- {apiVersion: v1, kind: Service, metadata: {name: service-46230f03b10a9163-driver-svc, namespace: context-stopped-or-idle, uid: '68af7135b624',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-84a0b5a79a98658d3fa2ed5556ce4c7e}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: service-driver, uid: '1fec195f4d3c'}]}, spec: {clusterIP: None, selector: {spark-app-selector: spark-84a0b5a79a98658d3fa2ed5556ce4c7e,
        spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: executor-map-driver, namespace: context-stopped-or-idle, uid: '1e5fef8a56ef', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d658e5dc234d333cf1cc00787328029c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver,
          configMap: {name: spark-drv-9eabf9888b497a8c-conf-map}}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-9eabf9888b497a8c-conf-map, namespace: context-stopped-or-idle, uid: dfb30bea07fc,
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: executor-map-driver, uid: '1e5fef8a56ef'}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-9eabf9888b497a8c-conf-map, namespace: context-stopped-or-idle, uid: a837e227584d,
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-d658e5dc234d333cf1cc00787328029c, spark-role: executor}, ownerReferences: [
        {apiVersion: v1, kind: Pod, name: executor-map-driver, uid: '1e5fef8a56ef'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: executor-driver, namespace: context-stopped-or-idle, uid: '5ddf836d6a2e', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6c6fd93d7c4a191c0bb8f773a974dc1c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver,
          configMap: {name: spark-drv-ddae532f9aa4d424-conf-map}}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-ddae532f9aa4d424-conf-map, namespace: context-stopped-or-idle, uid: f280a7c9c580,
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: executor-driver, uid: '5ddf836d6a2e'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: executor-exec-1, namespace: context-stopped-or-idle, uid: c663d2d8f335, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6c6fd93d7c4a191c0bb8f773a974dc1c, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: executor-driver, uid: '5ddf836d6a2e'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pending-executor-driver, namespace: context-stopped-or-idle, uid: '0e1625208810', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-ec31841a893b7236fea1246c57b6030b, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver,
          configMap: {name: spark-drv-9af4711e6aeecb7f-conf-map}}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-9af4711e6aeecb7f-conf-map, namespace: context-stopped-or-idle, uid: '740d5927a76d',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: pending-executor-driver, uid: '0e1625208810'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pending-executor-exec-1, namespace: context-stopped-or-idle, uid: f12158c4e5d8, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-ec31841a893b7236fea1246c57b6030b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: pending-executor-driver, uid: '0e1625208810'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Pending, containerStatuses: [
        {name: executor, state: {waiting: {reason: ContainerCreating}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: dead-executor-driver, namespace: context-stopped-or-idle, uid: '9fb5d05bee4c', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-918436d4e04de882370c400d469819d6, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver,
          configMap: {name: spark-drv-27f037c5b61ea53a-conf-map}}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-27f037c5b61ea53a-conf-map, namespace: context-stopped-or-idle, uid: d2f456358178,
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: dead-executor-driver, uid: '9fb5d05bee4c'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: dead-executor-exec-1, namespace: context-stopped-or-idle, uid: c7abfed31bfe, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-918436d4e04de882370c400d469819d6, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: dead-executor-driver, uid: '9fb5d05bee4c'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: executor, state: {
            terminated: {exitCode: 0, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: other-things-driver, namespace: context-stopped-or-idle, uid: '04a5bf040ef8', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d1688b725ad715f7acff01b45682ecab, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver,
          configMap: {name: spark-drv-11b7013395d77a6d-conf-map}}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-11b7013395d77a6d-conf-map, namespace: context-stopped-or-idle, uid: '57b498d9e406',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: other-things-driver, uid: '04a5bf040ef8'}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: other-things-settings, namespace: context-stopped-or-idle, uid: '0f5268c36066', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d1688b725ad715f7acff01b45682ecab}, ownerReferences: [{apiVersion: v1, kind: Pod, name: other-things-driver,
          uid: '04a5bf040ef8'}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: other-things, namespace: context-stopped-or-idle, uid: '63b5d33ec7c9', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d1688b725ad715f7acff01b45682ecab}, ownerReferences: [{apiVersion: v1, kind: Pod, name: other-things-driver,
          uid: '04a5bf040ef8'}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True',
          reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [
          {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-map-driver, namespace: context-stopped-or-idle, uid: f10043fcab8d, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-7108dd190243b9cb73476c5c5afb26e1, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver,
          configMap: {name: spark-drv-0cef92abb1f19264-conf-map}}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
          state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-driver, namespace: context-stopped-or-idle, uid: d0670547382b, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-840229a49b29719586be865c1a1175b1, spark-role: driver}, annotations: {spark-sweeper/keep: 'true'}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}],
      nodeName: node-1, volumes: [{name: spark-conf-volume-driver, configMap: {name: spark-drv-4c4706dd2a290644-conf-map}}]}, status: {phase: Running,
      containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-4c4706dd2a290644-conf-map, namespace: context-stopped-or-idle, uid: cfde20b398af,
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: pinned-driver, uid: d0670547382b}]}}
- {apiVersion: batch/v1, kind: Job, metadata: {name: submitter, namespace: context-stopped-or-idle, uid: '4c38701d13bb', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: of-a-job-driver, namespace: context-stopped-or-idle, uid: '0dc02e3cde71', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6359cfb7c2aade4807043b5cf869a027, spark-role: driver}, ownerReferences: [{apiVersion: batch/v1, kind: Job,
          name: submitter, uid: '4c38701d13bb'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [
            {name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], nodeName: node-1, volumes: [{name: spark-conf-volume-driver, configMap: {name: spark-drv-45146e639983c2d9-conf-map}}]},
    status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-45146e639983c2d9-conf-map, namespace: context-stopped-or-idle, uid: '313a4e3d2235',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: of-a-job-driver, uid: '0dc02e3cde71'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: exited-driver, namespace: context-stopped-or-idle, uid: c65068d2ef35, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-05350af5c811168a7466716b3a13997b, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}, {name: proxy, image: proxy}], nodeName: node-1, volumes: [
        {name: spark-conf-volume-driver, configMap: {name: spark-drv-e0ef7ea233348c74-conf-map}}]}, status: {phase: Running, containerStatuses: [
        {name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-drv-e0ef7ea233348c74-conf-map, namespace: context-stopped-or-idle, uid: '26d31d81ab90',
      creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: exited-driver, uid: c65068d2ef35}]}}
