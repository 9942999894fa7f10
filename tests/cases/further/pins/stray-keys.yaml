story: A key that looks like ours, or one of ours in the wrong place, pins. Our own bookkeeping and the mere name do not.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/unknown-key-driver: keep pinned
  Pod/domain-driver: keep pinned
  Pod/capitals-driver: keep pinned
  Pod/no-dash-driver: keep pinned
  Pod/bare-name-driver: keep pinned
  Pod/mode-driver: keep pinned
  Pod/paused-driver: keep pinned
  Pod/conf-driver: keep owns-kept
  ConfigMap/with-a-retention: keep pinned
  ConfigMap/with-a-copied-label: delete driver-failed
  Pod/owner-driver: keep owns-kept
  Pod/nudged-driver: delete driver-failed
  Pod/named-driver: delete driver-failed
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: unknown-key-driver, namespace: stray-keys, uid: '0f455d880411', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-dbd9ed040ea7ed9773f1a0e75453cc3c}, annotations: {spark-sweeper/hold: x}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: domain-driver, namespace: stray-keys, uid: 'e144500c5dce', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper.io/keep: 'true', spark-role: driver, spark-app-selector: spark-ad5f82e879a9c5d6b5b442eb37e50551}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: capitals-driver, namespace: stray-keys, uid: '1f1a6569dee6', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-a14ee3d45c3e225b6976104ec78579e0}, annotations: {Spark-Sweeper/Keep: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-dash-driver, namespace: stray-keys, uid: '11649c7574f1', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {sparksweeper/keep: 'false', spark-role: driver, spark-app-selector: spark-7c79f06dd1ffea84181b75bb5f52ce71}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: bare-name-driver, namespace: stray-keys, uid: '48ff4d132036', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper: keep, spark-role: driver, spark-app-selector: spark-634db6e695c80fb098b517086eb39ee2}}, spec: {restartPolicy: Never,
    containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
        state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: mode-driver, namespace: stray-keys, uid: 'ba73a9d6f361', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-15d61712450a686a7f365adf4fef581f}, annotations: {spark-sweeper/mode: 'off'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: paused-driver, namespace: stray-keys, uid: '39e9b2fb6669', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/paused: 'true', spark-role: driver, spark-app-selector: spark-d13c3f7baed576768b11a714ef4d90e2}}, spec: {
    restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: conf-driver, namespace: stray-keys, uid: '8a431f549e04', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-3a8e4c06e471595f6eb262bb9b5582d9}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {
          terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: with-a-retention, namespace: stray-keys, uid: 'fb9433041604', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-3a8e4c06e471595f6eb262bb9b5582d9}, annotations: {spark-sweeper/retention: never}, ownerReferences: [
      {apiVersion: v1, kind: Pod, name: conf-driver, uid: '8a431f549e04'}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: with-a-copied-label, namespace: stray-keys, uid: 'daa61338a91f', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper/retention: never, spark-app-selector: spark-3a8e4c06e471595f6eb262bb9b5582d9}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: conf-driver, uid: '8a431f549e04'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: nudged-driver, namespace: stray-keys, uid: 'da38df19fb54', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-8bf766f156bbfb6d4c5f65de8fb167a1}, annotations: {spark-sweeper/nudge: '2'}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: named-driver, namespace: stray-keys, uid: 'b9ee17e7020b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {app.kubernetes.io/name: spark-sweeper, spark-sweeper: enabled, example.com/keep: 'true', spark-role: driver, spark-app-selector: spark-72b49a243cef20220b110e1a0ccbb93c}},
  spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed, containerStatuses: [
      {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-05T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: stray-keys, uid: 'dd5e82b7d13f', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: owner-driver, namespace: stray-keys, uid: 'b7c1d2a90f3a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-72122ce96bfec66e2396d2e25225d70a}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark}]}, status: {phase: Failed}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: results, namespace: stray-keys, uid: 'c4d5a6b70f1b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-sweeper.io/keep: 'true'}, ownerReferences: [{apiVersion: v1, kind: Pod, name: owner-driver, uid: 'b7c1d2a90f3a'}]}}
