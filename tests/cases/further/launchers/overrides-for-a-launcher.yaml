story: A launcher is judged with its newest app, or by its own labels where it is alone.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, launchers]
  overrides:
  - match: {labels: team=off}
    mode: 'off'
  - match: {labels: team=urgent}
    stuckAfter: 1m
expect:
  SparkApplication/alone: delete launcher-ended
  SparkApplication/urgent: suspect launcher-stalled
  SparkApplication/ordinary: keep launcher-active
  SparkApplication/newest-urgent: suspect launcher-stalled
  Pod/older-driver: keep launcher-active
  Pod/newer-driver: keep launcher-active
  SparkApplication/oldest-urgent: keep launcher-active
  Pod/first-driver: keep launcher-active
  Pod/second-driver: keep launcher-active
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: overrides-for-a-launcher, uid: '87f9fab0f491', creationTimestamp: '2025-11-16T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: alone-off, namespace: overrides-for-a-launcher, uid: '559daccb24b5',
      creationTimestamp: '2025-11-16T12:00:00Z', labels: {team: 'off'}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: alone, namespace: overrides-for-a-launcher, uid: ab1871b5ba3f,
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: driver-off, namespace: overrides-for-a-launcher, uid: '02c1a93dba41',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: driver-off-driver, namespace: overrides-for-a-launcher, uid: '9df3e0e94ae0', creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-3a9b080884a3315c4ad354952baf526f, spark-role: driver, team: 'off'}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: driver-off, uid: '02c1a93dba41'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 0, finishedAt: '2025-12-06T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: urgent, namespace: overrides-for-a-launcher, uid: '1561f92f7c0d',
      creationTimestamp: '2025-11-16T12:00:00Z', labels: {team: urgent}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: FAILING}, driverInfo: {}, terminationTime: '2026-01-15T11:59:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: ordinary, namespace: overrides-for-a-launcher, uid: '88a0218f39bd',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: FAILING}, driverInfo: {}, terminationTime: '2026-01-15T11:59:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: newest-urgent, namespace: overrides-for-a-launcher, uid: e8ead56af6d4,
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: FAILING}, driverInfo: {}, terminationTime: '2026-01-15T11:59:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: older-driver, namespace: overrides-for-a-launcher, uid: '7b7e6d971f56', creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-d42cf2a3cb6ce534d984150129c8b11f, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: newest-urgent, uid: e8ead56af6d4}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: newer-driver, namespace: overrides-for-a-launcher, uid: db6b07ae0996, creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: spark-922d487da22bdc4bce99a7738a70e86b, spark-role: driver, team: urgent}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: newest-urgent, uid: e8ead56af6d4}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: oldest-urgent, namespace: overrides-for-a-launcher, uid: '54dd38290ff4',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: FAILING}, driverInfo: {}, terminationTime: '2026-01-15T11:59:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: first-driver, namespace: overrides-for-a-launcher, uid: a50eae38cddd, creationTimestamp: '2025-11-16T12:00:00Z',
      labels: {spark-app-selector: spark-82ac3d2d5a4a36e97785de7efcf9e6ea, spark-role: driver, team: urgent}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: oldest-urgent, uid: '54dd38290ff4'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: second-driver, namespace: overrides-for-a-launcher, uid: '470e391e0cf8', creationTimestamp: '2026-01-15T11:00:00Z',
      labels: {spark-app-selector: spark-f8bb5a54648a1d34f036a30bd98c6f1c, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: oldest-urgent, uid: '54dd38290ff4'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:59:00Z'}}}]}}
