story: An operator's Service needs both the operator's mark and a launcher, by owner or by label, existing or not.
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/pi: keep kind-disabled
  Service/by-owner: delete driver-gone
  Service/by-label: delete driver-gone
  Service/launcher-deleted: delete driver-gone
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: pi, namespace: operator-services, uid: '7638d3df6a21',
    creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
  status: {applicationState: {state: COMPLETED}, terminationTime: '2026-01-11T12:00:00Z'}}
- {apiVersion: v1, kind: Service, metadata: {name: by-owner, namespace: operator-services, uid: '656a23e3c52b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {sparkoperator.k8s.io/created-by-spark-operator: 'true'}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication,
        name: pi, uid: '7638d3df6a21'}]}, spec: {clusterIP: None}}
- {apiVersion: v1, kind: Service, metadata: {name: by-label, namespace: operator-services, uid: '348108ce05da', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {sparkoperator.k8s.io/created-by-spark-operator: 'true', sparkoperator.k8s.io/app-name: pi}}, spec: {clusterIP: None}}
- {apiVersion: v1, kind: Service, metadata: {name: launcher-deleted, namespace: operator-services, uid: acaf8c448c33, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {sparkoperator.k8s.io/created-by-spark-operator: 'true', sparkoperator.k8s.io/app-name: deleted}}, spec: {clusterIP: None}}
- {apiVersion: v1, kind: Service, metadata: {name: no-launcher, namespace: operator-services, uid: '5493606b7d76', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {sparkoperator.k8s.io/created-by-spark-operator: 'true'}}, spec: {clusterIP: None}}
- {apiVersion: v1, kind: Service, metadata: {name: no-mark, namespace: operator-services, uid: '2d4856a917aa', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {sparkoperator.k8s.io/app-name: pi}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, name: pi,
        uid: '7638d3df6a21'}]}, spec: {clusterIP: None}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: not-a-service, namespace: operator-services, uid: '36d76ce0221b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {sparkoperator.k8s.io/created-by-spark-operator: 'true', sparkoperator.k8s.io/app-name: pi}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
        kind: SparkApplication, name: pi, uid: '7638d3df6a21'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web, namespace: operator-services, uid: c19650eddee9, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {app: web}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {phase: Running}}
