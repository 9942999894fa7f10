story: A pin covers its object; on a driver, a notebook pod or a launcher it covers the app. `false` on an object does not
  undo its driver's.
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/driverless: keep pinned
  SparkApplication/expired: keep kind-disabled
  SparkApplication/pi: keep pinned
  Pod/single-driver: delete driver-succeeded
  Service/single-6c22665164691e68-driver-svc: keep pinned
  ConfigMap/single-settings: delete driver-succeeded
  Pod/single-exec-1: keep pinned
  Pod/whole-driver: keep pinned
  Pod/whole-exec-1: keep pinned
  ConfigMap/whole-settings: keep pinned
  PodGroup/spark-622a1bdf4f8c2c2f20ebafa2aee6b38b-podgroup: keep pinned
  ConfigMap/foreign: keep pinned
  Pod/pi-driver: keep pinned
  Service/pi-91c30065e5ae53c5-driver-svc: keep pinned
  PodGroup/spark-pi-pg: keep pinned
  Workload/driverless: keep pinned
  Pod/expired-driver: delete driver-succeeded
  Pod/notebook-exec-1: keep pinned
  Pod/busy-driver: keep pinned
  Pod/sidecar-driver: keep pinned
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: single-driver, namespace: pin-reach, uid: '1093bca5539b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-02aa642c10dd129febb60973f96ebed9, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: single-6c22665164691e68-driver-svc, namespace: pin-reach, uid: e66641521c9f, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-02aa642c10dd129febb60973f96ebed9}, annotations: {spark-sweeper/keep: 'true'}}, spec: {clusterIP: None,
    selector: {spark-app-selector: spark-02aa642c10dd129febb60973f96ebed9, spark-role: driver}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: single-settings, namespace: pin-reach, uid: bd14b728365f, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-02aa642c10dd129febb60973f96ebed9}}}
- {apiVersion: v1, kind: Pod, metadata: {name: single-exec-1, namespace: pin-reach, uid: '9d899ec1029e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-02aa642c10dd129febb60973f96ebed9, spark-role: executor}, annotations: {spark-sweeper/keep: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@single-6c22665164691e68-driver-svc.pin-reach.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: whole-driver, namespace: pin-reach, uid: '92eb5aa8784e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-622a1bdf4f8c2c2f20ebafa2aee6b38b, spark-role: driver}, annotations: {spark-sweeper/keep: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: whole-exec-1, namespace: pin-reach, uid: '0cce8acc5e54', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-622a1bdf4f8c2c2f20ebafa2aee6b38b, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: whole-driver, uid: '92eb5aa8784e'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark,
        env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@whole-2dc036adfe58f80a-driver-svc.pin-reach.svc:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: whole-settings, namespace: pin-reach, uid: a23fd8025280, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-622a1bdf4f8c2c2f20ebafa2aee6b38b}, annotations: {spark-sweeper/keep: 'false'}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-622a1bdf4f8c2c2f20ebafa2aee6b38b-podgroup, namespace: pin-reach,
    uid: ca86e39ba943, creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: foreign, namespace: pin-reach, uid: '81d9abf8f65e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-622a1bdf4f8c2c2f20ebafa2aee6b38b}, ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow,
        name: flow, uid: f1112ec90f6f}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: pi, namespace: pin-reach, uid: '45abd141cc46', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {spark-sweeper/keep: 'true'}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: COMPLETED}, terminationTime: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: pi-driver, namespace: pin-reach, uid: '3873b2220025', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-aad82bd5b9bfb0bc42e91a103c5607a3, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: pi, uid: '45abd141cc46'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: pi-91c30065e5ae53c5-driver-svc, namespace: pin-reach, uid: cd7a3fe587d2, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-aad82bd5b9bfb0bc42e91a103c5607a3}, ownerReferences: [{apiVersion: v1, kind: Pod, name: pi-driver, uid: '3873b2220025'}]},
  spec: {clusterIP: None, selector: {spark-app-selector: spark-aad82bd5b9bfb0bc42e91a103c5607a3, spark-role: driver}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-pi-pg, namespace: pin-reach, uid: fa03c86bf7b2, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: pi, uid: '45abd141cc46'}]}, spec: {minMember: 1,
    queue: analytics, minResources: {cpu: '1'}}, status: {phase: Running}}
- {apiVersion: spark.apache.org/v1, kind: SparkApplication, metadata: {name: driverless, namespace: pin-reach, uid: b85bbd4b0613, creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {spark-sweeper/keep: 'true'}}, spec: {}, status: {currentState: {currentStateSummary: ResourceReleased, lastTransitionTime: '2026-01-11T12:00:00Z'}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: driverless, namespace: pin-reach, uid: '4c5407561d2f', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: spark.apache.org/v1, kind: SparkApplication, name: driverless, uid: b85bbd4b0613}]}, spec: {podSets: [
      {name: main, count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '',
        lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {
            cpu: '2'}}]}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: expired, namespace: pin-reach, uid: '9972b78662e2', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {spark-sweeper/keep: '2026-01-13T12:00:00Z'}}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {},
    executor: {}}, status: {applicationState: {state: COMPLETED}, terminationTime: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: expired-driver, namespace: pin-reach, uid: '27746d270474', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-e53ea4638cb1228ce77bafe9df32169a, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: expired, uid: '9972b78662e2'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: jupyter, namespace: pin-reach, uid: e16579f0fc0e, creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {spark-sweeper/keep: 'true'}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {phase: Failed,
    containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: notebook-exec-1, namespace: pin-reach, uid: '9c338b658018', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-85ce27582fe9ce8640d248e6b28ad624, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: jupyter, uid: e16579f0fc0e}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [
          {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-driver, namespace: pin-reach, uid: '1f115b542083', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-690bf7468efa70041330d52105c0abb2, spark-role: driver}, annotations: {spark-sweeper/keep: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: sidecar-driver, namespace: pin-reach, uid: '51c0c3f3d6bc', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-8b2ebcdc4909a258baed7437d09bf9d3, spark-role: driver}, annotations: {spark-sweeper/keep: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
            value: '0.0.0.0'}]}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0,
            finishedAt: '2026-01-15T11:00:00Z'}}}]}}
