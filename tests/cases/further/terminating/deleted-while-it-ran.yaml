story: A driver that was deleted while it ran gets the whole grace, and counts as gone. One that had crashed before does not.
now: '2026-01-15T12:00:00Z'
config:
  quotaGrace: 0s
expect:
  Pod/stopping-driver: wait terminating
  Pod/stopping-exec-1: wait grace
  Pod/clean-exit-driver: wait terminating
  Pod/clean-exit-exec-1: wait grace
  Pod/cleaned-up-driver: wait terminating
  Pod/cleaned-up-exec-1: wait grace
  Pod/sidecar-driver: wait terminating
  Pod/sidecar-exec-1: wait grace
  Pod/grace-over-driver: suspect stuck-terminating
  Pod/grace-over-exec-1: delete driver-gone
  Pod/sidecar-grace-over-driver: suspect stuck-terminating
  Pod/sidecar-grace-over-exec-1: delete driver-failed
  Pod/crashed-driver: wait terminating
  Pod/crashed-exec-1: delete driver-failed
  Pod/killed-earlier-driver: wait terminating
  Pod/killed-earlier-exec-1: delete driver-failed
due:
  Pod/stopping-exec-1: '2026-01-15T12:04:00Z'
  Pod/clean-exit-exec-1: '2026-01-15T12:04:00Z'
  Pod/cleaned-up-exec-1: '2026-01-15T12:04:01Z'
  Pod/sidecar-exec-1: '2026-01-15T12:04:00Z'
  Pod/grace-over-exec-1: '2026-01-15T11:05:00Z'
  Pod/sidecar-grace-over-exec-1: '2026-01-15T11:05:00Z'
  Pod/crashed-exec-1: '2026-01-15T11:59:00Z'
  Pod/killed-earlier-exec-1: '2026-01-15T11:58:00Z'
queues: []
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: stopping-driver, namespace: deleted-while-it-ran, uid: '41106e900817', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-3b2a3c8ed19fc3647432e72885d633e7}, deletionTimestamp: '2026-01-15T11:59:30Z',
    deletionGracePeriodSeconds: 30, finalizers: [example.com/hold]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 143,
            finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: stopping-exec-1, namespace: deleted-while-it-ran, uid: '0c28a4d2f5d2', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-3b2a3c8ed19fc3647432e72885d633e7}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: stopping-driver, uid: '41106e900817'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: clean-exit-driver, namespace: deleted-while-it-ran, uid: '4bc1774e07ea', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-3e6c402ff987ce1b3f90c35efe02d0f3}, deletionTimestamp: '2026-01-15T11:59:30Z',
    deletionGracePeriodSeconds: 30, finalizers: [example.com/hold]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark}]}, status: {phase: Succeeded, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0,
            finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: clean-exit-exec-1, namespace: deleted-while-it-ran, uid: 'b03bc39121f7', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-3e6c402ff987ce1b3f90c35efe02d0f3}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: clean-exit-driver, uid: '4bc1774e07ea'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: cleaned-up-driver, namespace: deleted-while-it-ran, uid: 'af422fff0b97', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-f4524a0b3e7b074832031ced584eb668}, deletionTimestamp: '2026-01-15T11:59:01Z',
    deletionGracePeriodSeconds: 0, finalizers: [example.com/hold]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 143,
            finishedAt: '2026-01-15T11:59:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: cleaned-up-exec-1, namespace: deleted-while-it-ran, uid: '4ebe0befb6c7', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-f4524a0b3e7b074832031ced584eb668}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: cleaned-up-driver, uid: 'af422fff0b97'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: sidecar-driver, namespace: deleted-while-it-ran, uid: 'daf1820c7cc3', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-9523241f5cc6f7876d91ed9fa18be816}, deletionTimestamp: '2026-01-15T11:59:30Z',
    deletionGracePeriodSeconds: 30, finalizers: [example.com/hold]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
            finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: sidecar-exec-1, namespace: deleted-while-it-ran, uid: '9159d278b662', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-9523241f5cc6f7876d91ed9fa18be816}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: sidecar-driver, uid: 'daf1820c7cc3'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: grace-over-driver, namespace: deleted-while-it-ran, uid: '5f2c4f4365a1', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-e2a8ad58200a5cf5129e3539582180fc}, deletionTimestamp: '2026-01-15T11:00:30Z',
    deletionGracePeriodSeconds: 30, finalizers: [example.com/hold]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 143,
            finishedAt: '2026-01-15T11:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: grace-over-exec-1, namespace: deleted-while-it-ran, uid: '80ab98ba1fd0', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-e2a8ad58200a5cf5129e3539582180fc}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: grace-over-driver, uid: '5f2c4f4365a1'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: sidecar-grace-over-driver, namespace: deleted-while-it-ran, uid: '067ee58b93b5', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-9ca99e275cbce0ed88bd555725356d16}, deletionTimestamp: '2026-01-15T11:00:30Z',
    deletionGracePeriodSeconds: 30, finalizers: [example.com/hold]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1,
            finishedAt: '2026-01-15T10:00:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: sidecar-grace-over-exec-1, namespace: deleted-while-it-ran, uid: '62e8cf051199', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-9ca99e275cbce0ed88bd555725356d16}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: sidecar-grace-over-driver, uid: '067ee58b93b5'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark}]}, status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: crashed-driver, namespace: deleted-while-it-ran, uid: '8aad90c89907', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-1ed19f812025674dc7546e88789d5f5b}, deletionTimestamp: '2026-01-15T11:59:01Z',
    deletionGracePeriodSeconds: 0, finalizers: [example.com/hold]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 137,
            finishedAt: '2026-01-15T11:59:00Z', reason: OOMKilled}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: crashed-exec-1, namespace: deleted-while-it-ran, uid: '856bbfa6d120', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-1ed19f812025674dc7546e88789d5f5b}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: crashed-driver, uid: '8aad90c89907'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: spark}]},
  status: {phase: Running}}
- {apiVersion: v1, kind: Pod, metadata: {name: killed-earlier-driver, namespace: deleted-while-it-ran, uid: 'ab2ce0d8e1ff', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: driver, spark-app-selector: spark-68b98469ab4c1110b340a5635e97af17}, deletionTimestamp: '2026-01-15T11:59:00Z',
    deletionGracePeriodSeconds: 0, finalizers: [example.com/hold]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver,
        image: spark}]}, status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 137,
            finishedAt: '2026-01-15T11:58:00Z'}}}]}}
- {apiVersion: v1, kind: Pod, metadata: {name: killed-earlier-exec-1, namespace: deleted-while-it-ran, uid: 'edc59fbc17df', creationTimestamp: '2026-01-05T12:00:00Z',
    labels: {spark-role: executor, spark-app-selector: spark-68b98469ab4c1110b340a5635e97af17}, ownerReferences: [{apiVersion: v1, kind: Pod,
        name: killed-earlier-driver, uid: 'ab2ce0d8e1ff'}]}, spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor,
        image: spark}]}, status: {phase: Running}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: deleted-while-it-ran, uid: 'ac546cee74bf', creationTimestamp: '2026-01-05T12:00:00Z'}}
