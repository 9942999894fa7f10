story: The last pod of a Volcano group has a launcher as its second owner. So it outlasts its driver, which can go.
now: '2026-01-15T12:00:00Z'
expect:
  SparkApplication/etl: keep kind-disabled
  Pod/etl-driver: delete driver-succeeded
  Pod/etl-exec-1: keep last-of-group
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: last-of-a-group-with-two-owners, uid: '88533c2843f6', creationTimestamp: '2026-01-05T12:00:00Z'}}
- {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: shared, namespace: last-of-a-group-with-two-owners, uid: '6c25cb1e35d9',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {minMember: 1, queue: analytics, minResources: {cpu: '2'}}, status: {phase: Completed}}
- {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, metadata: {name: etl, namespace: last-of-a-group-with-two-owners, uid: '5d474cee0ec2',
      creationTimestamp: '2026-01-05T12:00:00Z'}, spec: {type: Scala, sparkVersion: '4.3.0', mainApplicationFile: job.jar, driver: {}, executor: {}},
    status: {applicationState: {state: COMPLETED}, driverInfo: {}, terminationTime: '2026-01-10T12:00:00Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-driver, namespace: last-of-a-group-with-two-owners, uid: a5f1ff27a724, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-83878c91171338902e0fe0fb97a8c47a, spark-role: driver}, ownerReferences: [{apiVersion: sparkoperator.k8s.io/v1beta2,
          kind: SparkApplication, name: etl, uid: '5d474cee0ec2'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: spark,
          env: [{name: SPARK_DRIVER_BIND_ADDRESS, value: '0.0.0.0'}]}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver,
          state: {terminated: {exitCode: 0, finishedAt: '2026-01-10T12:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: etl-exec-1, namespace: last-of-a-group-with-two-owners, uid: f998181b5014, creationTimestamp: '2026-01-05T12:00:00Z',
      labels: {spark-app-selector: spark-83878c91171338902e0fe0fb97a8c47a, spark-role: executor}, annotations: {scheduling.k8s.io/group-name: shared},
      ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: a5f1ff27a724}, {apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication,
          name: etl, uid: '5d474cee0ec2'}]}, spec: {restartPolicy: Never, containers: [{name: executor, image: spark}]}, status: {phase: Succeeded,
      containerStatuses: [{name: executor, state: {terminated: {exitCode: 0, finishedAt: '2026-01-10T12:00:00Z'}}}]}}
