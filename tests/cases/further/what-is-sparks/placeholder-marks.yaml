story: YuniKorn has marked its placeholders in three ways and names the app in three. A placeholder in a driver's labels is
  no driver.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: wait retention
  Pod/tg-internal: delete driver-failed
  Pod/tg-annotation: delete driver-failed
  Pod/tg-label: delete driver-failed
  Pod/tg-id-annotation: delete driver-failed
  Pod/tg-old-id: delete driver-failed
  Pod/tg-app-label: delete driver-failed
  Pod/tg-as-driver: delete driver-failed
  Pod/tg-owned: delete driver-failed
  ConfigMap/etl-settings: delete driver-failed
  Pod/tg-driverless: delete driver-gone
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: placeholder-marks, uid: '7e051e03984c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5773f8990342572e70640dd3bc47bc9b, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-internal, namespace: placeholder-marks, uid: '88020e022176', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: spark-5773f8990342572e70640dd3bc47bc9b}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-annotation, namespace: placeholder-marks, uid: ea1f1db04623, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: spark-5773f8990342572e70640dd3bc47bc9b}, annotations: {yunikorn.apache.org/placeholder: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-label, namespace: placeholder-marks, uid: '64aaca137fb5', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: spark-5773f8990342572e70640dd3bc47bc9b, placeholder: 'true'}}, spec: {restartPolicy: Never, containers: [
      {name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-id-annotation, namespace: placeholder-marks, uid: ba234a9400e4, creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {internal.yunikorn.apache.org/placeholder: 'true', yunikorn.apache.org/app-id: spark-5773f8990342572e70640dd3bc47bc9b}},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-old-id, namespace: placeholder-marks, uid: '4633620e4693', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {applicationId: spark-5773f8990342572e70640dd3bc47bc9b}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'}}, spec: {
    restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-app-label, namespace: placeholder-marks, uid: '32a4936e9ac1', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5773f8990342572e70640dd3bc47bc9b}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-as-driver, namespace: placeholder-marks, uid: '1c018601d50c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5773f8990342572e70640dd3bc47bc9b, spark-role: driver}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-owned, namespace: placeholder-marks, uid: '87dff9408577', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: custom}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: etl-driver, uid: '7e051e03984c'}]}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn},
  status: {phase: Pending}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: etl-settings, namespace: placeholder-marks, uid: '4a4f7fccca15', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-5773f8990342572e70640dd3bc47bc9b}}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-flink, namespace: placeholder-marks, uid: '05fa543cff7e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: flink-252f10c83610ebca1a059c0bae8255eb}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-short-id, namespace: placeholder-marks, uid: c267205e2e74, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: spark-252f10c83610ebca1a059c0bae8255e}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: job, namespace: placeholder-marks, uid: '3127ca1bc3f8', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {phase: Failed, containerStatuses: [{name: main, state: {
          terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-of-a-job, namespace: placeholder-marks, uid: '643551b57d3c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: job}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'}, ownerReferences: [{apiVersion: v1,
        kind: Pod, name: job, uid: '3127ca1bc3f8'}]}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn},
  status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: not-a-placeholder, namespace: placeholder-marks, uid: ca3febdccee1, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: spark-cd0aa9856147b6c5b4ff2b7dfee5da20, placeholder: 'false'}, annotations: {internal.yunikorn.apache.org/placeholder: 'false'}},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-driverless, namespace: placeholder-marks, uid: f0d4d90c86ab, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: spark-8254c329a92850f6d539dd376f4816ee}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
