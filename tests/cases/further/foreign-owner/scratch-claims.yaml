story: Only a claim that Spark named, or that of a generic ephemeral volume of its owner, is scratch. Any other keeps its
  driver.
now: '2026-01-15T12:00:00Z'
config:
  kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, persistentvolumeclaims]
expect:
  Pod/hex-driver: delete driver-failed
  PersistentVolumeClaim/a-0123456789abcdef-driver-pvc-0: delete driver-failed
  Pod/digits-driver: delete driver-failed
  PersistentVolumeClaim/b-1700000000000-driver-pvc-12: delete driver-failed
  Pod/executor-driver: delete driver-failed
  PersistentVolumeClaim/c-0123456789abcdef-exec-31-pvc-2: delete driver-failed
  Pod/no-prefix-driver: keep owns-kept
  PersistentVolumeClaim/data-driver-pvc-0: keep foreign-owner
  Pod/short-hex-driver: keep owns-kept
  PersistentVolumeClaim/d-123456789abcdef-driver-pvc-0: keep foreign-owner
  Pod/long-hex-driver: keep owns-kept
  PersistentVolumeClaim/e-a0123456789abcdef-driver-pvc-0: keep foreign-owner
  Pod/no-number-driver: keep owns-kept
  PersistentVolumeClaim/f-0123456789abcdef-driver-pvc-a: keep foreign-owner
  Pod/more-after-driver: keep owns-kept
  PersistentVolumeClaim/g-0123456789abcdef-driver-pvc-0-old: keep foreign-owner
  Pod/no-executor-number-driver: keep owns-kept
  PersistentVolumeClaim/h-0123456789abcdef-exec-a-pvc-0: keep foreign-owner
  Pod/no-role-driver: keep owns-kept
  PersistentVolumeClaim/i-0123456789abcdef-pvc-0: keep foreign-owner
  Pod/ephemeral-driver: delete driver-failed
  PersistentVolumeClaim/ephemeral-driver-tmp: delete driver-failed
  Pod/mounted-driver: keep owns-kept
  Pod/other-volume-driver: keep owns-kept
  Pod/other-pod-driver: keep owns-kept
  Pod/other-pod-exec-1: delete driver-failed
  Pod/unowned-driver: delete driver-failed
  PersistentVolumeClaim/unowned-driver-tmp: keep foreign-owner
cascades:
  Pod/hex-driver: [PersistentVolumeClaim/a-0123456789abcdef-driver-pvc-0]
  Pod/digits-driver: [PersistentVolumeClaim/b-1700000000000-driver-pvc-12]
  Pod/executor-driver: [PersistentVolumeClaim/c-0123456789abcdef-exec-31-pvc-2]
  Pod/ephemeral-driver: [PersistentVolumeClaim/ephemeral-driver-tmp]
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: scratch-claims, uid: '1a362f5e5cf4', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: hex-driver, namespace: scratch-claims, uid: '5fa24f3f38f1', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-bbe2e30f4fecb08f9433cf4be32c46cd, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a-0123456789abcdef-driver-pvc-0, namespace: scratch-claims, uid: '40800929491c',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-bbe2e30f4fecb08f9433cf4be32c46cd}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: hex-driver, uid: '5fa24f3f38f1'}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: digits-driver, namespace: scratch-claims, uid: c5be899c853b, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-19b8f9d9f2ae51ca6463302b2103cefa, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: b-1700000000000-driver-pvc-12, namespace: scratch-claims, uid: f7acd8d8d868, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-19b8f9d9f2ae51ca6463302b2103cefa}, ownerReferences: [{apiVersion: v1, kind: Pod, name: digits-driver, uid: c5be899c853b}]},
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: executor-driver, namespace: scratch-claims, uid: a99737c70d80, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-e5e62deb72759ba8af44389cf78f9861, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: c-0123456789abcdef-exec-31-pvc-2, namespace: scratch-claims, uid: '77d7cb70b754',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-e5e62deb72759ba8af44389cf78f9861}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: executor-driver, uid: a99737c70d80}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-prefix-driver, namespace: scratch-claims, uid: '429b1cbffb69', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-408e252348b60374ebf9e817059de7cd, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data-driver-pvc-0, namespace: scratch-claims, uid: '23f6355ff7c9', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-408e252348b60374ebf9e817059de7cd}, ownerReferences: [{apiVersion: v1, kind: Pod, name: no-prefix-driver,
          uid: '429b1cbffb69'}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: short-hex-driver, namespace: scratch-claims, uid: '532727751d5a', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-7c9c50cd2fca94b322f847e619185e4c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: d-123456789abcdef-driver-pvc-0, namespace: scratch-claims, uid: '6db925363d27',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-7c9c50cd2fca94b322f847e619185e4c}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: short-hex-driver, uid: '532727751d5a'}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: long-hex-driver, namespace: scratch-claims, uid: '0be910978df0', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-1873d1f7884d6aaaad3d784ca1947eb8, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: e-a0123456789abcdef-driver-pvc-0, namespace: scratch-claims, uid: d17695c6dc5a,
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-1873d1f7884d6aaaad3d784ca1947eb8}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: long-hex-driver, uid: '0be910978df0'}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-number-driver, namespace: scratch-claims, uid: '7420c5b6f360', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-2ef4628b876766fcd326876a872a4deb, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: f-0123456789abcdef-driver-pvc-a, namespace: scratch-claims, uid: de0dd4c64b08,
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-2ef4628b876766fcd326876a872a4deb}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: no-number-driver, uid: '7420c5b6f360'}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: more-after-driver, namespace: scratch-claims, uid: '8980767692b2', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-9d6f1066c8aa61b422c5f0d5458d0107, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: g-0123456789abcdef-driver-pvc-0-old, namespace: scratch-claims, uid: a644c6115a4e,
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-9d6f1066c8aa61b422c5f0d5458d0107}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: more-after-driver, uid: '8980767692b2'}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-executor-number-driver, namespace: scratch-claims, uid: c193b9ccfcd1, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d550e1c329efd5868ff56af196f9e7a9, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: h-0123456789abcdef-exec-a-pvc-0, namespace: scratch-claims, uid: '5e05f65505d9',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-d550e1c329efd5868ff56af196f9e7a9}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: no-executor-number-driver, uid: c193b9ccfcd1}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-role-driver, namespace: scratch-claims, uid: c247b060c763, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-22f1f8c0083ccf8a1c3738a34649830c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: i-0123456789abcdef-pvc-0, namespace: scratch-claims, uid: f25e0bf3f5db, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-22f1f8c0083ccf8a1c3738a34649830c}, ownerReferences: [{apiVersion: v1, kind: Pod, name: no-role-driver,
          uid: c247b060c763}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: ephemeral-driver, namespace: scratch-claims, uid: '8d2fd6291a63', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-1d03ed55683cc8ee7d053b3698c41341, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: tmp, ephemeral: {volumeClaimTemplate: {spec: {
                accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: ephemeral-driver-tmp, namespace: scratch-claims, uid: b1bda05ccdcc, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-1d03ed55683cc8ee7d053b3698c41341}, ownerReferences: [{apiVersion: v1, kind: Pod, name: ephemeral-driver,
          uid: '8d2fd6291a63'}]}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: mounted-driver, namespace: scratch-claims, uid: '52180ec67016', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-b0b4a61a6c4bebc83e13ec26b5d5e55c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: tmp, persistentVolumeClaim: {claimName: mounted-driver-tmp}}]},
    status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: mounted-driver-tmp, namespace: scratch-claims, uid: c611bb91610a, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: v1, kind: Pod, name: mounted-driver, uid: '52180ec67016'}]}, spec: {accessModes: [ReadWriteOnce], resources: {
        requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: other-volume-driver, namespace: scratch-claims, uid: a5e31f6bb31a, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-faf44ca958e5fed01e6dbfd2e7f2d12e, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: tmp, ephemeral: {volumeClaimTemplate: {spec: {
                accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: other-volume-driver-data, namespace: scratch-claims, uid: '346be160565b', creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: v1, kind: Pod, name: other-volume-driver, uid: a5e31f6bb31a}]}, spec: {accessModes: [ReadWriteOnce], resources: {
        requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: other-pod-driver, namespace: scratch-claims, uid: '3b002e504d7c', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-75049a2d851279e4b3a7f544887e3365, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: other-pod-exec-1, namespace: scratch-claims, uid: '83dde5051dac', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-75049a2d851279e4b3a7f544887e3365, spark-role: executor}}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}]}], volumes: [{name: tmp, ephemeral: {
            volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]}, status: {phase: Failed, containerStatuses: [
        {name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: other-pod-exec-1-tmp, namespace: scratch-claims, uid: b88a2c7248be, creationTimestamp: '2026-01-05T12:00:00Z',
      ownerReferences: [{apiVersion: v1, kind: Pod, name: other-pod-driver, uid: '3b002e504d7c'}]}, spec: {accessModes: [ReadWriteOnce], resources: {
        requests: {storage: 1Gi}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: unowned-driver, namespace: scratch-claims, uid: '8777f7a557a8', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-5f12e43e2bf6a1a1f8ae77395579925c, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}], volumes: [{name: tmp, ephemeral: {volumeClaimTemplate: {spec: {
                accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: unowned-driver-tmp, namespace: scratch-claims, uid: e8f74799d460, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-5f12e43e2bf6a1a1f8ae77395579925c}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
