story: Only COMPLETED and FAILED are final, even where a termination time is set.
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/completed: keep kind-disabled
  SparkApplication/empty: suspect launcher-stalled
  SparkApplication/failed: keep kind-disabled
  SparkApplication/invented: suspect launcher-stalled
  SparkApplication/lower-case: suspect launcher-stalled
  SparkApplication/no-status: suspect launcher-stalled
  SparkApplication/succeeding: suspect launcher-stalled
  SparkApplication/suspended: keep launcher-active
  Pod/completed-driver: delete driver-failed
  Pod/failed-driver: delete driver-failed
  Pod/succeeding-driver: keep launcher-active
  Pod/suspended-driver: keep launcher-active
  Pod/empty-driver: keep launcher-active
  Pod/invented-driver: keep launcher-active
  Pod/lower-case-driver: keep launcher-active
  Pod/no-status-driver: keep launcher-active
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: completed, namespace: kubeflow-states, uid: d2eb969668a1,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: COMPLETED}, terminationTime: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: completed-driver, namespace: kubeflow-states, uid: '4f188d76fe63', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-23339c0fcde7677b6a77c92af83d2c41, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: completed, uid: d2eb969668a1}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: failed, namespace: kubeflow-states, uid: '4531866f19e4',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: FAILED}, terminationTime: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: failed-driver, namespace: kubeflow-states, uid: '259e3f0fd68e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-0b08e559693b4fa01631f1d807e5776e, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: failed, uid: '4531866f19e4'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: succeeding, namespace: kubeflow-states, uid: '2b658cc5a113',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: SUCCEEDING}, terminationTime: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: succeeding-driver, namespace: kubeflow-states, uid: cd7a6bfca222, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-97af50236da9a7a72725ab3c9fa8da0e, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: succeeding, uid: '2b658cc5a113'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: suspended, namespace: kubeflow-states, uid: '9b0c3bd78235',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: SUSPENDED}, terminationTime: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: suspended-driver, namespace: kubeflow-states, uid: aad775e49f32, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f0573e8062440f35081c27779923b19b, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: suspended, uid: '9b0c3bd78235'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: empty, namespace: kubeflow-states, uid: '1923641d5495',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: ''}, terminationTime: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: empty-driver, namespace: kubeflow-states, uid: '5cbca1a8440e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4dc388bb12306d1cf6c3b0bca92198b3, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: empty, uid: '1923641d5495'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: invented, namespace: kubeflow-states, uid: '622e1e210f68',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: ARCHIVED}, terminationTime: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: invented-driver, namespace: kubeflow-states, uid: '8fc19eece200', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6e877b695a6ceda620fcf5567a7e68a1, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: invented, uid: '622e1e210f68'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: lower-case, namespace: kubeflow-states, uid: fc47fd290e6d,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: completed}, terminationTime: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: lower-case-driver, namespace: kubeflow-states, uid: '75a7603053f7', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-90a1af5a2acf3a9f58c893c95587bcf8, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: lower-case, uid: fc47fd290e6d}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: no-status, namespace: kubeflow-states, uid: '4f7b92421796',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-status-driver, namespace: kubeflow-states, uid: '2bfb3a0f16db', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-71fe58e9a7c599e4a8d550c594a4d441, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: no-status, uid: '4f7b92421796'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: kubeflow-states, uid: cc8acd96c7dc, creationTimestamp: '2026-01-05T12:00:00Z'}}
