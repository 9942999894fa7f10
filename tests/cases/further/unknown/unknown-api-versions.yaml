story: A version that a later release adds may mean anything, so it is never deleted, and a launcher in one is never final.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  SparkApplication/pi: keep launcher-active
  Pod/etl-driver: wait retention
  Workload/etl: keep unknown
  PodGroup/spark-488cac7b7860d9e30064ed30d516e95f-podgroup: keep unknown
  ConfigMap/etl-settings: delete driver-failed
  Pod/pi-driver: keep launcher-active
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: unknown-api-versions, uid: '89165096dfa2', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-488cac7b7860d9e30064ed30d516e95f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v9, kind: Workload, metadata: {name: etl, namespace: unknown-api-versions, uid: f2f93ca222b0, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-488cac7b7860d9e30064ed30d516e95f}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
      clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: scheduling.volcano.sh/v9, kind: PodGroup, metadata: {name: spark-488cac7b7860d9e30064ed30d516e95f-podgroup, namespace: unknown-api-versions,
    uid: b089686dcb82, creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: etl-settings, namespace: unknown-api-versions, uid: d693f28e4610, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-488cac7b7860d9e30064ed30d516e95f}}}
- {apiVersion: sparkoperator.k8s.io/v9, kind: SparkApplication, metadata: {name: pi, namespace: unknown-api-versions, uid: '03295e3ca6a0', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED},
    terminationTime: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: pi-driver, namespace: unknown-api-versions, uid: '5732737329c4', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b161459fa1268b5815ac2b045893d2a0, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v9,
        kind: SparkApplication, name: pi, uid: '03295e3ca6a0'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
