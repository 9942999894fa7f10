story: Placeholders serve any live pod with their YuniKorn app id, but not each other.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/shared-driver: keep owns-kept
  Pod/tg-shared: keep in-use
  Pod/tg-alone-0: delete driver-gone
  Pod/tg-alone-1: delete driver-gone
  Pod/pinned-driver: keep owns-kept
  Pod/tg-pinned: keep in-use
  Pod/pinned-exec-1: keep pinned
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: shared-driver, namespace: placeholders-in-use, uid: '1349d2a2da6a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-186ebd73bc6834f46796eca3409f602f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-shared, namespace: placeholders-in-use, uid: '1e976d95d689', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: team}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: shared-driver, uid: '1349d2a2da6a'}]}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn},
  status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: member, namespace: placeholders-in-use, uid: ca9d42b879a1, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: team}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn},
  status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-alone-0, namespace: placeholders-in-use, uid: '2548a6e89e9e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: spark-facf8b54e5c0b8c426bb1c4bf5a00abf}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-alone-1, namespace: placeholders-in-use, uid: a1778b7f2dcf, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: spark-facf8b54e5c0b8c426bb1c4bf5a00abf}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-driver, namespace: placeholders-in-use, uid: '05621a785f6b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-db3a3c4d416faca0dc5aebdf36e58aa7, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-pinned, namespace: placeholders-in-use, uid: '02934773eb67', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: spark-db3a3c4d416faca0dc5aebdf36e58aa7}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'},
    ownerReferences: [{apiVersion: v1, kind: Pod, name: pinned-driver, uid: '05621a785f6b'}]}, spec: {restartPolicy: Never, containers: [
      {name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: pinned-exec-1, namespace: placeholders-in-use, uid: '9f4b193f505c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-db3a3c4d416faca0dc5aebdf36e58aa7, spark-role: executor}, annotations: {spark-sweeper/keep: 'true'},
    ownerReferences: [{apiVersion: v1, kind: Pod, name: pinned-driver, uid: '05621a785f6b'}]}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@pinned-728d65c9f568e36c-driver-svc.placeholders-in-use.svc:7078'}]}],
    schedulerName: yunikorn}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: placeholders-in-use, uid: '5f69ebf269d1', creationTimestamp: '2026-01-05T12:00:00Z'}}
