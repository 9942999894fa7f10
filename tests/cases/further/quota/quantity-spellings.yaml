story: Every spelling of a quantity is read exactly.
now: '2026-01-15T12:00:00Z'
expect:
  Pod/etl-driver: wait retention
  PodGroup/binary: delete driver-failed
  PodGroup/decimal: delete driver-failed
  PodGroup/exponent: delete driver-failed
  PodGroup/small: delete driver-failed
  PodGroup/large: delete driver-failed
  PodGroup/numbers: delete driver-failed
  PodGroup/milli: delete driver-failed
  PodGroup/mebi: delete driver-failed
queues:
- {scheduler: volcano, queue: binary, leaked: {cpu: 0.25, memory: 1610612736}}
- {scheduler: volcano, queue: decimal, leaked: {cpu: 0.5, memory: 2000000000}}
- {scheduler: volcano, queue: exponent, leaked: {cpu: 10, memory: 12000000}}
- {scheduler: volcano, queue: small, leaked: {cpu: 0.125, memory: 3000}}
- {scheduler: volcano, queue: large, leaked: {cpu: 1000, memory: 2199023255552}}
- {scheduler: volcano, queue: numbers, leaked: {cpu: 3, memory: 1024}}
- {scheduler: volcano, queue: milli, leaked: {cpu: 1.5, memory: 1.5}}
- {scheduler: volcano, queue: mebi, leaked: {cpu: 2, memory: 1476395008}}
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: quantity-spellings, uid: e5941f672b09, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6f1b19619bf1659db3a23b4780544139, spark-role: driver}}, spec: {restartPolicy: Never, containers: [
      {name: spark-kubernetes-driver, image: spark, env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Failed,
    containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: binary, namespace: quantity-spellings, uid: ebaa31a555b5, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6f1b19619bf1659db3a23b4780544139}}, spec: {minMember: 1, queue: binary, minResources: {cpu: 250m, memory: 1.5Gi}},
  status: {phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: decimal, namespace: quantity-spellings, uid: '5f744ff35925',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-6f1b19619bf1659db3a23b4780544139}}, spec: {minMember: 1,
    queue: decimal, minResources: {cpu: '0.5', memory: 2G}}, status: {phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: exponent, namespace: quantity-spellings, uid: '7a860319ec92',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-6f1b19619bf1659db3a23b4780544139}}, spec: {minMember: 1,
    queue: exponent, minResources: {cpu: '1e1', memory: '12e6'}}, status: {phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: small, namespace: quantity-spellings, uid: f517463c7d8b, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6f1b19619bf1659db3a23b4780544139}}, spec: {minMember: 1, queue: small, minResources: {cpu: 125000u,
      memory: 3k}}, status: {phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: large, namespace: quantity-spellings, uid: af8ef1ea200b, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6f1b19619bf1659db3a23b4780544139}}, spec: {minMember: 1, queue: large, minResources: {cpu: 1k, memory: 2Ti}},
  status: {phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: numbers, namespace: quantity-spellings, uid: '6e709006d4ba',
    creationTimestamp: '2026-01-05T12:00:00Z', labels: {spark-app-selector: spark-6f1b19619bf1659db3a23b4780544139}}, spec: {minMember: 1,
    queue: numbers, minResources: {cpu: 3, memory: 1024}}, status: {phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: milli, namespace: quantity-spellings, uid: '87012f1611ba', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6f1b19619bf1659db3a23b4780544139}}, spec: {minMember: 1, queue: milli, minResources: {cpu: 1500000000n,
      memory: 1500m}}, status: {phase: Inqueue}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: mebi, namespace: quantity-spellings, uid: f31da0e11c4d, creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-app-selector: spark-6f1b19619bf1659db3a23b4780544139}}, spec: {minMember: 1, queue: mebi, minResources: {cpu: '+2', memory: 1408Mi}},
  status: {phase: Inqueue}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: quantity-spellings, uid: '699e9b8d2244', creationTimestamp: '2026-01-05T12:00:00Z'}}
