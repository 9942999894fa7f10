story: No phase, or one that a later release adds, is unfinished.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
expect:
  Pod/none-driver: keep driver-live
  Service/none-9c123d7e1b9614ac-driver-svc: keep driver-live
  Pod/new-driver: keep driver-live
  Service/new-0f05709f0dbaa9e8-driver-svc: keep driver-live
  Pod/lower-case-driver: keep driver-live
  Service/lower-case-50a7996f74f0c7dc-driver-svc: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: none-driver, namespace: unfamiliar-phases, uid: '3be339239732', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5324bf85adf2267718d084a0d9616734, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {}}
- {apiVersion: v1, kind: Service, metadata: {name: none-9c123d7e1b9614ac-driver-svc, namespace: unfamiliar-phases, uid: f14c78156649, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5324bf85adf2267718d084a0d9616734}}, spec: {clusterIP: None, selector: {spark-app-selector: spark-5324bf85adf2267718d084a0d9616734,
      spark-role: driver}}}
- {apiVersion: v1, kind: Pod, metadata: {name: new-driver, namespace: unfamiliar-phases, uid: da1c6b27f26a, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-ce8378308a05ee6a53a038760e49d6be, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Hibernated}}
- {apiVersion: v1, kind: Service, metadata: {name: new-0f05709f0dbaa9e8-driver-svc, namespace: unfamiliar-phases, uid: '81db4f3bda90', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-ce8378308a05ee6a53a038760e49d6be}}, spec: {clusterIP: None, selector: {spark-app-selector: spark-ce8378308a05ee6a53a038760e49d6be,
      spark-role: driver}}}
- {apiVersion: v1, kind: Pod, metadata: {name: lower-case-driver, namespace: unfamiliar-phases, uid: b42b849e0763, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-70802294c12f0d370dc66261592aba84, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: succeeded}}
- {apiVersion: v1, kind: Service, metadata: {name: lower-case-50a7996f74f0c7dc-driver-svc, namespace: unfamiliar-phases, uid: '1ae0f7265049',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-70802294c12f0d370dc66261592aba84}}, spec: {clusterIP: None,
    selector: {spark-app-selector: spark-70802294c12f0d370dc66261592aba84, spark-role: driver}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: unfamiliar-phases, uid: e3615fcfa2c0, creationTimestamp: '2026-01-05T12:00:00Z'}}
