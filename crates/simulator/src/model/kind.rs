//! The kinds that the simulated API server serves.

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub enum Kind {
    Namespace,
    Lease,
    Pod,
    Service,
    ConfigMap,
    Secret,
    Pvc,
    NetworkPolicy,
    Ingress,
    VolcanoGroup,
    VolcanoQueue,
    CoschedulingGroup,
    Workload,
    ClusterQueue,
    LocalQueue,
    KubeflowApp,
    KubeflowSchedule,
    ApacheApp,
    ResourceQuota,
}

pub struct ApiNames {
    pub version: &'static str,
    pub kind: &'static str,
    pub plural: &'static str,
}

impl Kind {
    pub fn api(self) -> ApiNames {
        const NETWORKING: &str = "networking.k8s.io/v1";
        const VOLCANO: &str = "scheduling.volcano.sh/v1beta1";
        const KUEUE: &str = "kueue.x-k8s.io/v1beta2";
        const KUBEFLOW: &str = "sparkoperator.k8s.io/v1beta2";
        let (version, kind, plural) = match self {
            Self::Namespace => ("v1", "Namespace", "namespaces"),
            Self::Lease => ("coordination.k8s.io/v1", "Lease", "leases"),
            Self::Pod => ("v1", "Pod", "pods"),
            Self::Service => ("v1", "Service", "services"),
            Self::ConfigMap => ("v1", "ConfigMap", "configmaps"),
            Self::Secret => ("v1", "Secret", "secrets"),
            Self::Pvc => ("v1", "PersistentVolumeClaim", "persistentvolumeclaims"),
            Self::ResourceQuota => ("v1", "ResourceQuota", "resourcequotas"),
            Self::NetworkPolicy => (NETWORKING, "NetworkPolicy", "networkpolicies"),
            Self::Ingress => (NETWORKING, "Ingress", "ingresses"),
            Self::VolcanoGroup => (VOLCANO, "PodGroup", "podgroups"),
            Self::VolcanoQueue => (VOLCANO, "Queue", "queues"),
            Self::CoschedulingGroup => ("scheduling.x-k8s.io/v1alpha1", "PodGroup", "podgroups"),
            Self::Workload => (KUEUE, "Workload", "workloads"),
            Self::ClusterQueue => (KUEUE, "ClusterQueue", "clusterqueues"),
            Self::LocalQueue => (KUEUE, "LocalQueue", "localqueues"),
            Self::KubeflowApp => (KUBEFLOW, "SparkApplication", "sparkapplications"),
            Self::KubeflowSchedule => (
                KUBEFLOW,
                "ScheduledSparkApplication",
                "scheduledsparkapplications",
            ),
            Self::ApacheApp => (
                "spark.apache.org/v1",
                "SparkApplication",
                "sparkapplications",
            ),
        };
        ApiNames {
            version,
            kind,
            plural,
        }
    }

    pub fn is_namespaced(self) -> bool {
        !matches!(
            self,
            Self::Namespace | Self::ClusterQueue | Self::VolcanoQueue
        )
    }

    pub fn is_launcher(self) -> bool {
        matches!(self, Self::KubeflowApp | Self::ApacheApp)
    }
}
