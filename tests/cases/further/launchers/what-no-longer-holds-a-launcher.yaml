story: A launcher's retention annotation holds it until its driver is due, and no longer. An earlier run in the same mode does not hold it.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, launchers]
  launcherRetention: 1d
expect:
  SparkApplication/waits: wait retention
  Pod/waits-driver: wait retention
  SparkApplication/waited: delete launcher-ended
  Pod/waited-driver: delete driver-succeeded
  SparkApplication/retried: delete launcher-ended
  Pod/first-driver: delete driver-failed
  Pod/second-driver: delete driver-succeeded
due:
  SparkApplication/waits: '2026-01-17T12:00:00Z'
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: what-no-longer-holds-a-launcher, uid: '68bb00f00aa2', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: waits, namespace: what-no-longer-holds-a-launcher, uid: d82186b87e84,
      creationTimestamp: '2026-01-05T12:00:00Z', annotations: {spark-sweeper/retention: '7d'}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-10T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: waits-driver, namespace: what-no-longer-holds-a-launcher, uid: '411daccf2406', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-303198d0056167e46a02445187efea69, spark-role: driver, sparkoperator.k8s.io/app-name: waits}}, spec: {restartPolicy: Never,
      containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-10T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: waited, namespace: what-no-longer-holds-a-launcher, uid: a00ee5b9526a,
      creationTimestamp: '2026-01-05T12:00:00Z', annotations: {spark-sweeper/retention: '7d'}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-07T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: waited-driver, namespace: what-no-longer-holds-a-launcher, uid: '50af943a4063', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-ef8aedfba752a34e8df9d1f23df2b91c, spark-role: driver, sparkoperator.k8s.io/app-name: waited}}, spec: {
      restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
    status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-07T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: retried, namespace: what-no-longer-holds-a-launcher, uid: '605fe1b1adda',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-07T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: first-driver, namespace: what-no-longer-holds-a-launcher, uid: '34a5a076e70f', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-c4ca4238a0b923820dcc509a6f75849b, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: retried, uid: '605fe1b1adda'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-06T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: second-driver, namespace: what-no-longer-holds-a-launcher, uid: ae957dd94284, creationTimestamp: '2026-01-06T12:00:00Z',
      labels: {spark-app-selector: spark-c81e728d9d4c2f636f067f89cc14862c, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: retried, uid: '605fe1b1adda'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 0, finishedAt: '2026-01-07T12:00:00Z'}}}]}}
