story: The mark of a deployment tool keeps an ownerless object. Pods and owned objects only inherit such marks, and go.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: wait retention
  ConfigMap/helm: keep foreign-owner
  ConfigMap/argo: keep foreign-owner
  ConfigMap/flux: keep foreign-owner
  Service/etl-9c5a71f53907bc90-driver-svc: keep foreign-owner
  Workload/multikueue: keep foreign-owner
  ConfigMap/owned: delete driver-succeeded
  Pod/etl-exec-1: delete driver-succeeded
  ConfigMap/managed-by: delete driver-succeeded
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: gitops-marks, uid: a46208e6c722, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-34b597c17d3e7e92b65029b984989cdc, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: helm, namespace: gitops-marks, uid: bd61cb036541, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-34b597c17d3e7e92b65029b984989cdc}, annotations: {meta.helm.sh/release-name: jobs}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: argo, namespace: gitops-marks, uid: '721e3369b6ca', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-34b597c17d3e7e92b65029b984989cdc}, annotations: {argocd.argoproj.io/tracking-id: 'jobs:/ConfigMap:argo'}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: flux, namespace: gitops-marks, uid: '8875bca7c209', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-34b597c17d3e7e92b65029b984989cdc, kustomize.toolkit.fluxcd.io/name: jobs}}}
- {apiVersion: v1, kind: Service, metadata: {name: etl-9c5a71f53907bc90-driver-svc, namespace: gitops-marks, uid: '262c9c2533ce', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-34b597c17d3e7e92b65029b984989cdc}, annotations: {meta.helm.sh/release-name: jobs}}, spec: {clusterIP: None,
    selector: {spark-app-selector: spark-34b597c17d3e7e92b65029b984989cdc, spark-role: driver}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: multikueue, namespace: gitops-marks, uid: a701a686f360, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-34b597c17d3e7e92b65029b984989cdc, kueue.x-k8s.io/multikueue-origin: manager}}, spec: {podSets: [{name: main,
        count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}],
    admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: owned, namespace: gitops-marks, uid: e2f9dd740f8d, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-34b597c17d3e7e92b65029b984989cdc, kustomize.toolkit.fluxcd.io/name: jobs}, annotations: {meta.helm.sh/release-name: jobs},
    ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: a46208e6c722}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-1, namespace: gitops-marks, uid: d305117657f8, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-34b597c17d3e7e92b65029b984989cdc, spark-role: executor, kustomize.toolkit.fluxcd.io/name: jobs}, annotations: {
      meta.helm.sh/release-name: jobs}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark, env: [
          {name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@etl-9c5a71f53907bc90-driver-svc.gitops-marks.svc:7078'}]}]}, status: {
    phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: managed-by, namespace: gitops-marks, uid: '81b4f5121fcb', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-34b597c17d3e7e92b65029b984989cdc, app.kubernetes.io/managed-by: Helm}}}
