//! What the rules need to know of a pod, Spark's or not.

use super::{Arc, CauseOfDeath, Kind, QueueId, Resources, SharedList, Text, Time, Trouble};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Phase {
    Pending,
    Running,
    Succeeded,
    Failed,
    /// It was deleted while Spark ran in it. Kubernetes calls that Failed or Succeeded, until the pod is gone.
    Deleted,
    /// Kubernetes' own `Unknown`, no phase at all, or one that a later release adds.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Driver,
    Executor,
    /// A pod by which a scheduler keeps room for another, whichever labels it wears.
    Placeholder,
    Other,
}

/// An object that a pod names in its spec, or as its group.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Use {
    pub kind: &'static Kind,
    pub name: Text,
}

/// One more byte here takes 16 for each pod of the cluster. What few pods have goes into [`RarePodFields`].
#[derive(Clone, Debug, PartialEq)]
pub struct Pod {
    pub role: Role,
    pub phase: Phase,
    /// When a kubelet took it on.
    pub started: Option<Time>,
    /// Known for a finished pod only.
    pub ended: Option<Time>,
    /// Its status does not say when it ended, so `ended` is the last sign of its life.
    pub end_is_estimated: bool,
    /// It is no worker, and was deleted before it had finished. Someone may be replacing it.
    pub deleted_unfinished: bool,
    /// The Spark container's, once it has terminated.
    pub exit_code: Option<i32>,
    /// When the Spark container terminated, if nothing will restart it.
    pub exited_for_good: Option<Time>,
    /// If it is unfinished all the same, its kubelet has yet to say so.
    pub all_containers_ended: bool,
    /// Its `SPARK_DRIVER_URL` names a driver Service.
    pub driver_was_a_pod: bool,
    /// Kueue keeps a Workload for it, which it does not name unless it is in a group.
    pub queued_by_kueue: bool,
    /// It has `retriable-in-group: "false"`, which tells Kueue not to wait for a replacement.
    pub released: bool,
    /// The count in its `spark-sweeper/nudge` annotation, or `u8::MAX` if that cannot be read.
    pub nudges: u8,
    /// The ConfigMap of its `spark-conf-volume*`.
    pub conf_map: Option<Text>,
    pub uses: SharedList<Use>,
    pub rare: Option<Arc<RarePodFields>>,
    pub scheduler: Text,
    pub node: Option<Text>,
    pub requests: Arc<Resources>,
    pub trouble: Option<Arc<Trouble>>,
}

/// What most pods lack. It is stored apart, and shared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct RarePodFields {
    /// What its status made of `ended`, where that has been put off to when the end was seen.
    pub last_sign_of_life: Option<Time>,
    /// The names of its generic ephemeral volumes, each of which has a claim called `<pod>-<volume>`.
    pub ephemeral_volumes: Vec<Text>,
    /// The id by which a scheduler ties its placeholders to the pods that they keep room for.
    pub gang: Option<Text>,
    /// The queue that it is charged to, where no group stands between the two.
    pub queue: Option<Box<QueueId>>,
}

impl Pod {
    pub fn ephemeral_volumes(&self) -> &[Text] {
        self.rare.as_ref().map_or(&[], |it| &it.ephemeral_volumes)
    }

    /// It did not end before this, but may have ended before `ended`.
    pub fn earliest_end(&self) -> Option<Time> {
        (self.rare.as_ref().and_then(|it| it.last_sign_of_life)).or(self.ended)
    }

    pub fn gang(&self) -> Option<&Text> {
        self.rare.as_ref()?.gang.as_ref()
    }

    pub fn queue(&self) -> Option<&QueueId> {
        self.rare.as_ref()?.queue.as_deref()
    }

    /// Whether it takes room on a node.
    pub fn is_on_a_node(&self) -> bool {
        self.node.is_some() && !self.is_finished()
    }

    pub fn is_finished(&self) -> bool {
        [Phase::Succeeded, Phase::Failed, Phase::Deleted].contains(&self.phase)
    }

    /// What its containers said as they were stopped is no cause of death.
    pub fn put_its_end_down_to_the_delete(&mut self) {
        self.phase = Phase::Deleted;
        self.exit_code = self.exit_code.filter(|code| *code == 0);
        self.trouble = None;
    }

    pub fn unscheduled_since(&self) -> Option<Time> {
        self.trouble.as_ref()?.unscheduled_since
    }

    /// For a pod that has failed, or whose Spark container has while a sidecar runs on.
    pub fn cause_of_death(&self) -> Option<CauseOfDeath<'_>> {
        let said = |part: fn(&Trouble) -> &Text| {
            let text = part(self.trouble.as_ref()?);
            (!text.is_empty()).then_some(text.as_str())
        };
        let cause = CauseOfDeath {
            // The kubelet calls every exit code but zero `Error`, which adds nothing to the code.
            reason: said(|it| &it.reason).filter(|it| *it != "Error" || self.exit_code.is_none()),
            exit_code: self.exit_code,
            message: said(|it| &it.message),
        };
        let is_over = self.is_finished() || self.exited_for_good.is_some();
        (is_over && !self.succeeded() && cause != CauseOfDeath::default()).then_some(cause)
    }

    pub fn succeeded(&self) -> bool {
        self.exit_code
            .map_or(self.phase == Phase::Succeeded, |code| code == 0)
    }
}
