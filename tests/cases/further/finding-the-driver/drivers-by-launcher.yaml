story: An object with no app id follows the drivers of its launcher. One with an id does not.
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/alone: keep kind-disabled
  SparkApplication/busy: keep launcher-active
  SparkApplication/busy-too: keep launcher-active
  SparkApplication/failed: keep kind-disabled
  Pod/busy-driver: keep driver-live
  PodGroup/spark-busy-pg: keep driver-live
  ConfigMap/earlier-settings: keep launcher-active
  Pod/failed-driver: wait retention
  PodGroup/failed-pg: delete driver-failed
  PodGroup/spark-alone-pg: delete driver-gone
  Pod/busy-too-driver: keep driver-live
  Workload/other-operator: delete driver-gone
due:
  PodGroup/failed-pg: '2026-01-15T11:05:00Z'
  PodGroup/spark-alone-pg: '2026-01-15T10:05:00Z'
queues:
- {scheduler: volcano, queue: analytics, leaked: {cpu: 1}}
- {scheduler: kueue, queue: batch, leaked: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: busy, namespace: drivers-by-launcher, uid: f266c368e2d1,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: RUNNING}}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-driver, namespace: drivers-by-launcher, uid: '9f786e78eb7e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-333b73b76db445553c856e8e1e966784, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: busy, uid: f266c368e2d1}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-busy-pg, namespace: drivers-by-launcher, uid: edbd864869ea,
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: busy,
        uid: f266c368e2d1}]}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: earlier-settings, namespace: drivers-by-launcher, uid: '9b7e6c6a300a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c785581f48accefe3207a3bf8f112661, sparkoperator.k8s.io/app-name: busy}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: failed, namespace: drivers-by-launcher, uid: de8838861a2b,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: FAILED}, terminationTime: '2026-01-15T10:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: failed-driver, namespace: drivers-by-launcher, uid: d80ef9532aa8, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-61b4b2e2e0a19c2eb83eb53cc8293cab, spark-role: driver, sparkoperator.k8s.io/app-name: failed}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: scheduling.x-k8s.io/v1alpha1, kind: PodGroup, metadata: {name: failed-pg, namespace: drivers-by-launcher, uid: '27017e00d91b',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: failed,
        uid: de8838861a2b}]}, spec: {minMember: 1, minResources: {cpu: '1'}}, status: {phase: Running}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: alone, namespace: drivers-by-launcher, uid: e015aafaa3bb,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: FAILED}, terminationTime: '2026-01-15T10:00:00Z'}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-alone-pg, namespace: drivers-by-launcher, uid: '36689bbc8b34',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: alone,
        uid: e015aafaa3bb}]}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: busy-too, namespace: drivers-by-launcher, uid: ab7592eb7035, creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {}, status: {currentState: {currentStateSummary: ResourceReleased, lastTransitionTime: '2026-01-11T12:00:00Z'}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: busy-too, namespace: drivers-by-launcher, uid: cdc37b327e85,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: RUNNING}}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-too-driver, namespace: drivers-by-launcher, uid: '5ced04cfc437', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4b5b9c2124f1554e635c653a53c34185, spark-role: driver, sparkoperator.k8s.io/app-name: busy-too}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: other-operator, namespace: drivers-by-launcher, uid: '99d2700bc83b',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: spark.apache.org/v1, kind: SparkApplication, name: busy-too,
        uid: ab7592eb7035}]}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True',
        reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [
        {name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
