story: An unfinished pod with the app label counts as a driver, whatever its role. A finished one does not, nor an executor.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/hosted-exec-1: keep driver-live
  ConfigMap/spark-exec-8b0808c412024a34-conf-map: keep driver-live
  Pod/hosted-exec-2: keep driver-live
  ConfigMap/ended-settings: delete driver-gone
  Pod/helped-driver: delete driver-succeeded
  ConfigMap/helped-settings: keep driver-live
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: thrift-server, namespace: labelled-pod-as-driver, uid: c9a2cd2610cd, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f155f3ea00d5345aff0b0d65b0bc860f}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: hosted-exec-1, namespace: labelled-pod-as-driver, uid: '5f77bfadd8ea', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f155f3ea00d5345aff0b0d65b0bc860f, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-8b0808c412024a34-conf-map, namespace: labelled-pod-as-driver, uid: '04022cab3e6a',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-f155f3ea00d5345aff0b0d65b0bc860f, spark-role: executor}}}
- {apiVersion: v1, kind: Pod, metadata: {name: hosted-exec-2, namespace: labelled-pod-as-driver, uid: f404839a4dae, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-f155f3ea00d5345aff0b0d65b0bc860f, spark-role: executor}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@laptop.example.com:7078'}]}]},
  status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: ended-server, namespace: labelled-pod-as-driver, uid: '011114479abc', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-063e944161c4a520773daef5f1812177}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]},
  status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: ended-settings, namespace: labelled-pod-as-driver, uid: '7cdd59359a2e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-063e944161c4a520773daef5f1812177}}}
- {apiVersion: v1, kind: Pod, metadata: {name: helped-driver, namespace: labelled-pod-as-driver, uid: bc0863898f58, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4a69419827df1901924ac63c4d3a5f69, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-11T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: helper, namespace: labelled-pod-as-driver, uid: abe7a6cb6d51, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4a69419827df1901924ac63c4d3a5f69, spark-role: helper}}, spec: {restartPolicy: Never, containers: [
      {name: main, image: spark}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: helped-settings, namespace: labelled-pod-as-driver, uid: a9f9e55ae482, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-4a69419827df1901924ac63c4d3a5f69}}}
