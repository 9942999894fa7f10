story: A row in `launchers` makes another kind a launcher. A kind without a row stays a foreign owner.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
config:
  launchers:
  - {group: example.com, kind: SparkJob, nameLabel: example.com/job, state: status.phase, final: [Done, Dead], endTime: status.endedAt}
expect:
  SparkApplication/built-in: suspect launcher-stalled
  SparkJob/dead: keep kind-disabled
  SparkJob/done: keep kind-disabled
  SparkJob/pinned: keep pinned
  SparkJob/retry: suspect launcher-stalled
  Pod/done-driver: delete driver-succeeded
  PodGroup/done-pg: delete driver-succeeded
  Pod/dead-driver: wait retention
  Pod/retry-driver: keep launcher-active
  Pod/pinned-driver: keep pinned
  Pod/orphan-driver: suspect launcher-gone
  Pod/other-driver: keep foreign-owner
  Pod/built-in-driver: keep launcher-active
due:
  Pod/dead-driver: '2026-01-18T11:00:00Z'
queues:
- {scheduler: volcano, queue: analytics, leaked: {cpu: 1}}
apiVersion: v1
kind: List
items:
- {apiVersion: example.com/v1, kind: SparkJob, metadata: {name: done, namespace: third-launcher, uid: a6cf7e36f3fb, creationTimestamp: '2026-01-05T12:00:00Z'},
  status: {phase: Done, endedAt: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: done-driver, namespace: third-launcher, uid: '883278b3592b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-814eff113df8b2c7160323ced88a45ae, spark-role: driver}, ownerReferences: [{apiVersion: example.com/v1,
        kind: SparkJob, name: done, uid: a6cf7e36f3fb}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
        env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: done-pg, namespace: third-launcher, uid: c14fa886c4d9, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: example.com/v1, kind: SparkJob, name: done, uid: a6cf7e36f3fb}]}, spec: {minMember: 1, queue: analytics,
    minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: example.com/v1, kind: SparkJob, metadata: {name: dead, namespace: third-launcher, uid: '487995392b41', creationTimestamp: '2026-01-05T12:00:00Z'},
  status: {phase: Dead, endedAt: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: dead-driver, namespace: third-launcher, uid: '076bdeb21569', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-b3574392afb3ca65aea474c3cd7ee523, spark-role: driver, example.com/job: dead}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: example.com/v1, kind: SparkJob, metadata: {name: retry, namespace: third-launcher, uid: '7bebbda57581', creationTimestamp: '2026-01-05T12:00:00Z'},
  status: {phase: Retrying, endedAt: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: retry-driver, namespace: third-launcher, uid: d38bc0843dfc, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-363c451e20a3021386ea8623d028d710, spark-role: driver, example.com/job: retry}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: example.com/v1, kind: SparkJob, metadata: {name: pinned, namespace: third-launcher, uid: '07f8a0acfa5e', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {spark-sweeper/keep: 'true'}}, status: {phase: Done, endedAt: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-driver, namespace: third-launcher, uid: '73003a354808', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-7ea91bbbbaa45917a4c00d5901b9d974, spark-role: driver}, ownerReferences: [{apiVersion: example.com/v1,
        kind: SparkJob, name: pinned, uid: '07f8a0acfa5e'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
        env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: orphan-driver, namespace: third-launcher, uid: '5da4f8341be0', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-bcc42aec862b24623b51b1544c4b1686, spark-role: driver, example.com/job: deleted}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: other-driver, namespace: third-launcher, uid: db64a5255b4c, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-266575f794af4afda5d7c423acf49ab7, spark-role: driver}, ownerReferences: [{apiVersion: example.org/v1,
        kind: SparkJob, name: done, uid: bb80ef3c9b95}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
        env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: built-in, namespace: third-launcher, uid: c870797c2054,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: FAILING}}}
- {apiVersion: v1, kind: Pod, metadata: {name: built-in-driver, namespace: third-launcher, uid: d8c6e65b71c9, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-d2d26d6ab60e6bae80975a8a1735e964, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: built-in, uid: c870797c2054}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: third-launcher, uid: ade039fa52b1, creationTimestamp: '2026-01-05T12:00:00Z'}}
