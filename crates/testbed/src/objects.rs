//! Reading and changing Kubernetes objects as plain JSON.

use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_secs(60 * 60);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// The time that long ago, in RFC 3339.
pub fn ago(age: Duration) -> String {
    humantime::format_rfc3339_seconds(SystemTime::now() - age).to_string()
}

/// A bare object with a new UID, ten days old. An empty `namespace` makes it cluster-wide.
pub fn new_object(api_version: &str, kind: &str, namespace: &str, name: &str) -> Value {
    let uid = uuid::Uuid::new_v4().to_string();
    let object =
        json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "uid": uid}})
            .created(10 * DAY);
    if namespace.is_empty() {
        object
    } else {
        object.set("/metadata/namespace", namespace)
    }
}

pub trait Object: Sized {
    /// The string at a JSON pointer, or an empty one.
    fn text(&self, pointer: &str) -> &str;

    /// Sets the value at a JSON pointer, and creates any missing parents. A last step of `-` appends to an array.
    fn set(self, pointer: &str, value: impl Into<Value>) -> Self;

    fn api_version(&self) -> &str {
        self.text("/apiVersion")
    }

    fn group(&self) -> &str {
        self.api_version()
            .split_once('/')
            .map_or("", |(group, _)| group)
    }

    fn kind(&self) -> &str {
        self.text("/kind")
    }

    fn namespace(&self) -> &str {
        self.text("/metadata/namespace")
    }

    fn name(&self) -> &str {
        self.text("/metadata/name")
    }

    fn uid(&self) -> &str {
        self.text("/metadata/uid")
    }

    /// `Kind/name`.
    fn id(&self) -> String {
        format!("{}/{}", self.kind(), self.name())
    }

    fn is_terminating(&self) -> bool {
        !self.text("/metadata/deletionTimestamp").is_empty()
    }

    fn label(self, key: &str, value: &str) -> Self {
        self.set(
            &format!("/metadata/labels/{}", key.replace('/', "~1")),
            value,
        )
    }

    fn annotation(self, key: &str, value: &str) -> Self {
        self.set(
            &format!("/metadata/annotations/{}", key.replace('/', "~1")),
            value,
        )
    }

    fn finalizer(self, name: &str) -> Self {
        self.set("/metadata/finalizers/-", name)
    }

    fn created(self, age: Duration) -> Self {
        self.set("/metadata/creationTimestamp", ago(age))
    }

    fn owned_by(self, owner: &Self) -> Self {
        let reference = json!({"apiVersion": owner.api_version(), "kind": owner.kind(), "name": owner.name(), "uid": owner.uid()});
        self.set("/metadata/ownerReferences/-", reference)
    }

    /// Once deleted, an unfinished pod on a node stays until `Api::end_terminating_pods`.
    fn on_node(self, node: &str) -> Self {
        self.set("/spec/nodeName", node)
    }

    /// Ends a pod's first container, and the pod with it.
    fn exited(self, code: i32, age: Duration) -> Self {
        let status = json!({
            "name": self.text("/spec/containers/0/name"), "image": self.text("/spec/containers/0/image"),
            "imageID": "", "ready": false, "restartCount": 0,
            "state": {"terminated": {"exitCode": code, "finishedAt": ago(age)}},
        });
        self.set(
            "/status/phase",
            if code == 0 { "Succeeded" } else { "Failed" },
        )
        .set("/status/containerStatuses/-", status)
    }
}

impl Object for Value {
    fn text(&self, pointer: &str) -> &str {
        self.pointer(pointer)
            .and_then(Value::as_str)
            .unwrap_or_default()
    }

    fn set(mut self, pointer: &str, value: impl Into<Value>) -> Self {
        let place =
            pointer
                .split('/')
                .skip(1)
                .fold(&mut self, |place, step| match step.parse::<usize>() {
                    Ok(index) if place.is_array() => &mut place[index],
                    _ if step == "-" => {
                        if place.is_null() {
                            *place = json!([]);
                        }
                        place.as_array_mut().unwrap().push_mut(Value::Null)
                    }
                    _ => &mut place[step.replace("~1", "/")],
                });
        *place = value.into();
        self
    }
}
