story: A Service is in use if its whole selector matches a live pod. No selector matches nothing.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: wait retention
  Service/matches: keep in-use
  Service/matches-both: keep in-use
  Service/half: delete driver-succeeded
  Service/extra-key: delete driver-succeeded
  Service/finished: delete driver-succeeded
  Service/none: delete driver-succeeded
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: ways-to-use-a-service, uid: '5e161fb59d64', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-138296825752146092271eb33d476c9f, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: web, namespace: ways-to-use-a-service, uid: '07ac3858675d', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {app: web, tier: front}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: job, namespace: ways-to-use-a-service, uid: be4de3b393c1, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {app: job}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {phase: Succeeded, containerStatuses: [
      {name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: matches, namespace: ways-to-use-a-service, uid: '06a43097f73a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-138296825752146092271eb33d476c9f}}, spec: {clusterIP: None, selector: {app: web}}}
- {apiVersion: v1, kind: Service, metadata: {name: matches-both, namespace: ways-to-use-a-service, uid: '16aea178572b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-138296825752146092271eb33d476c9f}}, spec: {clusterIP: None, selector: {app: web, tier: front}}}
- {apiVersion: v1, kind: Service, metadata: {name: half, namespace: ways-to-use-a-service, uid: b87a2a3812d9, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-138296825752146092271eb33d476c9f}}, spec: {clusterIP: None, selector: {app: web, tier: back}}}
- {apiVersion: v1, kind: Service, metadata: {name: extra-key, namespace: ways-to-use-a-service, uid: '6f02e879986b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-138296825752146092271eb33d476c9f}}, spec: {clusterIP: None, selector: {app: web, zone: a}}}
- {apiVersion: v1, kind: Service, metadata: {name: finished, namespace: ways-to-use-a-service, uid: '74ff5276a0a1', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-138296825752146092271eb33d476c9f}}, spec: {clusterIP: None, selector: {app: job}}}
- {apiVersion: v1, kind: Service, metadata: {name: none, namespace: ways-to-use-a-service, uid: '41d3260b8cdb', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-138296825752146092271eb33d476c9f}}, spec: {clusterIP: None}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: ways-to-use-a-service, uid: dc6af47026c3, creationTimestamp: '2026-01-05T12:00:00Z'}}
