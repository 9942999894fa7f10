# Generated from the code by scripts/generate-deploy. Do not edit.
#   alwaysRead  If false, it is read only when `config.kinds` has its `listedAs`.
#   listedAs    The word in `config.kinds` that lets it be deleted. Without one it never is.
#   nameLabel   For a launcher: the label by which objects name it.
#   state, final, versions  For a launcher: the path to its state, the final ones, and the API versions that they hold for.
- kind: "Pod"
  group: ""
  plural: "pods"
  clusterScoped: false
  alwaysRead: true
  whyRead: "Pods say which apps are alive and what they use."
  listedAs: "pods"
  whyDelete: "Executors and placeholders that outlive their driver, and finished pods past their retention."
- kind: "Service"
  group: ""
  plural: "services"
  clusterScoped: false
  alwaysRead: true
  whyRead: "Services leak."
  listedAs: "services"
  whyDelete: "The driver and UI Services of ended apps."
- kind: "ConfigMap"
  group: ""
  plural: "configmaps"
  clusterScoped: false
  alwaysRead: true
  whyRead: "ConfigMaps leak."
  listedAs: "configmaps"
  whyDelete: "The ConfigMaps that Spark made for ended apps."
- kind: "Secret"
  group: ""
  plural: "secrets"
  clusterScoped: false
  alwaysRead: false
  whyRead: "`kinds` has secrets. Only their metadata is asked for, but RBAC cannot grant so little."
  listedAs: "secrets"
  whyDelete: "The keytabs and tokens that Spark made for ended apps."
- kind: "PersistentVolumeClaim"
  group: ""
  plural: "persistentvolumeclaims"
  clusterScoped: false
  alwaysRead: true
  whyRead: "PVCs show what a pod's delete would take along."
  listedAs: "persistentvolumeclaims"
  whyDelete: "The scratch volumes that Spark made for ended apps."
- kind: "NetworkPolicy"
  group: "networking.k8s.io"
  plural: "networkpolicies"
  clusterScoped: false
  alwaysRead: true
  whyRead: "Spark can create a NetworkPolicy for an app."
  listedAs: "networkpolicies"
  whyDelete: "The NetworkPolicies of ended apps."
- kind: "Ingress"
  group: "networking.k8s.io"
  plural: "ingresses"
  clusterScoped: false
  alwaysRead: true
  whyRead: "A Service stays while an Ingress routes to it. Without this right, Kubeflow's Services all stay."
  listedAs: "ingresses"
  whyDelete: "The Ingresses of ended apps."
- kind: "PodGroup"
  group: "scheduling.volcano.sh"
  plural: "podgroups"
  clusterScoped: false
  alwaysRead: true
  whyRead: "A scheduler's gangs, which can hold queue quota."
  listedAs: "podgroups"
  whyDelete: "The gangs of ended apps, which frees the quota that they hold."
- kind: "PodGroup"
  group: "scheduling.x-k8s.io"
  plural: "podgroups"
  clusterScoped: false
  alwaysRead: true
  whyRead: "A scheduler's gangs, which can hold queue quota."
  listedAs: "podgroups"
  whyDelete: "The gangs of ended apps, which frees the quota that they hold."
- kind: "Workload"
  group: "kueue.x-k8s.io"
  plural: "workloads"
  clusterScoped: false
  alwaysRead: true
  whyRead: "Kueue's Workloads hold queue quota."
  listedAs: "workloads"
  whyDelete: "The Workloads of ended apps, which frees Kueue's quota."
- kind: "SparkApplication"
  group: "spark.apache.org"
  plural: "sparkapplications"
  clusterScoped: false
  alwaysRead: true
  whyRead: "While an operator's resource may still run or retry, its objects are kept."
  listedAs: "launchers"
  whyDelete: "Finished ones that no tool would create again, after launcherRetention."
  launcher: true
  nameLabel: "spark.operator/spark-app-name"
  state: "status.currentState.currentStateSummary"
  final: ["ResourceReleased"]
  versions: ["v1","v1beta1"]
- kind: "SparkApplication"
  group: "sparkoperator.k8s.io"
  plural: "sparkapplications"
  clusterScoped: false
  alwaysRead: true
  whyRead: "While an operator's resource may still run or retry, its objects are kept."
  listedAs: "launchers"
  whyDelete: "Finished ones that no tool would create again, after launcherRetention."
  launcher: true
  nameLabel: "sparkoperator.k8s.io/app-name"
  state: "status.applicationState.state"
  final: ["COMPLETED","FAILED"]
  versions: ["v1beta2"]
- kind: "SparkConnect"
  group: "sparkoperator.k8s.io"
  plural: "sparkconnects"
  clusterScoped: false
  alwaysRead: true
  whyRead: "While an operator's resource may still run or retry, its objects are kept."
- kind: "Namespace"
  group: ""
  plural: "namespaces"
  clusterScoped: true
  alwaysRead: true
  whyRead: "A Namespace can opt out with an annotation, and overrides can match its labels."
- kind: "ClusterQueue"
  group: "kueue.x-k8s.io"
  plural: "clusterqueues"
  clusterScoped: true
  alwaysRead: true
  whyRead: "A queue's capacity. Without this right it is unknown."
- kind: "Cohort"
  group: "kueue.x-k8s.io"
  plural: "cohorts"
  clusterScoped: true
  alwaysRead: true
  whyRead: "A queue's capacity. Without this right it is unknown."
- kind: "Queue"
  group: "scheduling.volcano.sh"
  plural: "queues"
  clusterScoped: true
  alwaysRead: true
  whyRead: "A queue's capacity. Without this right it is unknown."
- kind: "LocalQueue"
  group: "kueue.x-k8s.io"
  plural: "localqueues"
  clusterScoped: false
  alwaysRead: true
  whyRead: "A LocalQueue says which ClusterQueue a Workload waits in."
- kind: "ResourceQuota"
  group: ""
  plural: "resourcequotas"
  clusterScoped: false
  alwaysRead: true
  whyRead: "A ResourceQuota can stop jobs. Without this right it is not shown."
