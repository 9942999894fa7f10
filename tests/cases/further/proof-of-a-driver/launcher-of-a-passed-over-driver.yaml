story: An ownerless driver Service passes over its finished driver, but not over that driver's pinned or active launcher.
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/pinned: keep pinned
  Pod/pinned-driver: keep pinned
  Pod/pinned-exec-1: keep external-driver
  Service/pinned-7466303405e7367b-driver-svc: keep pinned
  SparkApplication/active: keep launcher-active
  Pod/active-driver: keep launcher-active
  Pod/active-exec-1: keep external-driver
  Service/active-7aeaa8e46821f37e-driver-svc: keep launcher-active
  Pod/grace-driver: wait retention
  Pod/grace-exec-1: keep external-driver
  Service/grace-998265f919b76cf4-driver-svc: delete driver-gone
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: launcher-of-a-passed-over-driver, uid: d65fb0dc55fa, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: pinned, namespace: launcher-of-a-passed-over-driver,
      uid: '273d18481f5d', creationTimestamp: '2026-01-05T12:00:00Z', annotations: {spark-sweeper/keep: 'true'}}, spec: {type: Scala, sparkVersion: '4.3.0',
      mainApplicationFile: job.jar, driver: {}, executor: {}}, status: {applicationState: {state: FAILED}, driverInfo: {}, terminationTime: '2026-01-15T11:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-driver, namespace: launcher-of-a-passed-over-driver, uid: '97b7c07455d3', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: nightly, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication,
          name: pinned, uid: '273d18481f5d'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{
              name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-exec-1, namespace: launcher-of-a-passed-over-driver, uid: '3d7557f42f4b', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: nightly, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: pinned-7466303405e7367b-driver-svc, namespace: launcher-of-a-passed-over-driver, uid: ecbe7b32d4a5,
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: nightly}}, spec: {clusterIP: None, selector: {spark-app-selector: nightly,
        spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: active, namespace: launcher-of-a-passed-over-driver,
      uid: bdcbab41d1f7, creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {},
      executor: {}}, status: {applicationState: {state: FAILING}, driverInfo: {}, terminationTime: '2026-01-15T11:59:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: active-driver, namespace: launcher-of-a-passed-over-driver, uid: '66d3444b56fd', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: hourly, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication,
          name: active, uid: bdcbab41d1f7}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
              value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
              finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: active-exec-1, namespace: launcher-of-a-passed-over-driver, uid: '514e7e086c5b', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: hourly, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: active-7aeaa8e46821f37e-driver-svc, namespace: launcher-of-a-passed-over-driver, uid: '8fffd7cbae16',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: hourly}}, spec: {clusterIP: None, selector: {spark-app-selector: hourly,
        spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: grace-driver, namespace: launcher-of-a-passed-over-driver, uid: '81457c704ee4', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: daily, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
          env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:59:59Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: grace-exec-1, namespace: launcher-of-a-passed-over-driver, uid: b2a19ad9c098, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: daily, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [
            {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], nodeName: node-1}, status: {phase: Running, containerStatuses: [
        {name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: grace-998265f919b76cf4-driver-svc, namespace: launcher-of-a-passed-over-driver, uid: d1f26bb3fd1d,
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: daily}}, spec: {clusterIP: None, selector: {spark-app-selector: daily,
        spark-role: driver}, ports: [{port: 4040}]}}
