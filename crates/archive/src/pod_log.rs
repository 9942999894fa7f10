//! The end of a pod's logs, as it is stored.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sweeper_core::decide::{App, Finding};
use sweeper_core::mask::{AppRegex, mask_with};
use sweeper_core::model::{Arc, Object, Role, Time};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct PodLog {
    pub timestamp: String,
    pub namespace: String,
    pub name: String,
    pub uid: String,
    pub created: String,
    pub app: String,
    pub is_driver: bool,
    /// Whether the pod had finished when the log was taken. If not, later lines may be missing.
    pub finished: bool,
    /// The init container that failed, if Spark never ran.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failed_init_container: Option<String>,
    /// Spark's container comes first.
    pub containers: Vec<ContainerLog>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct ContainerLog {
    pub name: String,
    pub state: LogState,
    /// Why there is no text.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub cause: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LogState {
    Taken,
    /// The cluster no longer had it.
    Gone,
    #[default]
    #[serde(other)]
    Unreadable,
}

impl PodLog {
    pub(crate) fn empty(app: &App, pod: &Object, now: Time) -> Self {
        let cause = pod.pod().and_then(|pod| pod.cause_of_death());
        Self {
            failed_init_container: cause.and_then(|it| it.init_container).map(str::to_owned),
            timestamp: now.to_string(),
            namespace: pod.namespace.to_string(),
            name: pod.name.to_string(),
            uid: pod.uid.to_string(),
            created: pod.created.map(|at| at.to_string()).unwrap_or_default(),
            app: app.id.to_string(),
            is_driver: !pod.has_role(Role::Executor),
            finished: pod.is_finished_pod(),
            containers: Vec::new(),
        }
    }

    /// The names that go into the filter in its file's name, by which a search finds the file.
    pub(crate) fn names(&self) -> [&str; 2] {
        [self.name.as_str(), self.app.as_str()]
    }

    pub(crate) fn add_without_text(&mut self, container: &str, state: LogState, cause: &str) {
        self.containers.push(ContainerLog {
            name: container.to_owned(),
            state,
            cause: cause.to_owned(),
            text: String::new(),
        });
    }

    /// The container of this name. Without a name it is the init container that failed, or else Spark's. A stored
    /// container with an empty name is about the whole pod, such as one that was gone, and answers for any name.
    pub fn container(&self, name: Option<&str>) -> Option<&ContainerLog> {
        let name = name.or(self.failed_init_container.as_deref());
        let is_it = |it: &&ContainerLog| it.name.is_empty() || name.is_none_or(|n| it.name == n);
        self.containers.iter().find(is_it)
    }

    pub fn mask(&mut self, regex: &AppRegex) {
        for container in &mut self.containers {
            for text in [&mut container.text, &mut container.cause] {
                *text = mask_with(regex, text).into_owned();
            }
        }
    }
}

/// The pods that go with this delete, and whose logs are kept: drivers, and executors that failed.
pub fn logged_pods(finding: &Finding) -> impl Iterator<Item = &Arc<Object>> {
    let taken = finding.takes_along().iter().map(|taken| &taken.object);
    let own = finding.is_delete().then_some(&finding.object);
    own.into_iter().chain(taken).filter(|object| {
        object.pod().is_some_and(|pod| match pod.role {
            Role::Driver => true,
            Role::Executor => pod.is_finished() && !pod.succeeded(),
            _ => false,
        })
    })
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Spark's container comes first, and the init containers last. Spark's is the one with the driver's address in its `env`.
pub fn container_names(pod: &Value) -> Vec<String> {
    let is_sparks = |container: &Value| {
        let mut names = items(&container["env"]).map(|variable| &variable["name"]);
        names.any(|name| name == "SPARK_DRIVER_BIND_ADDRESS" || name == "SPARK_DRIVER_URL")
    };
    let containers = items(&pod["spec"]["containers"]).sorted_by_key(|it| !is_sparks(it));
    let containers = containers.chain(items(&pod["spec"]["initContainers"]));
    let names = containers.filter_map(|it| it["name"].as_str());
    names.map(str::to_owned).collect()
}
