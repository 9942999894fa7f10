story: A NetworkPolicy is Spark's by its label alone, and follows its driver.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/done-driver: wait retention
  NetworkPolicy/done-71d139379bff506a-policy: delete driver-succeeded
  Pod/busy-driver: keep driver-live
  NetworkPolicy/busy-386bcf3a50804ec7-policy: keep driver-live
  NetworkPolicy/left-over: delete driver-gone
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: done-driver, namespace: network-policies, uid: f5a4ed85acdd, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-afcf3a3c6633b3d39f823d4a7c8f9a1d, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: done-71d139379bff506a-policy, namespace: network-policies, uid: '348bed5ce7aa',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-afcf3a3c6633b3d39f823d4a7c8f9a1d}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: done-driver, uid: f5a4ed85acdd}]}, spec: {podSelector: {}}}
- {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: unlabelled, namespace: network-policies, uid: d05b85343c9f, creationTimestamp: '2026-01-05T12:00:00Z',
    ownerReferences: [{apiVersion: v1, kind: Pod, name: done-driver, uid: f5a4ed85acdd}]}, spec: {podSelector: {}}}
- {apiVersion: v1, kind: Pod, metadata: {name: busy-driver, namespace: network-policies, uid: '65b234e140bd', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-e5d7eff22c04e3f0c22f56508762920b, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Running}}
- {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: busy-386bcf3a50804ec7-policy, namespace: network-policies, uid: '9fbaf65d77a1',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-e5d7eff22c04e3f0c22f56508762920b}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: busy-driver, uid: '65b234e140bd'}]}, spec: {podSelector: {}}}
- {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: left-over, namespace: network-policies, uid: '943d5b262d36', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-fc0b04c6ecedb658b6aa295a7532e348}}, spec: {podSelector: {}}}
- {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: deny-all, namespace: network-policies, uid: '17ef45b747d4', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {podSelector: {}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: network-policies, uid: '62b26e378a84', creationTimestamp: '2026-01-05T12:00:00Z'}}
