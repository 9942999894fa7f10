story: An override can declare that an app has no external driver, delete its suspects, or hide it.
now: '2026-01-15T12:00:00Z'
config:
  overrides:
  - {match: {labels: team=batch}, externalDrivers: false}
  - {match: {labels: team=mesh}, deleteSuspects: {driver-exited: 1h}}
  - {match: {labels: team=secret}, mode: 'off'}
expect:
  Pod/batch-exec-1: delete driver-gone
  ConfigMap/spark-exec-f6e3538eef430dfb-conf-map: delete driver-gone
  Pod/laptop-exec-1: keep external-driver
  ConfigMap/spark-exec-c5cfb9d2c8aeaaed-conf-map: keep external-driver
  Pod/mesh-driver: delete driver-exited
  Pod/plain-driver: suspect driver-exited
  ConfigMap/lender-settings: keep in-use
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: batch-exec-1, namespace: overrides-of-proof, uid: '654ae20a1648', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-53365d3dde5620f376874ef1e846967f, spark-role: executor, team: batch}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-f6e3538eef430dfb-conf-map, namespace: overrides-of-proof, uid: '500aeca47202',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-53365d3dde5620f376874ef1e846967f, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: laptop-exec-1, namespace: overrides-of-proof, uid: e8bbbe7a0d9b, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3482a1d797e9c0815f7546fa04313913, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-c5cfb9d2c8aeaaed-conf-map, namespace: overrides-of-proof, uid: '16b75ef926fa',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-3482a1d797e9c0815f7546fa04313913, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: mesh-driver, namespace: overrides-of-proof, uid: '9696baf5191d', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-44e18ade9dc887b92e6982cbc7f41c46, spark-role: driver, team: mesh}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: plain-driver, namespace: overrides-of-proof, uid: '5bc45010a923', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c22b87caf966a4d9b4159292e973dd51, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: proxy, image: proxy}, {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]},
  status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: hidden-driver, namespace: overrides-of-proof, uid: '84da50dc2646', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-a8d3ed618a8dd66a04f7a0622cd965e9, spark-role: driver, team: secret}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: hidden-2df5d54013420aa4-driver-svc, namespace: overrides-of-proof, uid: '8b355cd51a32', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-a8d3ed618a8dd66a04f7a0622cd965e9}, ownerReferences: [{apiVersion: v1, kind: Pod, name: hidden-driver,
        uid: '84da50dc2646'}]}, spec: {clusterIP: None, selector: {spark-app-selector: spark-a8d3ed618a8dd66a04f7a0622cd965e9, spark-role: driver}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-a8d3ed618a8dd66a04f7a0622cd965e9-podgroup, namespace: overrides-of-proof,
    uid: c438ce0d00be, creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: lender-settings, namespace: overrides-of-proof, uid: '7fa3cad7aa05', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-8aef3d2048789dad1db84b86f3535a56}}}
- {apiVersion: v1, kind: Pod, metadata: {name: hidden-user-driver, namespace: overrides-of-proof, uid: f6bedf4f087a, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-691133624c463af71a451eeeefe540fd, spark-role: driver, team: secret}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: v,
        configMap: {name: lender-settings}}]}, status: {phase: Running}}
