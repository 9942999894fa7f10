//! One object of the simulated cluster: its JSON, and a note of what it really is.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::OnceLock;

use serde_json::{Value, json};

use super::job::{JobId, Revision, RunId, Uid};
use super::kind::Kind;

/// What an object is really for. The sweeper never sees this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// Not Spark's. Kubernetes may still delete it with its owner.
    Stranger,
    /// A claim that a user named, which a driver owns.
    UserData,
    Driver(RunId),
    Executor(RunId),
    /// Any other object of one run.
    Support(RunId),
    Launcher(JobId),
    /// Made by an operator for all attempts of a job.
    OfLauncher(JobId),
}

impl Purpose {
    pub fn run(self) -> Option<RunId> {
        match self {
            Self::Driver(run) | Self::Executor(run) | Self::Support(run) => Some(run),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub at: i64,
    pub succeeded: bool,
    pub revision: Revision,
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
    pub namespace: &'static str,
    pub name: String,
    pub uid: Uid,
    pub revision: Revision,
    pub created: i64,
    pub deleted: Option<i64>,
    /// The grace period in seconds, for a pod that was deleted while it ran on a node.
    pub deletion_grace: Option<i64>,
    pub labels: BTreeMap<&'static str, String>,
    pub annotations: BTreeMap<&'static str, String>,
    pub owners: Vec<Owner>,
    /// The revision at which it got an owner that it was not created with.
    pub adopted: Option<Revision>,
    pub finalizer: Option<&'static str>,
    pub managed_fields: Value,
    pub spec: Value,
    pub status: Value,
    pub pin: Option<Pin>,
    pub purpose: Purpose,
    /// Only a pod, a launcher or a Workload can end.
    pub ended: Option<Ending>,
    /// When a Workload, a Volcano PodGroup or a pod under YuniKorn got its quota.
    pub admitted: Option<i64>,
    /// Since when the scheduler has found no place for this pod.
    pub unscheduled_since: Option<i64>,
    pub on_lost_node: bool,
    /// Whether a pod of this Workload has ever failed. Kueue remembers that even after the pod is deleted.
    pub has_had_a_failure: bool,
    /// Nothing but its owner reference says that it is Spark's.
    pub anonymous: bool,
    /// The JSON of the metadata, and of the whole.
    rendered: OnceLock<(String, String)>,
}

impl Object {
    pub fn new(kind: Kind, name: impl Into<String>, purpose: Purpose) -> Self {
        Self {
            kind,
            namespace: "",
            name: name.into(),
            uid: 0,
            revision: 0,
            created: 0,
            deleted: None,
            deletion_grace: None,
            labels: BTreeMap::new(),
            annotations: BTreeMap::new(),
            owners: Vec::new(),
            adopted: None,
            finalizer: None,
            managed_fields: Value::Null,
            spec: Value::Null,
            status: Value::Null,
            pin: None,
            purpose,
            ended: None,
            admitted: None,
            unscheduled_since: None,
            on_lost_node: false,
            has_had_a_failure: false,
            anonymous: false,
            rendered: OnceLock::new(),
        }
    }

    pub fn running_pod(name: impl Into<String>, purpose: Purpose) -> Self {
        let container =
            json!({"name": "main", "image": "spark", "resources": {"requests": {"cpu": "1"}}});
        Self::new(Kind::Pod, name, purpose)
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

    pub fn is_finished_pod(&self) -> bool {
        self.kind == Kind::Pod && self.ended.is_some()
    }

    pub fn is_on_a_node(&self) -> bool {
        self.spec.get("nodeName").is_some()
    }

    pub fn is_running_pod(&self) -> bool {
        self.kind == Kind::Pod && self.status["phase"] == "Running"
    }

    /// Makes a pod Pending, on no node. With `refused_at`, its status also says that it has been unschedulable since
    /// then.
    pub fn unschedule(&mut self, refused_at: Option<i64>) {
        self.spec
            .as_object_mut()
            .expect("a pod has a spec")
            .remove("nodeName");
        self.status = json!({"phase": "Pending"});
        self.unscheduled_since = refused_at;
        if let Some(at) = refused_at {
            self.status["conditions"] = json!([{
                "type": "PodScheduled", "status": "False", "reason": "Unschedulable",
                "message": "0/3 nodes are available", "lastTransitionTime": timestamp(at),
            }]);
        }
    }

    /// Puts a pod on a node, and starts it.
    pub fn start(&mut self, now: i64) {
        self.spec["nodeName"] = json!("node");
        self.status = json!({"phase": "Running", "startTime": timestamp(now)});
        self.unscheduled_since = None;
    }

    pub fn mount(&mut self, volume: Value) {
        match self.spec["volumes"].as_array_mut() {
            Some(volumes) => volumes.push(volume),
            None => self.spec["volumes"] = json!([volume]),
        }
    }

    /// The UID as the sweeper sees it, which no object of another namespace has.
    pub fn api_uid(&self) -> String {
        format!("{}-{}", self.namespace, self.uid)
    }

    /// Must be called on every change, or the cached JSON would show the old version.
    pub(super) fn forget_json(&mut self) {
        self.rendered.take();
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
                r#"{{"apiVersion":"{}","kind":"{}","name":"{name}","uid":"{}-{uid}"}}"#,
                api.version, api.kind, self.namespace
            )
        });
        // Plain text, because building a `Value` for every version of every object would dominate a debug build.
        let mut metadata = format!(
            r#"{{"name":"{}","uid":"{}","resourceVersion":"{}","creationTimestamp":"{}","labels":{:?},"annotations":{annotations:?},"ownerReferences":[{}]"#,
            self.name,
            self.api_uid(),
            self.revision,
            timestamp(self.created),
            self.labels,
            owners.collect::<Vec<_>>().join(","),
        );
        if self.kind.is_namespaced() {
            metadata += &format!(r#","namespace":"{}""#, self.namespace);
        }
        if !self.managed_fields.is_null() {
            metadata += &format!(r#","managedFields":{}"#, self.managed_fields);
        }
        metadata.extend(
            self.deleted
                .map(|time| format!(r#","deletionTimestamp":"{}""#, timestamp(time))),
        );
        if self.deleted.is_some() {
            let seconds = self.deletion_grace.unwrap_or(0);
            metadata += &format!(r#","deletionGracePeriodSeconds":{seconds}"#);
        }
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
