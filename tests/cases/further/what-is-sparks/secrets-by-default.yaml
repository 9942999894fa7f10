story: Unless `kinds` has them, Secrets are not even reported.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: wait retention
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: secrets-by-default, uid: '714325e57817', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-1a3b5a8d2fb84862166ebcd3858b151b, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: etl-f2423d54239445f9-kerberos-keytab, namespace: secrets-by-default, uid: f9353950bfa2, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: '714325e57817'}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: etl-f2423d54239445f9-delegation-tokens, namespace: secrets-by-default, uid: cfe3b54df538,
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: '714325e57817'}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: etl-f2423d54239445f9-kubernetes-credentials, namespace: secrets-by-default, uid: '49de01938da4',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: '714325e57817'}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: labelled, namespace: secrets-by-default, uid: '12aa08a3ee4e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-1a3b5a8d2fb84862166ebcd3858b151b}}}
- {apiVersion: v1, kind: Secret, metadata: {name: team-kerberos-keytab, namespace: secrets-by-default, uid: be59cc8b2c4f, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: '714325e57817'}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: etl-f2423d54239445f9-password, namespace: secrets-by-default, uid: '8a7481ee6d12', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: '714325e57817'}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: unowned-04735f86a8c10996-kerberos-keytab, namespace: secrets-by-default, uid: '496db4e3984d',
    creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: secrets-by-default, uid: d9d39245f864, creationTimestamp: '2026-01-05T12:00:00Z'}}
