story: An id, a mount and a launcher name mean something within one namespace only.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  SparkApplication/pi: keep launcher-active
  Pod/there-driver: keep driver-live
  ConfigMap/there-settings: keep driver-live
  ConfigMap/here-settings: delete driver-gone
  Service/pi-ui-svc: delete driver-gone
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: there-driver, namespace: same-id-other-namespace-b, uid: ad0d1ba8bd0c, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: same, spark-role: driver, sparkoperator.k8s.io/app-name: pi}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: v, configMap: {
          name: here-settings}}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: there-settings, namespace: same-id-other-namespace-b, uid: effe1d9c9632, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: same}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: here-settings, namespace: same-id-other-namespace, uid: b798387ade59, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: same}}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: pi, namespace: same-id-other-namespace-b, uid: cc6ea11ba690,
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: RUNNING}}}
- {apiVersion: v1, kind: Service, metadata: {name: pi-ui-svc, namespace: same-id-other-namespace, uid: fc85f4e87e1c, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {sparkoperator.k8s.io/created-by-spark-operator: 'true', sparkoperator.k8s.io/app-name: pi}}, spec: {clusterIP: None}}
