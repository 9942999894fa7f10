story: Beside a failed driver that a Job owns, ownerless Services and ConfigMaps stay, and ownerless groups wait ten minutes
  at least.
now: '2026-01-15T12:00:00Z'
config:
  grace: 1m
  overrides:
  - match: {labels: patient}
    grace: 20m
expect:
  Pod/early-driver: keep foreign-owner
  Service/early-fec376f8e873d5ef-driver-svc: keep foreign-owner
  ConfigMap/spark-exec-fec376f8e873d5ef-conf-map: keep foreign-owner
  ConfigMap/early-settings: delete driver-failed
  NetworkPolicy/early-policy: delete driver-failed
  PodGroup/early-pg: wait grace
  Workload/early: wait grace
  Pod/on-time-driver: keep foreign-owner
  Service/on-time-7d4e6866f49f9124-driver-svc: keep foreign-owner
  PodGroup/on-time-pg: delete driver-failed
  Workload/on-time: delete driver-failed
  Pod/owned-driver: keep foreign-owner
  Service/owned-68aead9e45259408-driver-svc: delete driver-failed
  PodGroup/owned-pg: delete driver-failed
  Pod/succeeded-driver: keep foreign-owner
  Service/succeeded-096cb7f902b19728-driver-svc: delete driver-succeeded
  ConfigMap/spark-exec-096cb7f902b19728-conf-map: delete driver-succeeded
  Workload/succeeded: delete driver-succeeded
  Pod/patient-driver: keep foreign-owner
  Workload/patient: wait grace
  Pod/no-job-driver: wait retention
  Service/no-job-3db2b37e32dbbef8-driver-svc: delete driver-failed
  Workload/no-job: delete driver-failed
due:
  PodGroup/early-pg: '2026-01-15T12:00:01Z'
  Workload/early: '2026-01-15T12:00:01Z'
  Workload/patient: '2026-01-15T12:05:00Z'
queues:
- {scheduler: volcano, queue: analytics, leaked: {cpu: 3}}
- {scheduler: kueue, queue: batch, leaked: {cpu: 6}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: a-job-may-try-again, uid: '5e4adeb7fff1', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: batch/v1, kind: Job, metadata: {name: early, namespace: a-job-may-try-again, uid: f12f0eca495b, creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: early-driver, namespace: a-job-may-try-again, uid: '5a6961f531c9', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3a4039d31d9f59d62eabe44d8acdef4f, spark-role: driver}, ownerReferences: [{apiVersion: batch/v1, kind: Job,
          name: early, uid: f12f0eca495b}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
              value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
              finishedAt: '2026-01-15T11:50:01Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: early-fec376f8e873d5ef-driver-svc, namespace: a-job-may-try-again, uid: f9c82786c3a4, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3a4039d31d9f59d62eabe44d8acdef4f}}, spec: {clusterIP: None, selector: {spark-app-selector: spark-3a4039d31d9f59d62eabe44d8acdef4f,
        spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-fec376f8e873d5ef-conf-map, namespace: a-job-may-try-again, uid: '3036fdf7c1f5',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-3a4039d31d9f59d62eabe44d8acdef4f, spark-role: executor}}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: early-settings, namespace: a-job-may-try-again, uid: '77a3e7d84169', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3a4039d31d9f59d62eabe44d8acdef4f}, ownerReferences: [{apiVersion: v1, kind: Pod, name: early-driver, uid: '5a6961f531c9'}]}}
- {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: early-policy, namespace: a-job-may-try-again, uid: afbe8beee9ee, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3a4039d31d9f59d62eabe44d8acdef4f}}, spec: {podSelector: {}}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: early-pg, namespace: a-job-may-try-again, uid: '64c56125dfb1', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3a4039d31d9f59d62eabe44d8acdef4f}}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '8'}}, status: {
      phase: Inqueue}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: early, namespace: a-job-may-try-again, uid: '787d99ba2627', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-3a4039d31d9f59d62eabe44d8acdef4f}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
      conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
        clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: batch/v1, kind: Job, metadata: {name: on-time, namespace: a-job-may-try-again, uid: ebbc3905983b, creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: on-time-driver, namespace: a-job-may-try-again, uid: '5c211bbada58', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-19bab0bd3d736c85fba49dc0b6fb6775, spark-role: driver}, ownerReferences: [{apiVersion: batch/v1, kind: Job,
          name: on-time, uid: ebbc3905983b}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
              value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
              finishedAt: '2026-01-15T11:50:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: on-time-7d4e6866f49f9124-driver-svc, namespace: a-job-may-try-again, uid: a92440a9bef0, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-19bab0bd3d736c85fba49dc0b6fb6775}}, spec: {clusterIP: None, selector: {spark-app-selector: spark-19bab0bd3d736c85fba49dc0b6fb6775,
        spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: on-time-pg, namespace: a-job-may-try-again, uid: '4f81b6e9be58',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-19bab0bd3d736c85fba49dc0b6fb6775}}, spec: {minMember: 1, queue: analytics,
      minResources: {cpu: '1'}}, status: {phase: Inqueue}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: on-time, namespace: a-job-may-try-again, uid: '64f7b34c4f26', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-19bab0bd3d736c85fba49dc0b6fb6775}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
      conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
        clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: batch/v1, kind: Job, metadata: {name: owned, namespace: a-job-may-try-again, uid: '327514e89b51', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: owned-driver, namespace: a-job-may-try-again, uid: '3de747a7dec7', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-fddcce15b655a38445363555ad4ede23, spark-role: driver}, ownerReferences: [{apiVersion: batch/v1, kind: Job,
          name: owned, uid: '327514e89b51'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS,
              value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
              finishedAt: '2026-01-15T11:58:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: owned-68aead9e45259408-driver-svc, namespace: a-job-may-try-again, uid: '99170f4c27a9', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-fddcce15b655a38445363555ad4ede23}, ownerReferences: [{apiVersion: v1, kind: Pod, name: owned-driver, uid: '3de747a7dec7'}]},
    spec: {clusterIP: None, selector: {spark-app-selector: spark-fddcce15b655a38445363555ad4ede23, spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: owned-pg, namespace: a-job-may-try-again, uid: b80e01bbe3de, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-fddcce15b655a38445363555ad4ede23}, ownerReferences: [{apiVersion: v1, kind: Pod, name: owned-driver, uid: '3de747a7dec7'}]},
    spec: {minMember: 1, queue: analytics, minResources: {cpu: '2'}}, status: {phase: Inqueue}}
- {apiVersion: batch/v1, kind: Job, metadata: {name: succeeded, namespace: a-job-may-try-again, uid: '5b8840b1f279', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: succeeded-driver, namespace: a-job-may-try-again, uid: '6a9eb39b9912', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d92eb97fdfc7421db8e1b30c5e7d5533, spark-role: driver}, ownerReferences: [{apiVersion: batch/v1, kind: Job,
          name: succeeded, uid: '5b8840b1f279'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark, env: [
            {name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 0, finishedAt: '2026-01-15T11:58:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: succeeded-096cb7f902b19728-driver-svc, namespace: a-job-may-try-again, uid: '836654aec725', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d92eb97fdfc7421db8e1b30c5e7d5533}}, spec: {clusterIP: None, selector: {spark-app-selector: spark-d92eb97fdfc7421db8e1b30c5e7d5533,
        spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: spark-exec-096cb7f902b19728-conf-map, namespace: a-job-may-try-again, uid: '95c6f7579214',
      creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-d92eb97fdfc7421db8e1b30c5e7d5533, spark-role: executor}}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: succeeded, namespace: a-job-may-try-again, uid: '56c7e547a525', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-d92eb97fdfc7421db8e1b30c5e7d5533}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
      conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
        clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: batch/v1, kind: Job, metadata: {name: patient, namespace: a-job-may-try-again, uid: '2010c45ff54c', creationTimestamp: '2026-01-05T12:00:00Z'},
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}}}}
- {apiVersion: v1, kind: Pod, metadata: {name: patient-driver, namespace: a-job-may-try-again, uid: '3b6770ebc0f6', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-c9ad011d4f1a77784526f30247d7cdac, spark-role: driver, patient: 'true'}, ownerReferences: [{apiVersion: batch/v1,
          kind: Job, name: patient, uid: '2010c45ff54c'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
          env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:45:00Z'}}}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: patient, namespace: a-job-may-try-again, uid: '0a4054702473', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-c9ad011d4f1a77784526f30247d7cdac}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
      conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
        clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
- {apiVersion: v1, kind: Pod, metadata: {name: no-job-driver, namespace: a-job-may-try-again, uid: '366f65eceb8c', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f4f610a89b7d6dae3343e9ff7d18b828, spark-role: driver}}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
          image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:58:00Z'}}}]}}
- {apiVersion: v1, kind: Service, metadata: {name: no-job-3db2b37e32dbbef8-driver-svc, namespace: a-job-may-try-again, uid: deeb74d6d933, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f4f610a89b7d6dae3343e9ff7d18b828}}, spec: {clusterIP: None, selector: {spark-app-selector: spark-f4f610a89b7d6dae3343e9ff7d18b828,
        spark-role: driver}, ports: [{port: 4040}]}}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {name: no-job, namespace: a-job-may-try-again, uid: '4b80844590ec', creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-f4f610a89b7d6dae3343e9ff7d18b828}}, spec: {podSets: [{name: main, count: 1, template: {}}]}, status: {
      conditions: [{type: QuotaReserved, status: 'True', reason: QuotaReserved, message: '', lastTransitionTime: '2026-01-05T12:00:00Z'}], admission: {
        clusterQueue: batch, podSetAssignments: [{name: main, count: 1, resourceUsage: {cpu: '2'}}]}}}
