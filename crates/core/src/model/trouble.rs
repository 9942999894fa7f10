//! What a Spark pod's status says is wrong with it. A healthy pod has none of this.

use std::fmt;

use serde::Serialize;

use super::{Text, Time};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Trouble {
    /// Since when its `PodScheduled` condition has been false.
    pub unscheduled_since: Option<Time>,
    /// For a Pending driver whose Spark container has never started.
    pub unstarted: Option<Unstarted>,
    /// In Kubernetes' own word, such as `Unschedulable`, `ImagePullBackOff`, `OOMKilled` or `Evicted`. It may be empty.
    pub reason: Text,
    /// What the scheduler, the kubelet or the container itself said, masked and cut to one short line. It may be empty.
    pub message: Text,
    /// The image of the container that waits.
    pub image: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unstarted {
    /// The last time that anything happened to the pod.
    pub since: Option<Time>,
    /// An init container or a sidecar is at work, so the pod may well be on its way.
    pub a_container_runs: bool,
}

/// Why a Spark pod failed, as far as its status says. Each part may be missing, but not all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CauseOfDeath<'a> {
    /// Such as `OOMKilled` or `Evicted`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exit_code: Option<i32>,
    /// The termination message, or the kubelet's. It is a user's text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<&'a str>,
}

impl CauseOfDeath<'_> {
    /// Without the message, for a narrow column: `OOMKilled, exit code 137`.
    pub fn brief(&self) -> String {
        let code = self.exit_code.map(|code| format!("exit code {code}"));
        Vec::from_iter(self.reason.into_iter().chain(code.as_deref())).join(", ")
    }
}

/// Such as `Evicted, exit code 137: "The node was low on resource: memory."`.
impl fmt::Display for CauseOfDeath<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.brief().as_str(), self.message) {
            (brief, None) => f.write_str(brief),
            ("", Some(message)) => write!(f, "\"{message}\""),
            (brief, Some(message)) => write!(f, "{brief}: \"{message}\""),
        }
    }
}
