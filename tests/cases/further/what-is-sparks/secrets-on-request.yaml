story: With Secrets in `kinds`, those that Spark made go. A user's stay.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, persistentvolumeclaims, secrets]
expect:
  Pod/etl-driver: wait retention
  Secret/etl-47ba47cba5f79429-kerberos-keytab: delete driver-succeeded
  Secret/etl-47ba47cba5f79429-delegation-tokens: delete driver-succeeded
  Secret/etl-47ba47cba5f79429-kubernetes-credentials: delete driver-succeeded
  Secret/labelled: delete driver-succeeded
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: secrets-on-request, uid: d0424fb6b0fe, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-29595f00fb2edee2879a7295e9892978, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: etl-47ba47cba5f79429-kerberos-keytab, namespace: secrets-on-request, uid: '51dd70cee583',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: d0424fb6b0fe}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: etl-47ba47cba5f79429-delegation-tokens, namespace: secrets-on-request, uid: '1062c04175fb',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: d0424fb6b0fe}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: etl-47ba47cba5f79429-kubernetes-credentials, namespace: secrets-on-request, uid: '0881c2e1a21a',
    creationTimestamp: '2026-01-05T12:00:00Z', ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: d0424fb6b0fe}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: labelled, namespace: secrets-on-request, uid: '1328950facea', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-29595f00fb2edee2879a7295e9892978}}}
- {apiVersion: v1, kind: Secret, metadata: {name: team-kerberos-keytab, namespace: secrets-on-request, uid: '12ac38181b7b', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: d0424fb6b0fe}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: etl-47ba47cba5f79429-password, namespace: secrets-on-request, uid: '330c79cb120b', creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: d0424fb6b0fe}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: unowned-c29f0dcf1659cfa1-kerberos-keytab, namespace: secrets-on-request, uid: f77249b02381,
    creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: secrets-on-request, uid: '76b49677c235', creationTimestamp: '2026-01-05T12:00:00Z'}}
