//! The record of one object, of any kind.

use super::{Arc, Claim, Class, Kind, Launcher, LauncherRef, Marks, Pod, PodGroup, Quantity};
use super::{Queue, Role, SharedList, Text, Time, Uid, Version, Workload, names};

/// A key and its value.
pub type Label = Arc<(Text, Text)>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Labels(pub SharedList<Label>);

impl Labels {
    pub fn get(&self, key: &str) -> Option<&Text> {
        Some(&self.0.iter().find(|label| label.0 == key)?.1)
    }

    pub fn role(&self) -> Option<&str> {
        self.get(names::ROLE_LABEL).map(Text::as_str)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum OwnerKind {
    Pod,
    Launcher(&'static Kind),
    /// Any other controller, as `Kind` or `Kind.group`.
    Foreign(Text),
}

/// An owner reference.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Owner {
    pub kind: OwnerKind,
    pub name: Text,
    pub uid: Uid,
}

impl Owner {
    pub fn launcher(&self) -> Option<LauncherRef> {
        match self.kind {
            OwnerKind::Launcher(kind) => Some(LauncherRef {
                kind,
                name: self.name.clone(),
            }),
            _ => None,
        }
    }
}

/// What most objects lack, or have in common with the rest of their app. It is stored apart, and shared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct RareFields {
    /// `None` for `v1`.
    pub api_version: Option<Text>,
    pub marks: Option<Box<Marks>>,
    pub deleted: Option<Time>,
    /// Kept for a terminating object only.
    pub finalizers: Vec<Text>,
    pub launchers: Vec<LauncherRef>,
    /// The tool that marks the object as its own, such as Helm or Argo CD.
    pub manager: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, strum::EnumTryAs)]
pub enum Detail {
    None,
    Pod(Box<Pod>),
    Service {
        selector: Labels,
        /// It selects a driver by an app label.
        selects_driver: bool,
        /// It has the Kubeflow operator's own mark.
        made_by_operator: bool,
        balances_load: bool,
        node_ports: u16,
    },
    Claim(Arc<Claim>),
    Ingress {
        services: SharedList<Text>,
    },
    PodGroup(Box<PodGroup>),
    Workload(Box<Workload>),
    Launcher(Box<Launcher>),
    Queue(Box<Queue>),
    LocalQueue {
        cluster_queue: Text,
        is_stopped: bool,
    },
    Namespace(Box<NamespaceDetail>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct NamespaceDetail {
    /// The value of its mode label or annotation.
    pub mode: Option<Text>,
    /// The queue that its annotations give it.
    pub queue: Option<Box<Queue>>,
}

/// It is displayed as `Kind/name`.
#[derive(Clone, Debug, derive_more::Display)]
#[display("{}/{name}", kind.name)]
pub struct Object {
    pub kind: &'static Kind,
    /// For a Namespace, its own name. For a queue of the whole cluster, empty.
    pub namespace: Text,
    pub name: Text,
    pub uid: Uid,
    pub version: Version,
    pub created: Option<Time>,
    pub has_app_label: bool,
    /// From its labels, its selector, its name and a placeholder's gang.
    pub app_ids: SharedList<Text>,
    /// All of them for a Namespace, and for an unfinished pod, which a Service may select. Else those that a rule or an override reads.
    pub labels: Labels,
    pub owners: SharedList<Owner>,
    pub rare: Option<Arc<RareFields>>,
    pub detail: Detail,
}

impl Object {
    pub fn api_version(&self) -> &str {
        let version = self.rare.as_ref().and_then(|it| it.api_version.as_deref());
        version.unwrap_or("v1")
    }

    pub fn is(&self, class: Class) -> bool {
        self.kind.class == class
    }

    /// Whether two records of one object differ in nothing but their version.
    pub fn says_the_same_as(&self, other: &Self) -> bool {
        fn content(it: &Object) -> impl PartialEq {
            let marks = (&it.app_ids, &it.labels, it.has_app_label);
            (&it.uid, marks, &it.owners, &it.rare, &it.detail)
        }
        content(self) == content(other)
    }

    pub fn pod(&self) -> Option<&Pod> {
        self.detail.try_as_pod_ref().map(Box::as_ref)
    }

    pub fn workload(&self) -> Option<&Workload> {
        self.detail.try_as_workload_ref().map(Box::as_ref)
    }

    /// Only Volcano's have more than metadata.
    pub fn pod_group(&self) -> Option<&PodGroup> {
        self.detail.try_as_pod_group_ref().map(Box::as_ref)
    }

    /// The storage that a PVC requests.
    pub fn size(&self) -> Option<Quantity> {
        self.detail.try_as_claim_ref()?.size
    }

    /// The limit that it defines.
    pub fn queue(&self) -> Option<&Queue> {
        match &self.detail {
            Detail::Queue(queue) => Some(queue),
            Detail::Namespace(namespace) => namespace.queue.as_deref(),
            _ => None,
        }
    }

    /// For a Workload or a PodGroup that waits, what its scheduler says of that.
    pub fn schedulers_message(&self) -> Option<&Text> {
        let of_kueue = self
            .workload()
            .and_then(|it| Some(&it.wait.as_ref()?.message));
        let message = of_kueue.or(self.pod_group().map(|it| &it.message));
        message.filter(|it| !it.is_empty())
    }

    /// The Services that an Ingress routes to.
    pub fn backends(&self) -> &[Text] {
        match &self.detail {
            Detail::Ingress { services } => services,
            _ => &[],
        }
    }

    pub fn launcher(&self) -> Option<&Launcher> {
        self.detail.try_as_launcher_ref().map(Box::as_ref)
    }

    pub fn is_final_launcher(&self) -> bool {
        self.launcher().is_some_and(|launcher| launcher.is_final)
    }

    pub fn is_active_launcher(&self) -> bool {
        self.launcher().is_some_and(|launcher| !launcher.is_final)
    }

    pub fn has_role(&self, role: Role) -> bool {
        self.pod().is_some_and(|pod| pod.role == role)
    }

    pub fn is_spark_pod(&self) -> bool {
        self.has_role(Role::Driver) || self.has_role(Role::Executor)
    }

    /// Spark puts `spark-role=executor` on the executors' ConfigMap and PVCs too.
    pub fn has_executor_label(&self) -> bool {
        self.labels.role() == Some("executor")
    }

    /// An executor or a placeholder: a pod that only works for a driver.
    pub fn is_worker(&self) -> bool {
        self.has_role(Role::Executor) || self.has_role(Role::Placeholder)
    }

    pub fn is_unfinished_pod(&self) -> bool {
        self.pod().is_some_and(|pod| !pod.is_finished())
    }

    pub fn is_finished_pod(&self) -> bool {
        self.pod().is_some_and(Pod::is_finished)
    }

    pub fn is_driver_service(&self) -> bool {
        matches!(self.detail, Detail::Service { selects_driver, .. } if selects_driver)
            && names::is_driver_service(&self.name)
    }

    /// Only a driver pod has a driver Service, so that Service shows that there was one. So does an executor that names it.
    pub fn shows_a_driver_pod(&self) -> bool {
        self.is_driver_service() || self.pod().is_some_and(|pod| pod.driver_was_a_pod)
    }

    /// A Service that the Kubeflow operator made for an app's web UI, or for a port of its driver.
    pub fn is_kubeflow_service(&self) -> bool {
        let Detail::Service {
            selector,
            made_by_operator,
            ..
        } = &self.detail
        else {
            return false;
        };
        let selects = |app: &Text| selector.get(names::KUBEFLOW_NAME_LABEL) == Some(app);
        *made_by_operator && self.launchers().iter().any(|it| !it.kind.is_never_final())
            || names::is_kubeflow_service(&self.name)
                && selector.role() == Some("driver")
                && self.kubeflow_owners().any(selects)
    }

    /// The names of the Kubeflow SparkApplications that own it.
    pub fn kubeflow_owners(&self) -> impl Iterator<Item = &Text> {
        self.owners.iter().filter_map(|owner| match owner.kind {
            OwnerKind::Launcher(kind) if kind.is_kubeflow_launcher() => Some(&owner.name),
            _ => None,
        })
    }

    /// Whether a controller of this kind owns it, such as `Job.batch`.
    pub fn has_foreign_owner(&self, kind: &str) -> bool {
        let is_it = |owner: &Owner| matches!(&owner.kind, OwnerKind::Foreign(its) if its == kind);
        self.owners.iter().any(is_it)
    }

    pub fn ended(&self) -> Option<Time> {
        match &self.detail {
            Detail::Pod(pod) => pod.ended,
            Detail::Launcher(launcher) => launcher.ended,
            _ => None,
        }
    }

    pub fn deleted(&self) -> Option<Time> {
        self.rare.as_ref()?.deleted
    }

    pub fn marks(&self) -> &Marks {
        let marks = self.rare.as_ref().and_then(|rare| rare.marks.as_deref());
        marks.unwrap_or(Marks::NONE)
    }

    /// The launchers that its own owner references and labels name.
    pub fn launchers(&self) -> &[LauncherRef] {
        self.rare.as_ref().map_or(&[], |rare| &rare.launchers)
    }

    /// Known only while it is terminating.
    pub fn finalizers(&self) -> &[Text] {
        self.rare.as_ref().map_or(&[], |rare| &rare.finalizers)
    }

    pub fn manager(&self) -> Option<&'static str> {
        self.rare.as_ref()?.manager
    }

    pub fn pod_owners(&self) -> impl Iterator<Item = &Owner> {
        self.owners.iter().filter(|it| it.kind == OwnerKind::Pod)
    }

    /// The launchers that own it, as opposed to those that only a label names.
    pub fn launcher_owners(&self) -> impl Iterator<Item = LauncherRef> {
        self.owners.iter().filter_map(Owner::launcher)
    }

    /// The kind and name of an owner that is neither a pod nor a launcher.
    pub fn foreign_owner(&self) -> Option<(&Text, &Text)> {
        self.owners.iter().find_map(|owner| match &owner.kind {
            OwnerKind::Foreign(kind) => Some((kind, &owner.name)),
            _ => None,
        })
    }
}
