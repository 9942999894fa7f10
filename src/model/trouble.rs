//! What a Spark pod's status says is wrong with it. A healthy pod has none of this.

use super::{Text, Time};

#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Trouble {
    /// Since when its `PodScheduled` condition has been false.
    pub unscheduled_since: Option<Time>,
    /// For a Pending driver whose Spark container has never started.
    pub unstarted: Option<Unstarted>,
    /// In Kubernetes' own word, such as `Unschedulable`, `ImagePullBackOff`, `OOMKilled` or `Evicted`. It may be empty.
    pub reason: Text,
    /// What the scheduler, the kubelet or the container itself said, cut to one short line. It may be empty.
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
