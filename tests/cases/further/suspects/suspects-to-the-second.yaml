story: A suspect is raised exactly one grace period after its own clock starts.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  SparkApplication/finished-due: keep driver-live
  SparkApplication/finished-early: keep driver-live
  Pod/exited-due-driver: suspect driver-exited
  Pod/abandoned-due-driver: suspect submission-abandoned
  Pod/finished-due-driver: suspect launcher-finished
  Pod/gone-due-driver: suspect launcher-gone
  ConfigMap/spark-exec-d7d5e0eff4a2b51f-conf-map: suspect driver-unseen
  Pod/exited-early-driver: keep driver-live
  Pod/abandoned-early-driver: keep driver-live
  Pod/finished-early-driver: keep driver-live
  Pod/gone-early-driver: keep driver-live
  ConfigMap/spark-exec-2216bd04b90336f1-conf-map: keep external-driver
  ConfigMap/stuck-due-settings: suspect stuck-terminating
  Pod/kueue-due-driver: wait retention
  Workload/kueue-due: suspect kueue-unfinished
  ConfigMap/stuck-early-settings: wait terminating
  Pod/kueue-early-driver: wait retention
  Workload/kueue-early: wait grace
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: exited-due-driver, namespace: suspects-to-the-second, uid: bca6b9dda1c8, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-e5167140c095c062b2f96a40548cf748, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:55:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: abandoned-due-driver, namespace: suspects-to-the-second, uid: d88e280bac02, creationTimestamp: '2026-01-15T11:55:00Z',
    labels: {spark-app-selector: spark-8d2ba18466554575762f2c35b0e0c21d, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume-driver,
        configMap: {name: spark-drv-a71d0cacb4056c9e-conf-map}}]}, status: {phase: Pending}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: finished-due, namespace: suspects-to-the-second, uid: e85ece0308c3,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: FAILED}, terminationTime: '2026-01-15T11:55:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: finished-due-driver, namespace: suspects-to-the-second, uid: '78a245972330', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-26c22b23aa98059eff9366a81b803f8d, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: finished-due, uid: e85ece0308c3}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: gone-due-driver, namespace: suspects-to-the-second, uid: '8beb6631e6fc', creationTimestamp: '2026-01-15T11:55:00Z',
    labels: {spark-app-selector: spark-b0611f1353129e4a4f23bd28595c67da, spark-role: driver, sparkoperator.k8s.io/app-name: gone-due}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-d7d5e0eff4a2b51f-conf-map, namespace: suspects-to-the-second, uid: cd1eab971cbb,
    creationTimestamp: '2026-01-15T11:55:00Z', labels: {spark-app-selector: spark-a3d9ff1c448de3e4a50e92983bec07b8, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: exited-early-driver, namespace: suspects-to-the-second, uid: dc638a67275d, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-eeca01f15482b045015f04c35f657ca9, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:55:01Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: abandoned-early-driver, namespace: suspects-to-the-second, uid: '15688662e98f', creationTimestamp: '2026-01-15T11:55:01Z',
    labels: {spark-app-selector: spark-a5ab6915302da4219ce6cb2bb52ceaf6, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: spark-conf-volume-driver,
        configMap: {name: spark-drv-51311f30c47da488-conf-map}}]}, status: {phase: Pending}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: finished-early, namespace: suspects-to-the-second, uid: '84593023ab71',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: FAILED}, terminationTime: '2026-01-15T11:55:01Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: finished-early-driver, namespace: suspects-to-the-second, uid: aad165c65ddd, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-cf3b53a079e0781b8e6162ec943e4365, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: finished-early, uid: '84593023ab71'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: gone-early-driver, namespace: suspects-to-the-second, uid: '8301acdc7686', creationTimestamp: '2026-01-15T11:55:01Z',
    labels: {spark-app-selector: spark-1e01656655667ec941eee9df8826359f, spark-role: driver, sparkoperator.k8s.io/app-name: gone-early}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-2216bd04b90336f1-conf-map, namespace: suspects-to-the-second, uid: dfb13be7a080,
    creationTimestamp: '2026-01-15T11:55:01Z', labels: {spark-app-selector: spark-98d55d8ab9c0a93357f16fe92d14cf88, spark-role: executor}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: stuck-due-settings, namespace: suspects-to-the-second, uid: cfe8681d87fd, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-58e052eb6b2579c4d589df948f974afd}, deletionTimestamp: '2026-01-15T11:55:00Z', finalizers: [example.com/hold]}}
- {apiVersion: v1, kind: Pod, metadata: {name: kueue-due-driver, namespace: suspects-to-the-second, uid: '4f7dc45739d0', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-2b683fb9b00893f346d428cc9f1c085f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:55:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: kueue-due, namespace: suspects-to-the-second, uid: '0b9743b7daa9', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: kueue-due-driver, uid: '4f7dc45739d0'}], finalizers: [kueue.x-k8s.io/resource-in-use]},
  spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved,
        message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1,
          resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: stuck-early-settings, namespace: suspects-to-the-second, uid: '28720b6540a1', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3b0982821edbb25e56b13db6c98791bb}, deletionTimestamp: '2026-01-15T11:55:01Z', finalizers: [example.com/hold]}}
- {apiVersion: v1, kind: Pod, metadata: {name: kueue-early-driver, namespace: suspects-to-the-second, uid: '5cb8a208a4fd', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-05ca0723ca37d042b58c59cf7b7075dc, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:55:01Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: kueue-early, namespace: suspects-to-the-second, uid: dc6f989a7bb7, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: kueue-early-driver, uid: '5cb8a208a4fd'}], finalizers: [kueue.x-k8s.io/resource-in-use]},
  spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved,
        message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1,
          resourceUsage: {cpu: '2'}}]}}}
