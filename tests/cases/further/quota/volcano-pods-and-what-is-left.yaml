story: A bound, unfinished pod holds its requests in its group's queue. The group holds the rest of minResources if it is
  Inqueue, or Running with minMember such pods.
now: '2026-01-15T12:00:00Z'
config:
  limits: {breakerApps: 50}
expect:
  Pod/inqueue-driver: wait retention
  PodGroup/inqueue-pg: delete driver-failed
  Pod/inqueue-exec-1: delete driver-failed
  Pod/enough-driver: wait retention
  PodGroup/enough-pg: delete driver-failed
  Pod/enough-exec-1: delete driver-failed
  Pod/enough-exec-2: delete driver-failed
  Pod/too-few-driver: wait retention
  PodGroup/too-few-pg: delete driver-failed
  Pod/too-few-exec-1: delete driver-failed
  Pod/too-few-exec-2: delete driver-failed
  Pod/pending-driver: wait retention
  PodGroup/pending-pg: delete driver-failed
  Pod/pending-exec-1: delete driver-failed
  Pod/completed-driver: wait retention
  PodGroup/completed-pg: delete driver-failed
  Pod/completed-exec-1: delete driver-failed
  Pod/none-counts-driver: wait retention
  PodGroup/none-counts-pg: delete driver-failed
  Pod/none-counts-exec-1: delete driver-failed
  Pod/none-counts-exec-2: wait retention
  Pod/none-counts-exec-3: wait terminating
  Pod/each-resource-driver: wait retention
  PodGroup/each-resource-pg: delete driver-failed
  Pod/each-resource-exec-1: delete driver-failed
  Pod/guest-driver: wait retention
  Pod/guest-exec-1: delete driver-failed
  Pod/no-group-driver: wait retention
  Pod/no-group-exec-1: delete driver-failed
queues:
- {scheduler: volcano, queue: inqueue, leaked: {cpu: 4}}
- {scheduler: volcano, queue: enough, leaked: {cpu: 4}}
- {scheduler: volcano, queue: too-few, leaked: {cpu: 2}}
- {scheduler: volcano, queue: pending, leaked: {cpu: 1}}
- {scheduler: volcano, queue: completed, leaked: {cpu: 1}}
- {scheduler: volcano, queue: each-resource, leaked: {cpu: 2, memory: 4294967296}}
- {scheduler: volcano, queue: hand-made, leaked: {cpu: 3}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: volcano-pods-and-what-is-left, uid: '512ae39af24e', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: inqueue-driver, namespace: volcano-pods-and-what-is-left, uid: b1340ee71c3c, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-20fe00c6ce08580083c172d3ef294757, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: inqueue-pg, namespace: volcano-pods-and-what-is-left, uid: '372035aa405e',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-20fe00c6ce08580083c172d3ef294757}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: inqueue-driver, uid: b1340ee71c3c}]}, spec: {minMember: 3, queue: inqueue, minResources: {cpu: '4'}}, status: {phase: Inqueue}}
- {apiVersion: v1, kind: Pod, metadata: {name: inqueue-exec-1, namespace: volcano-pods-and-what-is-left, uid: '393fb705b6ef', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-20fe00c6ce08580083c172d3ef294757, spark-role: executor}, annotations: {scheduling.k8s.io/group-name: inqueue-pg},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: inqueue-driver, uid: b1340ee71c3c}]}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {cpu: '1'}}}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: enough-driver, namespace: volcano-pods-and-what-is-left, uid: '917b04a471af', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6825869598f5a699fb23677b56a744e7, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: enough-pg, namespace: volcano-pods-and-what-is-left, uid: '1c46b8f6d1ab',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-6825869598f5a699fb23677b56a744e7}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: enough-driver, uid: '917b04a471af'}]}, spec: {minMember: 2, queue: enough, minResources: {cpu: '4'}}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: enough-exec-1, namespace: volcano-pods-and-what-is-left, uid: '3e0b7b02e138', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6825869598f5a699fb23677b56a744e7, spark-role: executor}, annotations: {scheduling.k8s.io/group-name: enough-pg},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: enough-driver, uid: '917b04a471af'}]}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {cpu: '1'}}}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: enough-exec-2, namespace: volcano-pods-and-what-is-left, uid: d95cad98357e, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6825869598f5a699fb23677b56a744e7, spark-role: executor}, annotations: {scheduling.k8s.io/group-name: enough-pg},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: enough-driver, uid: '917b04a471af'}]}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {cpu: '1'}}}],
      nodeName: node-1}, status: {phase: Pending, containerStatuses: [{name: executor, state: {waiting: {reason: ContainerCreating}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: too-few-driver, namespace: volcano-pods-and-what-is-left, uid: bd4c82db47e7, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f79760e300dd76b2e710642a789fd7f1, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: too-few-pg, namespace: volcano-pods-and-what-is-left, uid: '67365d78a4e8',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-f79760e300dd76b2e710642a789fd7f1}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: too-few-driver, uid: bd4c82db47e7}]}, spec: {minMember: 3, queue: too-few, minResources: {cpu: '4'}}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: too-few-exec-1, namespace: volcano-pods-and-what-is-left, uid: b43abb95b3e8, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f79760e300dd76b2e710642a789fd7f1, spark-role: executor}, annotations: {scheduling.k8s.io/group-name: too-few-pg},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: too-few-driver, uid: bd4c82db47e7}]}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {cpu: '1'}}}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: too-few-exec-2, namespace: volcano-pods-and-what-is-left, uid: b8c0694e8d9b, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f79760e300dd76b2e710642a789fd7f1, spark-role: executor}, annotations: {scheduling.k8s.io/group-name: too-few-pg},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: too-few-driver, uid: bd4c82db47e7}]}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {cpu: '1'}}}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: pending-driver, namespace: volcano-pods-and-what-is-left, uid: fd18645b4fbf, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-c825abbb87e7947d7c42736f1567ce56, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: pending-pg, namespace: volcano-pods-and-what-is-left, uid: '1f471041bd96',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-c825abbb87e7947d7c42736f1567ce56}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: pending-driver, uid: fd18645b4fbf}]}, spec: {minMember: 1, queue: pending, minResources: {cpu: '4'}}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: pending-exec-1, namespace: volcano-pods-and-what-is-left, uid: a666df405dea, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-c825abbb87e7947d7c42736f1567ce56, spark-role: executor}, annotations: {scheduling.k8s.io/group-name: pending-pg},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: pending-driver, uid: fd18645b4fbf}]}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {cpu: '1'}}}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: completed-driver, namespace: volcano-pods-and-what-is-left, uid: '159d946158b2', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-4a9329979fa103bbf6f87c789368372d, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: completed-pg, namespace: volcano-pods-and-what-is-left, uid: ea0760103406,
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-4a9329979fa103bbf6f87c789368372d}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: completed-driver, uid: '159d946158b2'}]}, spec: {minMember: 1, queue: completed, minResources: {cpu: '4'}}, status: {
      phase: Completed}}
- {apiVersion: v1, kind: Pod, metadata: {name: completed-exec-1, namespace: volcano-pods-and-what-is-left, uid: '81d3c19f58b6', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-4a9329979fa103bbf6f87c789368372d, spark-role: executor}, annotations: {scheduling.k8s.io/group-name: completed-pg},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: completed-driver, uid: '159d946158b2'}]}, spec: {restartPolicy: Never, containers: [{
          name: executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {
              cpu: '1'}}}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: none-counts-driver, namespace: volcano-pods-and-what-is-left, uid: '55c7b2b93338', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6dc947b96b02f2a8e1e89dbe3c1323dd, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: none-counts-pg, namespace: volcano-pods-and-what-is-left, uid: d90e44c96ee2,
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-6dc947b96b02f2a8e1e89dbe3c1323dd}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: none-counts-driver, uid: '55c7b2b93338'}]}, spec: {minMember: 1, queue: none-counts, minResources: {cpu: '4'}}, status: {
      phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: none-counts-exec-1, namespace: volcano-pods-and-what-is-left, uid: ec04d6d365bf, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6dc947b96b02f2a8e1e89dbe3c1323dd, spark-role: executor}, annotations: {scheduling.k8s.io/group-name: none-counts-pg},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: none-counts-driver, uid: '55c7b2b93338'}]}, spec: {restartPolicy: Never, containers: [
        {name: executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {
              cpu: '1'}}}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, lastTransitionTime: '2026-01-15T11:00:00Z'}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: none-counts-exec-2, namespace: volcano-pods-and-what-is-left, uid: '5718cd3e1f65', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6dc947b96b02f2a8e1e89dbe3c1323dd, spark-role: executor}, annotations: {scheduling.k8s.io/group-name: none-counts-pg},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: none-counts-driver, uid: '55c7b2b93338'}]}, spec: {restartPolicy: Never, containers: [
        {name: executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {
              cpu: '1'}}}], nodeName: node-1}, status: {phase: Failed, containerStatuses: [{name: executor, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: none-counts-exec-3, namespace: volcano-pods-and-what-is-left, uid: eabf872ad9d3, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-6dc947b96b02f2a8e1e89dbe3c1323dd, spark-role: executor}, annotations: {scheduling.k8s.io/group-name: none-counts-pg},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: none-counts-driver, uid: '55c7b2b93338'}], deletionTimestamp: '2026-01-15T11:59:50Z'},
    spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}],
          resources: {requests: {cpu: '1'}}}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: each-resource-driver, namespace: volcano-pods-and-what-is-left, uid: '9f07fd339232', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-1319433d103f5377960b2d5138bcf4ef, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: each-resource-pg, namespace: volcano-pods-and-what-is-left, uid: bc6438a46a1f,
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-1319433d103f5377960b2d5138bcf4ef}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: each-resource-driver, uid: '9f07fd339232'}]}, spec: {minMember: 1, queue: each-resource, minResources: {cpu: '1', memory: 4Gi,
        pods: '3', count/pods: '3'}}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: each-resource-exec-1, namespace: volcano-pods-and-what-is-left, uid: '119d281373c8', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-1319433d103f5377960b2d5138bcf4ef, spark-role: executor}, annotations: {scheduling.k8s.io/group-name: each-resource-pg},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: each-resource-driver, uid: '9f07fd339232'}]}, spec: {restartPolicy: Never, containers: [
        {name: executor, image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {
              cpu: '2', memory: 1Gi}}}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: hand-made, namespace: volcano-pods-and-what-is-left, uid: '9256adc970ee',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: hand-made, minResources: {cpu: '16'}}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: guest-driver, namespace: volcano-pods-and-what-is-left, uid: dfcb33631033, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-dd2bd1a52a8fe3c174448bdea9318ea6, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: guest-exec-1, namespace: volcano-pods-and-what-is-left, uid: '8a3961dd403f', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-dd2bd1a52a8fe3c174448bdea9318ea6, spark-role: executor}, annotations: {scheduling.k8s.io/group-name: hand-made},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: guest-driver, uid: dfcb33631033}]}, spec: {restartPolicy: Never, containers: [{name: executor,
          image: spark, env: [{name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {cpu: '3'}}}],
      nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: stranger, namespace: volcano-pods-and-what-is-left, uid: '13c6293a820a', creationTimestamp: '2026-01-05T12:00:00Z',
      annotations: {scheduling.k8s.io/group-name: hand-made}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark, resources: {
            requests: {cpu: '5'}}}], nodeName: node-1}, status: {phase: Running, containerStatuses: [{name: main, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-group-driver, namespace: volcano-pods-and-what-is-left, uid: '71d9fed36856', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d0d1c23e18c7bb8df28a6d421d23a956, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-group-exec-1, namespace: volcano-pods-and-what-is-left, uid: '41cb30866351', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d0d1c23e18c7bb8df28a6d421d23a956, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: no-group-driver, uid: '71d9fed36856'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {cpu: '7'}}}], nodeName: node-1}, status: {phase: Running,
      containerStatuses: [{name: executor, state: {running: {}}}]}}
