story: A YuniKorn queue's name begins with root. Without a label, placement rules decide, and the queue is unknown.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: wait retention
  Pod/etl-exec-1: delete driver-failed
  Pod/etl-exec-2: delete driver-failed
  Pod/etl-exec-3: delete driver-failed
  Pod/etl-exec-4: delete driver-failed
  Pod/etl-exec-5: delete driver-failed
queues:
- {scheduler: yunikorn, queue: root.batch, leaked: {cpu: 3}}
- {scheduler: yunikorn, queue: root.rooted, leaked: {cpu: 4}}
- {scheduler: yunikorn, queue: root.team.adhoc, leaked: {cpu: 8}}
- {scheduler: yunikorn, queue: unknown, leaked: {cpu: 16}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: yunikorn-queue-names, uid: b05a75dccc4b, creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: yunikorn-queue-names, uid: '477b14e93ca5', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-2d9b3ae357ced5f100a769a0c0ab9e04, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-1, namespace: yunikorn-queue-names, uid: b9974b5c934c, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-2d9b3ae357ced5f100a769a0c0ab9e04, spark-role: executor, queue: batch}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: etl-driver, uid: '477b14e93ca5'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{
              name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {cpu: '1'}}}], nodeName: node-1,
      schedulerName: yunikorn}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-2, namespace: yunikorn-queue-names, uid: '68dd59b18d25', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-2d9b3ae357ced5f100a769a0c0ab9e04, spark-role: executor, queue: root.batch}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: etl-driver, uid: '477b14e93ca5'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{
              name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {cpu: '2'}}}], nodeName: node-1,
      schedulerName: yunikorn}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-3, namespace: yunikorn-queue-names, uid: add4e8f65491, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-2d9b3ae357ced5f100a769a0c0ab9e04, spark-role: executor, queue: rooted}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: etl-driver, uid: '477b14e93ca5'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{
              name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {cpu: '4'}}}], nodeName: node-1,
      schedulerName: yunikorn}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-4, namespace: yunikorn-queue-names, uid: '84e1d36eed40', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-2d9b3ae357ced5f100a769a0c0ab9e04, spark-role: executor, queue: team.adhoc}, ownerReferences: [{apiVersion: v1,
          kind: Pod, name: etl-driver, uid: '477b14e93ca5'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{
              name: SPARK_DRIVER_URL, value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {cpu: '8'}}}], nodeName: node-1,
      schedulerName: yunikorn}, status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-5, namespace: yunikorn-queue-names, uid: '339b1ab64024', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-2d9b3ae357ced5f100a769a0c0ab9e04, spark-role: executor}, ownerReferences: [{apiVersion: v1, kind: Pod,
          name: etl-driver, uid: '477b14e93ca5'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark, env: [{name: SPARK_DRIVER_URL,
              value: 'spark://CoarseGrainedScheduler@10.0.0.7:7078'}], resources: {requests: {cpu: '16'}}}], nodeName: node-1, schedulerName: yunikorn},
    status: {phase: Running, containerStatuses: [{name: executor, state: {running: {}}}]}}
