story: A stranger's pod reads a dead app's ConfigMaps, Secrets and claim in every way there is. A name counts only for its
  own kind.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, persistentvolumeclaims, secrets]
expect:
  Pod/etl-driver: wait retention
  ConfigMap/map-volume: keep in-use
  Secret/secret-volume: keep in-use
  ConfigMap/map-projected: keep in-use
  Secret/secret-projected: keep in-use
  ConfigMap/map-env: keep in-use
  Secret/secret-env: keep in-use
  ConfigMap/map-env-from: keep in-use
  Secret/secret-env-from: keep in-use
  ConfigMap/map-init-env: keep in-use
  Secret/secret-init-env: keep in-use
  PersistentVolumeClaim/etl-90b6a538e087f40e-exec-1-pvc-0: keep in-use
  ConfigMap/secret-volume: delete driver-succeeded
  Secret/map-volume: delete driver-succeeded
  ConfigMap/etl-90b6a538e087f40e-exec-1-pvc-0: delete driver-succeeded
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: ways-to-use-data, uid: abd0a018bfef, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5994ebf556d8828fb517ce8fab81ccbb, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: map-volume, namespace: ways-to-use-data, uid: d409aa8d1ddd, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5994ebf556d8828fb517ce8fab81ccbb}}}
- {apiVersion: v1, kind: Secret, metadata: {name: secret-volume, namespace: ways-to-use-data, uid: '2255c5c0e6a7', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5994ebf556d8828fb517ce8fab81ccbb}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: map-projected, namespace: ways-to-use-data, uid: '8e5cac6a7f24', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5994ebf556d8828fb517ce8fab81ccbb}}}
- {apiVersion: v1, kind: Secret, metadata: {name: secret-projected, namespace: ways-to-use-data, uid: '54051792af82', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5994ebf556d8828fb517ce8fab81ccbb}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: map-env, namespace: ways-to-use-data, uid: '3d70aed249b9', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5994ebf556d8828fb517ce8fab81ccbb}}}
- {apiVersion: v1, kind: Secret, metadata: {name: secret-env, namespace: ways-to-use-data, uid: '76575b082438', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5994ebf556d8828fb517ce8fab81ccbb}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: map-env-from, namespace: ways-to-use-data, uid: '411f2924c398', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5994ebf556d8828fb517ce8fab81ccbb}}}
- {apiVersion: v1, kind: Secret, metadata: {name: secret-env-from, namespace: ways-to-use-data, uid: ba49864e54ae, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5994ebf556d8828fb517ce8fab81ccbb}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: map-init-env, namespace: ways-to-use-data, uid: '7ef03010ec22', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5994ebf556d8828fb517ce8fab81ccbb}}}
- {apiVersion: v1, kind: Secret, metadata: {name: secret-init-env, namespace: ways-to-use-data, uid: e3137bf5f4c7, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5994ebf556d8828fb517ce8fab81ccbb}}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: etl-90b6a538e087f40e-exec-1-pvc-0, namespace: ways-to-use-data, uid: '8a3398042496',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-5994ebf556d8828fb517ce8fab81ccbb}}, spec: {accessModes: [
      ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: secret-volume, namespace: ways-to-use-data, uid: b7329d500468, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5994ebf556d8828fb517ce8fab81ccbb}}}
- {apiVersion: v1, kind: Secret, metadata: {name: map-volume, namespace: ways-to-use-data, uid: d60bb2cd118e, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5994ebf556d8828fb517ce8fab81ccbb}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: etl-90b6a538e087f40e-exec-1-pvc-0, namespace: ways-to-use-data, uid: c25f48388cdf, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5994ebf556d8828fb517ce8fab81ccbb}}}
- {apiVersion: v1, kind: Pod, metadata: {name: reader, namespace: ways-to-use-data, uid: a9ee16a62953, creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark, envFrom: [{configMapRef: {name: map-env-from}}, {secretRef: {name: secret-env-from}}],
        env: [{name: A, valueFrom: {configMapKeyRef: {name: map-env, key: k}}}, {name: B, valueFrom: {secretKeyRef: {name: secret-env, key: k}}}]}],
    volumes: [{name: a, configMap: {name: map-volume}}, {name: b, secret: {secretName: secret-volume}}, {name: c, projected: {sources: [{
              configMap: {name: map-projected}}, {secret: {name: secret-projected}}]}}, {name: d, persistentVolumeClaim: {claimName: etl-90b6a538e087f40e-exec-1-pvc-0}}],
    initContainers: [{name: init, image: init, env: [{name: A, valueFrom: {configMapKeyRef: {name: map-init-env, key: k}}}, {name: B, valueFrom: {
              secretKeyRef: {name: secret-init-env, key: k}}}]}]}, status: {phase: Pending}}
