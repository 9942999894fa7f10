story: A Service without the app label is Spark's only if both its name and its selector are those of a driver Service.
now: '2026-01-15T12:00:00Z'
expect:
  Service/etl-0123456789abcdef-driver-svc: delete driver-gone
  Service/spark-0123456789abcdef-driver-svc: delete driver-gone
  Service/old-1700000000000-driver-svc: delete driver-gone
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Service, metadata: {name: etl-0123456789abcdef-driver-svc, namespace: service-names, uid: '31ef9b535111', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-app-selector: a, spark-role: driver}}}
- {apiVersion: v1, kind: Service, metadata: {name: spark-0123456789abcdef-driver-svc, namespace: service-names, uid: '3a0dedb663e8', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-app-selector: b, spark-role: driver}}}
- {apiVersion: v1, kind: Service, metadata: {name: old-1700000000000-driver-svc, namespace: service-names, uid: '955eaa61cbcf', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-app-selector: c, spark-role: driver}}}
- {apiVersion: v1, kind: Service, metadata: {name: short-123456789abcdef-driver-svc, namespace: service-names, uid: '5d5621b7f2ad', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-app-selector: d, spark-role: driver}}}
- {apiVersion: v1, kind: Service, metadata: {name: long-00123456789abcdef-driver-svc, namespace: service-names, uid: ae6e2f5d5965, creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-app-selector: d, spark-role: driver}}}
- {apiVersion: v1, kind: Service, metadata: {name: not-hex-0123456789abcdeg-driver-svc, namespace: service-names, uid: '61805374dd76', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-app-selector: d, spark-role: driver}}}
- {apiVersion: v1, kind: Service, metadata: {name: twelve-170000000000-driver-svc, namespace: service-names, uid: '0b6876efd00b', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-app-selector: d, spark-role: driver}}}
- {apiVersion: v1, kind: Service, metadata: {name: fourteen-17000000000000-driver-svc, namespace: service-names, uid: '8486fc448da0', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-app-selector: d, spark-role: driver}}}
- {apiVersion: v1, kind: Service, metadata: {name: letters-170000000000a-driver-svc, namespace: service-names, uid: '66a729e73112', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-app-selector: d, spark-role: driver}}}
- {apiVersion: v1, kind: Service, metadata: {name: jupyter-driver-svc, namespace: service-names, uid: a09f5081036c, creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-app-selector: d, spark-role: driver}}}
- {apiVersion: v1, kind: Service, metadata: {name: suffix-0123456789abcdef-driver-svc-ui, namespace: service-names, uid: '416879b9a402', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-app-selector: d, spark-role: driver}}}
- {apiVersion: v1, kind: Service, metadata: {name: glued0123456789abcdef-driver-svc, namespace: service-names, uid: ee1d068b1f89, creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-app-selector: d, spark-role: driver}}}
- {apiVersion: v1, kind: Service, metadata: {name: executors-0123456789abcdef-driver-svc, namespace: service-names, uid: '28e4c37b853d', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-app-selector: e, spark-role: executor}}}
- {apiVersion: v1, kind: Service, metadata: {name: no-role-0123456789abcdef-driver-svc, namespace: service-names, uid: '3c87ed968a29', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-app-selector: f}}}
- {apiVersion: v1, kind: Service, metadata: {name: no-app-0123456789abcdef-driver-svc, namespace: service-names, uid: '8da1301ff067', creationTimestamp: '2026-01-05T12:00:00Z'},
  spec: {clusterIP: None, selector: {spark-role: driver}}}
- {apiVersion: v1, kind: Pod, metadata: {name: web, namespace: service-names, uid: '415e4fb8c52e', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {app: web}}, spec: {restartPolicy: Never, containers: [{name: main, image: spark}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: service-names, uid: '813e7acccc59', creationTimestamp: '2026-01-05T12:00:00Z'}}
