story: An object without a label finds its driver by the id in its selector, its name or its YuniKorn label.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/busy-driver: keep driver-live
  Service/busy-bfafb8817bbec1e7-driver-svc: keep driver-live
  PodGroup/spark-c40516cfdd420dfc31c2aa7b51886a85-podgroup: keep driver-live
  Pod/tg-busy: keep driver-live
  Pod/done-driver: wait retention
  Service/done-48136fb8b66f874f-driver-svc: delete driver-succeeded
  PodGroup/spark-8be7841a1b6344cbd2e7e5c2dae77b92-podgroup: delete driver-succeeded
  Pod/tg-done: delete driver-succeeded
queues:
- {scheduler: volcano, queue: analytics, leaked: {cpu: 1}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: busy-driver, namespace: ids-from-names, uid: '3c987a14b38c', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-c40516cfdd420dfc31c2aa7b51886a85, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Pending}}
- {apiVersion: v1, kind: Service, metadata: {name: busy-bfafb8817bbec1e7-driver-svc, namespace: ids-from-names, uid: '63e41599c039', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-app-selector: spark-c40516cfdd420dfc31c2aa7b51886a85, spark-role: driver}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-c40516cfdd420dfc31c2aa7b51886a85-podgroup, namespace: ids-from-names,
    uid: bc4f75202b35, creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Inqueue}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-busy, namespace: ids-from-names, uid: f3f9b4f31585, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: spark-c40516cfdd420dfc31c2aa7b51886a85}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: Pod, metadata: {name: done-driver, namespace: ids-from-names, uid: d29a108dca31, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-8be7841a1b6344cbd2e7e5c2dae77b92, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: done-48136fb8b66f874f-driver-svc, namespace: ids-from-names, uid: '527cfff3c310', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-app-selector: spark-8be7841a1b6344cbd2e7e5c2dae77b92, spark-role: driver}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: spark-8be7841a1b6344cbd2e7e5c2dae77b92-podgroup, namespace: ids-from-names,
    uid: '26d7030570e7', creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '1'}}, status: {
    phase: Inqueue}}
- {apiVersion: v1, kind: Pod, metadata: {name: tg-done, namespace: ids-from-names, uid: ffce2b7a3447, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {yunikorn.apache.org/app-id: spark-8be7841a1b6344cbd2e7e5c2dae77b92}, annotations: {internal.yunikorn.apache.org/placeholder: 'true'}},
  spec: {restartPolicy: Never, containers: [{name: main, image: spark}], schedulerName: yunikorn}, status: {phase: Pending}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: ids-from-names, uid: b24720506022, creationTimestamp: '2026-01-05T12:00:00Z'}}
