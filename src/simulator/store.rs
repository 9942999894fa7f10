//! The simulated cluster's objects, each with a note of what it really is.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::OnceLock;

use serde_json::{Value, json};

pub const NAMESPACE: &str = "jobs";

/// Counts every write to the store.
pub type Revision = u64;
/// The revision that created the object.
pub type Uid = Revision;

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub enum Kind {
    Namespace,
    Lease,
    Pod,
    Service,
    ConfigMap,
    Secret,
    Claim,
    NetworkPolicy,
    VolcanoGroup,
    CoschedulingGroup,
    Workload,
    KubeflowApp,
    ApacheApp,
    Ingress,
    ClusterQueue,
    LocalQueue,
    VolcanoQueue,
}

pub struct Api {
    pub version: &'static str,
    pub kind: &'static str,
    pub plural: &'static str,
}

impl Kind {
    pub fn api(self) -> Api {
        let (version, kind, plural) = match self {
            Self::Namespace => ("v1", "Namespace", "namespaces"),
            Self::Lease => ("coordination.k8s.io/v1", "Lease", "leases"),
            Self::Pod => ("v1", "Pod", "pods"),
            Self::Service => ("v1", "Service", "services"),
            Self::ConfigMap => ("v1", "ConfigMap", "configmaps"),
            Self::Secret => ("v1", "Secret", "secrets"),
            Self::Claim => ("v1", "PersistentVolumeClaim", "persistentvolumeclaims"),
            Self::NetworkPolicy => ("networking.k8s.io/v1", "NetworkPolicy", "networkpolicies"),
            Self::Ingress => ("networking.k8s.io/v1", "Ingress", "ingresses"),
            Self::ClusterQueue => ("kueue.x-k8s.io/v1beta2", "ClusterQueue", "clusterqueues"),
            Self::LocalQueue => ("kueue.x-k8s.io/v1beta2", "LocalQueue", "localqueues"),
            Self::VolcanoQueue => ("scheduling.volcano.sh/v1beta1", "Queue", "queues"),
            Self::VolcanoGroup => ("scheduling.volcano.sh/v1beta1", "PodGroup", "podgroups"),
            Self::CoschedulingGroup => ("scheduling.x-k8s.io/v1alpha1", "PodGroup", "podgroups"),
            Self::Workload => ("kueue.x-k8s.io/v1beta2", "Workload", "workloads"),
            Self::KubeflowApp => (
                "sparkoperator.k8s.io/v1beta2",
                "SparkApplication",
                "sparkapplications",
            ),
            Self::ApacheApp => (
                "spark.apache.org/v1",
                "SparkApplication",
                "sparkapplications",
            ),
        };
        Api {
            version,
            kind,
            plural,
        }
    }

    pub fn namespace(self) -> Option<&'static str> {
        match self {
            Self::Namespace | Self::ClusterQueue | Self::VolcanoQueue => None,
            Self::Lease => Some("spark-sweeper"),
            _ => Some(NAMESPACE),
        }
    }
}

/// What an object really is. The sweeper never sees this. The numbers are indexes of runs, or of a job.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Stranger,
    /// A user's data, which a driver owns.
    Checkpoints,
    Driver(usize),
    Executor(usize),
    Support(usize),
    /// Made by an operator for all attempts of a job.
    OfLauncher(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub at: i64,
    pub succeeded: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Pin {
    pub until: Option<i64>,
    pub revision: Revision,
}

#[derive(Clone, Debug)]
pub struct Owner {
    pub kind: Kind,
    pub name: String,
    pub uid: Uid,
}

#[derive(Clone, Debug)]
pub struct Object {
    pub kind: Kind,
    pub name: String,
    pub uid: Uid,
    pub revision: Revision,
    pub created: i64,
    pub deleted: Option<i64>,
    pub labels: BTreeMap<&'static str, String>,
    pub annotations: BTreeMap<&'static str, String>,
    pub owners: Vec<Owner>,
    /// When it got an owner that it was not created with.
    pub adopted: Option<Revision>,
    pub finalizer: Option<&'static str>,
    pub spec: Value,
    pub status: Value,
    pub pin: Option<Pin>,
    pub part: Part,
    /// Of a pod, a launcher or a Workload.
    pub ended: Option<Ending>,
    /// Of a Workload.
    pub admitted: Option<i64>,
    pub on_lost_node: bool,
    /// Nothing but its owner reference says that it is Spark's.
    pub anonymous: bool,
    /// The JSON of the metadata, and of the whole.
    rendered: OnceLock<(String, String)>,
}

impl Object {
    pub fn new(kind: Kind, name: impl Into<String>, part: Part) -> Self {
        Self {
            kind,
            name: name.into(),
            uid: 0,
            revision: 0,
            created: 0,
            deleted: None,
            labels: BTreeMap::new(),
            annotations: BTreeMap::new(),
            owners: Vec::new(),
            adopted: None,
            finalizer: None,
            spec: Value::Null,
            status: Value::Null,
            pin: None,
            part,
            ended: None,
            admitted: None,
            on_lost_node: false,
            anonymous: false,
            rendered: OnceLock::new(),
        }
    }

    pub fn running_pod(name: impl Into<String>, part: Part) -> Self {
        let container =
            json!({"name": "main", "image": "spark", "resources": {"requests": {"cpu": "1"}}});
        Self::new(Kind::Pod, name, part)
            .spec(json!({"restartPolicy": "Never", "nodeName": "node", "containers": [container]}))
            .status(json!({"phase": "Running"}))
    }

    pub fn label(mut self, key: &'static str, value: impl Into<String>) -> Self {
        self.labels.insert(key, value.into());
        self
    }

    pub fn annotation(mut self, key: &'static str, value: impl Into<String>) -> Self {
        self.annotations.insert(key, value.into());
        self
    }

    pub fn owned_by(mut self, owner: Option<&Owner>) -> Self {
        self.owners.extend(owner.cloned());
        self
    }

    pub fn spec(self, spec: Value) -> Self {
        Self { spec, ..self }
    }

    pub fn status(self, status: Value) -> Self {
        Self { status, ..self }
    }

    pub fn anonymous(self) -> Self {
        Self {
            anonymous: true,
            ..self
        }
    }

    pub fn as_owner(&self) -> Owner {
        Owner {
            kind: self.kind,
            name: self.name.clone(),
            uid: self.uid,
        }
    }

    pub fn is_owned_by(&self, uid: Uid) -> bool {
        self.owners.iter().any(|owner| owner.uid == uid)
    }

    pub fn is_unfinished_pod(&self) -> bool {
        self.kind == Kind::Pod && self.ended.is_none()
    }

    pub fn json(&self) -> &str {
        &self.rendered.get_or_init(|| self.render()).1
    }

    pub fn metadata_json(&self) -> &str {
        &self.rendered.get_or_init(|| self.render()).0
    }

    fn render(&self) -> (String, String) {
        let mut annotations = self.annotations.clone();
        if let Some(pin) = self.pin {
            annotations.insert(
                "spark-sweeper/keep",
                pin.until.map_or("true".into(), timestamp),
            );
        }
        let owners = self.owners.iter().map(|Owner { kind, name, uid }| {
            let api = kind.api();
            format!(
                r#"{{"apiVersion":"{}","kind":"{}","name":"{name}","uid":"{uid}"}}"#,
                api.version, api.kind
            )
        });
        // Plain text, because building a `Value` for every version of every object would dominate a debug build.
        let mut metadata = format!(
            r#"{{"name":"{}","uid":"{}","resourceVersion":"{}","creationTimestamp":"{}","labels":{:?},"annotations":{annotations:?},"ownerReferences":[{}]"#,
            self.name,
            self.uid,
            self.revision,
            timestamp(self.created),
            self.labels,
            owners.collect::<Vec<_>>().join(","),
        );
        metadata.extend(
            self.kind
                .namespace()
                .map(|namespace| format!(r#","namespace":"{namespace}""#)),
        );
        metadata.extend(
            self.deleted
                .map(|time| format!(r#","deletionTimestamp":"{}""#, timestamp(time))),
        );
        metadata.extend(
            self.finalizer
                .map(|finalizer| format!(r#","finalizers":["{finalizer}"]"#)),
        );
        metadata.push('}');

        let api = self.kind.api();
        let mut whole = format!(
            r#"{{"apiVersion":"{}","kind":"{}","metadata":{metadata}"#,
            api.version, api.kind
        );
        for (key, value) in [("spec", &self.spec), ("status", &self.status)] {
            if !value.is_null() {
                whole += &format!(r#","{key}":{value}"#);
            }
        }
        whole.push('}');
        (metadata, whole)
    }
}

impl fmt::Display for Object {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.kind.api().kind, self.name)
    }
}

pub fn time(seconds: i64) -> jiff::Timestamp {
    jiff::Timestamp::from_second(seconds).expect("a history lasts days")
}

pub fn timestamp(seconds: i64) -> String {
    time(seconds).to_string()
}

#[derive(Clone, Default)]
pub struct Store {
    pub now: i64,
    pub revision: Revision,
    objects: BTreeMap<Uid, Object>,
}

impl Store {
    pub fn all(&self) -> impl Iterator<Item = &Object> {
        self.objects.values()
    }

    pub fn uids(&self, wanted: impl Fn(&Object) -> bool) -> Vec<Uid> {
        self.all()
            .filter(|object| wanted(object))
            .map(|object| object.uid)
            .collect()
    }

    pub fn get(&self, uid: Uid) -> Option<&Object> {
        self.objects.get(&uid)
    }

    pub fn named(&self, kind: Kind, name: &str) -> Option<&Object> {
        self.all()
            .find(|object| object.kind == kind && object.name == name)
    }

    pub fn create(&mut self, object: Object) -> Uid {
        assert!(
            self.named(object.kind, &object.name).is_none(),
            "the simulator made {object} twice"
        );
        self.revision += 1;
        let uid = self.revision;
        self.objects.insert(
            uid,
            Object {
                uid,
                revision: uid,
                created: self.now,
                ..object
            },
        );
        uid
    }

    /// Changes the object, if it still exists. The change sees the object's new revision.
    pub fn edit(&mut self, uid: Uid, change: impl FnOnce(&mut Object)) {
        if let Some(object) = self.objects.get_mut(&uid) {
            self.revision += 1;
            object.revision = self.revision;
            object.rendered.take();
            change(object);
        }
    }

    /// As the API server does it: a finalizer, or a node that has yet to stop the pod, leaves the object terminating.
    pub fn delete(&mut self, uid: Uid) {
        let Some(object) = self.get(uid) else { return };
        let runs_on_a_node = object.is_unfinished_pod() && object.spec.get("nodeName").is_some();
        if object.finalizer.is_none() && !runs_on_a_node {
            self.revision += 1;
            self.objects.remove(&uid);
        } else if object.deleted.is_none() {
            let deadline = self.now + if runs_on_a_node { 30 } else { 0 };
            self.edit(uid, |object| object.deleted = Some(deadline));
        }
    }

    /// `kubectl delete --cascade=orphan`, without the delete.
    pub fn orphan_dependents(&mut self, uid: Uid) {
        for dependent in self.uids(|object| object.is_owned_by(uid)) {
            self.edit(dependent, |object| {
                object.owners.retain(|owner| owner.uid != uid)
            });
        }
    }

    /// Marks a pod, launcher or Workload as ended now, and lets `show` write that into its status.
    pub fn end(&mut self, uid: Uid, succeeded: bool, show: impl FnOnce(&mut Object, String)) {
        let at = self.now;
        self.edit(uid, |object| {
            object.ended = Some(Ending { at, succeeded });
            show(object, timestamp(at));
        });
    }

    pub fn finish_pod(&mut self, uid: Uid, succeeded: bool) {
        self.end(uid, succeeded, |pod, now| {
            let phase = if succeeded { "Succeeded" } else { "Failed" };
            pod.status =
                json!({"phase": phase, "containerStatuses": [exited_container(succeeded, &now)]});
        });
    }
}

pub fn exited_container(succeeded: bool, at: &str) -> Value {
    json!({"name": "main", "state": {"terminated": {"exitCode": i32::from(!succeeded), "finishedAt": at}}})
}
