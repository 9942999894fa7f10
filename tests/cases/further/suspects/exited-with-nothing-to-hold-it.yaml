story: Only a plain sidecar that has not ended holds a pod. Else the kubelet is about to end it, or may start Spark again.
now: '2026-01-15T12:00:00Z'
dumpOnly: true
config:
  deleteSuspects:
    driver-exited: 5m
expect:
  Pod/held-driver: delete driver-exited
  Pod/alone-driver: keep driver-live
  Pod/sidecar-ended-driver: keep driver-live
  Pod/native-driver: keep driver-live
  Pod/own-policy-driver: keep driver-live
  Pod/own-rule-driver: keep driver-live
  Pod/sidecar-restarts-itself-driver: delete driver-exited
  Pod/sidecar-restarts-all-driver: keep driver-live
  Pod/native-restarts-all-driver: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: held-driver, namespace: exited-with-nothing-to-hold-it, uid: '5a64dfbcea78', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-0eb29f5d6149e84750bcd6f6e741a7a1}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark}, {name: proxy, image: proxy}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}, {name: proxy, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: alone-driver, namespace: exited-with-nothing-to-hold-it, uid: 'fc6f772778e1', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-c42bbd90740264d115048a82c9a10214}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: sidecar-ended-driver, namespace: exited-with-nothing-to-hold-it, uid: '6b93cf56b8c3', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-0f9b7d35097e4576e508161ffb6c2c5f}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark}, {name: proxy, image: proxy}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}, {name: proxy, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: native-driver, namespace: exited-with-nothing-to-hold-it, uid: '7974ac39db5d', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-8e5f3adee38c8fccc13c1f3be0143796}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark}], initContainers: [{name: proxy, image: proxy, restartPolicy: Always}]}, status: {
    phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}],
    initContainerStatuses: [{name: proxy, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: own-policy-driver, namespace: exited-with-nothing-to-hold-it, uid: '70e6cfca01fd', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-bb416dd6caa32b33370c28863bebf295}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, restartPolicy: OnFailure}, {name: proxy, image: proxy}]}, status: {phase: Running,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}, {name: proxy,
        state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: own-rule-driver, namespace: exited-with-nothing-to-hold-it, uid: 'c2f78920b349', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-07b6bbbdf9e41664a5113a8335dda523}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, restartPolicy: Never, restartPolicyRules: [{action: Restart, exitCodes: {operator: In,
              values: [1]}}]}, {name: proxy, image: proxy}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}, {name: proxy, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: sidecar-restarts-itself-driver, namespace: exited-with-nothing-to-hold-it, uid: '723413261166',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-role: driver, spark-app-selector: spark-9fa0c4d2b5ff86c7a71ddcaca03bdb87}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}, {name: proxy, image: proxy, restartPolicy: Never,
        restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [1]}}]}]}, status: {phase: Running, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}, {name: proxy, state: {
          running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: sidecar-restarts-all-driver, namespace: exited-with-nothing-to-hold-it, uid: '01ec51d3ab83',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-role: driver, spark-app-selector: spark-c42e6fb0251ac0098e8e4ab5af8f3f04}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}, {name: proxy, image: proxy, restartPolicy: Never,
        restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: In, values: [1]}}]}]}, status: {phase: Running, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}, {name: proxy, state: {
          running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: native-restarts-all-driver, namespace: exited-with-nothing-to-hold-it, uid: '21b2ce724aae',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-role: driver, spark-app-selector: spark-4b691e0f0e0a213b1fb9c153db168a0e}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}, {name: proxy, image: proxy}], initContainers: [
      {name: watcher, image: watcher, restartPolicy: Always, restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: In,
              values: [1]}}]}]}, status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {
            exitCode: 1, finishedAt: '2026-01-15T10:00:00Z'}}}, {name: proxy, state: {running: {}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: exited-with-nothing-to-hold-it, uid: '29bafaf060da', creationTimestamp: '2026-01-05T12:00:00Z'}}
