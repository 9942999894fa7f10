story: A live pod names its PodGroup or Workload in a label or an annotation.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: wait retention
  PodGroup/volcano: keep in-use
  PodGroup/coscheduling: keep in-use
  PodGroup/unused: delete driver-succeeded
  Workload/volcano: delete driver-succeeded
  PodGroup/group-label: delete driver-succeeded
  Workload/group-label: keep in-use
  Workload/group-annotation: keep in-use
  Workload/prebuilt-label: keep in-use
  Workload/prebuilt-annotation: keep in-use
queues:
- {scheduler: volcano, queue: analytics, leaked: {cpu: 2}}
- {scheduler: kueue, queue: batch, leaked: {cpu: 2}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: ways-to-use-a-group, uid: '5730628dc367', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-a62da23f823ab1f48133c0654bfd9794, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: volcano, namespace: ways-to-use-a-group, uid: '487830fe76d0',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-a62da23f823ab1f48133c0654bfd9794}}, spec: {minMember: 1,
    queue: analytics, minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: scheduling.x-k8s.io/v1alpha1, kind: PodGroup, metadata: {name: coscheduling, namespace: ways-to-use-a-group, uid: '1cbd51dcee4c',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-a62da23f823ab1f48133c0654bfd9794}}, spec: {minMember: 1,
    minResources: {cpu: '1'}}, status: {phase: Running}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: unused, namespace: ways-to-use-a-group, uid: '09adca707ead',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-a62da23f823ab1f48133c0654bfd9794}}, spec: {minMember: 1,
    queue: analytics, minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: volcano, namespace: ways-to-use-a-group, uid: e9dfee8d2c5c, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-a62da23f823ab1f48133c0654bfd9794}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
      clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: group-label, namespace: ways-to-use-a-group, uid: '5bfce12252f7',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-a62da23f823ab1f48133c0654bfd9794}}, spec: {minMember: 1,
    queue: analytics, minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: v1, kind: Pod, metadata: {name: on-volcano, namespace: ways-to-use-a-group, uid: '002241922c17', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {scheduling.k8s.io/group-name: volcano}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {
    phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: on-coscheduling, namespace: ways-to-use-a-group, uid: '3b5974691c9b', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {scheduling.x-k8s.io/pod-group: coscheduling}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {
    phase: Running}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: group-label, namespace: ways-to-use-a-group, uid: b30aadd0aa7a, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-a62da23f823ab1f48133c0654bfd9794}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
      clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: on-group-label, namespace: ways-to-use-a-group, uid: '7f5713576f9a', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {kueue.x-k8s.io/pod-group-name: group-label}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {
    phase: Running}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: group-annotation, namespace: ways-to-use-a-group, uid: '309658530382',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-a62da23f823ab1f48133c0654bfd9794}}, spec: {podSets: [{name: main,
        count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}],
    admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: on-group-annotation, namespace: ways-to-use-a-group, uid: '7d1285a49c58', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/pod-group-name: group-annotation}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]},
  status: {phase: Running}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: prebuilt-label, namespace: ways-to-use-a-group, uid: b58ac999527e, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-a62da23f823ab1f48133c0654bfd9794}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
    conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
      clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: on-prebuilt-label, namespace: ways-to-use-a-group, uid: '041ff7320595', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {kueue.x-k8s.io/prebuilt-workload-name: prebuilt-label}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]},
  status: {phase: Running}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: prebuilt-annotation, namespace: ways-to-use-a-group, uid: '5fe06f2a32cc',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-a62da23f823ab1f48133c0654bfd9794}}, spec: {podSets: [{name: main,
        count: 1, template: {}}]}, status: {conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}],
    admission: {clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: on-prebuilt-annotation, namespace: ways-to-use-a-group, uid: '9953252ba358', creationTimestamp: '2026-01-05T12:00:00Z',
    annotations: {kueue.x-k8s.io/prebuilt-workload-name: prebuilt-annotation}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: ways-to-use-a-group, uid: b6f6a736b7eb, creationTimestamp: '2026-01-05T12:00:00Z'}}
