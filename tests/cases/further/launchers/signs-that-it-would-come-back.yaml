story: A launcher stays if it has an owner, its own time-to-live, or any sign of a tool that would create it, and so run the
  job, again.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, launchers]
expect:
  SparkApplication/plain: delete launcher-ended
  SparkApplication/scheduled: keep foreign-owner
  SparkApplication/of-a-pod: keep foreign-owner
  SparkApplication/time-to-live: keep foreign-owner
  SparkApplication/zero-to-live: keep foreign-owner
  SparkApplication/helm: keep foreign-owner
  SparkApplication/argo-tracking: keep foreign-owner
  SparkApplication/flux: keep foreign-owner
  SparkApplication/multikueue: keep foreign-owner
  SparkApplication/instance: keep foreign-owner
  SparkApplication/managed-by: keep foreign-owner
  SparkApplication/argo-instance: keep foreign-owner
  SparkApplication/client-side-apply: keep foreign-owner
  SparkApplication/server-side-apply: keep foreign-owner
  SparkApplication/status-applied: delete launcher-ended
  SparkApplication/apache: delete launcher-ended
  SparkApplication/apache-no-limit: delete launcher-ended
  SparkApplication/apache-zero: keep foreign-owner
  SparkApplication/apache-helm: keep foreign-owner
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: signs-that-it-would-come-back, uid: fbbf836f9999, creationTimestamp: '2025-11-16T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: web, namespace: signs-that-it-would-come-back, uid: d270522feebe, creationTimestamp: '2025-11-16T12:00:00Z'},
    spec: {restartPolicy: Never, containers: [{name: main, image: spark}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: main,
          state: {running: {}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: plain, namespace: signs-that-it-would-come-back, uid: '0307df0a125e',
      creationTimestamp: '2025-11-16T12:00:00Z', labels: {app.kubernetes.io/name: etl}, annotations: {note: monthly}}, spec: {type: Scala, sparkVersion: '4.3.0',
      mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: scheduled, namespace: signs-that-it-would-come-back, uid: a3b59b268955,
      creationTimestamp: '2025-11-16T12:00:00Z', ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: ScheduledSparkApplication, name: nightly,
          uid: '1cb98a0b0028'}]}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {
      applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: submitter, namespace: signs-that-it-would-come-back, uid: '6b6ebc535b5b', creationTimestamp: '2025-11-16T12:00:00Z'},
    spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {phase: Succeeded, containerStatuses: [{name: main, state: {
            terminated: {exitCode: 0, finishedAt: '2026-01-14T12:00:00Z'}}}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: of-a-pod, namespace: signs-that-it-would-come-back, uid: '932b67e9a919',
      creationTimestamp: '2025-11-16T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: submitter, uid: '6b6ebc535b5b'}]}, spec: {
      type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED},
      driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: time-to-live, namespace: signs-that-it-would-come-back, uid: '3dc986c56cfe',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {},
      timeToLiveSeconds: 7776000}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: zero-to-live, namespace: signs-that-it-would-come-back, uid: a843c25eca2f,
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {},
      timeToLiveSeconds: 0}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: helm, namespace: signs-that-it-would-come-back, uid: be1d4bd8f5a8,
      creationTimestamp: '2025-11-16T12:00:00Z', annotations: {meta.helm.sh/release-name: jobs}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: argo-tracking, namespace: signs-that-it-would-come-back, uid: '27c6452d3d6d',
      creationTimestamp: '2025-11-16T12:00:00Z', annotations: {argocd.argoproj.io/tracking-id: jobs}}, spec: {type: Scala, sparkVersion: '4.3.0',
      mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: flux, namespace: signs-that-it-would-come-back, uid: '52de8e973615',
      creationTimestamp: '2025-11-16T12:00:00Z', labels: {kustomize.toolkit.fluxcd.io/name: jobs}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: multikueue, namespace: signs-that-it-would-come-back, uid: '9dff1b08da00',
      creationTimestamp: '2025-11-16T12:00:00Z', labels: {kueue.x-k8s.io/multikueue-origin: jobs}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: instance, namespace: signs-that-it-would-come-back, uid: '1b1812147fec',
      creationTimestamp: '2025-11-16T12:00:00Z', labels: {app.kubernetes.io/instance: jobs}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: managed-by, namespace: signs-that-it-would-come-back, uid: '7e113bb2d205',
      creationTimestamp: '2025-11-16T12:00:00Z', labels: {app.kubernetes.io/managed-by: jobs}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: argo-instance, namespace: signs-that-it-would-come-back, uid: '775c8a58d19a',
      creationTimestamp: '2025-11-16T12:00:00Z', labels: {argocd.argoproj.io/instance: jobs}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: client-side-apply, namespace: signs-that-it-would-come-back,
      uid: '6d31fd855cc8', creationTimestamp: '2025-11-16T12:00:00Z', annotations: {kubectl.kubernetes.io/last-applied-configuration: '{}'}}, spec: {
      type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED},
      driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: server-side-apply, namespace: signs-that-it-would-come-back,
      uid: '5d6ca66560ae', creationTimestamp: '2025-11-16T12:00:00Z', managedFields: [{manager: kubectl, operation: Apply, apiVersion: sparkoperator.k8s.io/v1beta2,
          time: '2025-11-16T12:00:00Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {}}}]}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar,
      driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: status-applied, namespace: signs-that-it-would-come-back,
      uid: '70b755245e74', creationTimestamp: '2025-11-16T12:00:00Z', managedFields: [{manager: kubectl, operation: Update, apiVersion: sparkoperator.k8s.io/v1beta2,
          time: '2025-11-16T12:00:00Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {}}}, {manager: operator, operation: Apply, apiVersion: sparkoperator.k8s.io/v1beta2,
          time: '2025-12-06T12:00:00Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {}}, subresource: status}]}, spec: {type: Scala, sparkVersion: '4.3.0',
      mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2025-12-06T12:00:00Z'}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: apache, namespace: signs-that-it-would-come-back, uid: '4382fc0ea135',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {}, status: {currentState: {currentStateSummary: ResourceReleased, lastTransitionTime: '2025-12-06T12:00:00Z'}}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: apache-no-limit, namespace: signs-that-it-would-come-back, uid: '177ad1d67ca5',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {applicationTolerations: {ttlAfterStopMillis: -1}}, status: {currentState: {currentStateSummary: ResourceReleased,
        lastTransitionTime: '2025-12-06T12:00:00Z'}}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: apache-zero, namespace: signs-that-it-would-come-back, uid: '67a704483c10',
      creationTimestamp: '2025-11-16T12:00:00Z'}, spec: {applicationTolerations: {ttlAfterStopMillis: 0}}, status: {currentState: {currentStateSummary: ResourceReleased,
        lastTransitionTime: '2025-12-06T12:00:00Z'}}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: apache-helm, namespace: signs-that-it-would-come-back, uid: d8ebdbe97aa7,
      creationTimestamp: '2025-11-16T12:00:00Z', annotations: {meta.helm.sh/release-name: jobs}}, spec: {}, status: {currentState: {currentStateSummary: ResourceReleased,
        lastTransitionTime: '2025-12-06T12:00:00Z'}}}
