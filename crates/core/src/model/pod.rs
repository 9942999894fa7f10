//! What the rules need to know of a pod, Spark's or not, and what its status says is wrong with it.

use std::fmt;

use serde::Serialize;

use super::{Arc, Class, Kind, Needs, QueueId, SharedList, Text, Time};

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
    /// If such a pod is still unfinished, its kubelet has only yet to set the phase.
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
    pub rare: Arc<RarePodFields>,
    pub node: Option<Text>,
    pub needs: Arc<Needs>,
}

/// What most pods lack, or have in common. It is stored apart, and shared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct RarePodFields {
    pub scheduler: Text,
    pub trouble: Option<Box<Trouble>>,
    /// Its manifest names `spark.redaction.regex`, so the archive must read that.
    pub may_set_a_regex: bool,
    /// The end that its status gave, where `ended` has been moved to the moment at which a watch saw it end.
    pub last_sign_of_life: Option<Time>,
    /// The names of its generic ephemeral volumes, each of which has a claim called `<pod>-<volume>`.
    pub ephemeral_volumes: Vec<Text>,
    /// The id by which a scheduler ties its placeholders to the pods that they keep room for.
    pub gang: Option<Text>,
    /// The queue that the pod names itself, as under YuniKorn, and not through a group.
    pub queue: Option<Box<QueueId>>,
    /// It has a scheduling gate.
    pub is_gated: bool,
    /// For an unfinished driver: its values for `runLabels`, once for each such list in the configuration.
    pub runs: SharedList<Text>,
}

impl Pod {
    /// It did not end before this, but may have ended before `ended`.
    pub fn earliest_end(&self) -> Option<Time> {
        self.rare.last_sign_of_life.or(self.ended)
    }

    pub fn gang(&self) -> Option<&Text> {
        self.rare.gang.as_ref()
    }

    pub fn queue(&self) -> Option<&QueueId> {
        self.rare.queue.as_deref()
    }

    /// Whether it takes room on a node.
    pub fn is_on_a_node(&self) -> bool {
        self.node.is_some() && !self.is_finished()
    }

    pub fn is_finished(&self) -> bool {
        [Phase::Succeeded, Phase::Failed, Phase::Deleted].contains(&self.phase)
    }

    /// For a pod that was deleted while it ran. What its containers said as they were stopped is no cause of death.
    pub fn put_its_end_down_to_the_delete(&mut self) {
        self.phase = Phase::Deleted;
        self.exit_code = self.exit_code.filter(|code| *code == 0);
        Arc::make_mut(&mut self.rare).trouble = None;
    }

    pub fn unscheduled_since(&self) -> Option<Time> {
        self.rare.trouble.as_ref()?.unscheduled_since
    }

    /// For a pod that has failed, or whose Spark container has while a sidecar runs on.
    pub fn cause_of_death(&self) -> Option<CauseOfDeath<'_>> {
        let said = |part: fn(&Trouble) -> &Text| {
            let text = part(self.rare.trouble.as_ref()?);
            (!text.is_empty()).then_some(text.as_str())
        };
        let other = self
            .rare
            .trouble
            .as_ref()
            .and_then(|it| it.failed_init_container.as_ref());
        let exit_code = self.exit_code.or(other.map(|(_, code)| *code));
        let cause = CauseOfDeath {
            // The kubelet calls every exit code but zero `Error`, which adds nothing to the code.
            reason: said(|it| &it.reason).filter(|it| *it != "Error" || exit_code.is_none()),
            exit_code,
            init_container: other.map(|(name, _)| name.as_str()),
            message: said(|it| &it.message),
        };
        let is_over = self.is_finished() || self.exited_for_good.is_some();
        (is_over && !self.succeeded() && cause != CauseOfDeath::default()).then_some(cause)
    }

    /// While a volume is missing, a pod's status names neither it nor any other cause. Only its Events do.
    pub fn may_wait_for_a_volume(&self) -> bool {
        let is_vague = |it: &Trouble| {
            it.message.is_empty() && ["ContainerCreating", "PodInitializing"].contains(&&*it.reason)
        };
        self.phase == Phase::Pending && self.rare.trouble.as_deref().is_some_and(is_vague)
    }

    /// For a Pending pod, such as `ImagePullBackOff, image spark:typo ("Back-off pulling image")`.
    pub fn why_it_waits(&self) -> Option<String> {
        let trouble = self
            .rare
            .trouble
            .as_ref()
            .filter(|_| self.phase == Phase::Pending)?;
        let mut why = trouble.reason.to_string();
        let awaits_volumes = self.may_wait_for_a_volume();
        let secrets = self.uses.iter().filter(|it| it.kind.class == Class::Secret);
        let secrets = Vec::from_iter(secrets.map(|it| format!("Secret {}", it.name)));
        if awaits_volumes && !secrets.is_empty() {
            why += &format!(", and it needs {}", secrets.join(", "));
        } else if !awaits_volumes && !trouble.image.is_empty() {
            why += &format!(", image {}", trouble.image);
        }
        if !trouble.message.is_empty() {
            why += &format!(" (\"{}\")", trouble.message);
        }
        Some(why.trim_start_matches([',', ' ']).to_owned()).filter(|it| !it.is_empty())
    }

    pub fn succeeded(&self) -> bool {
        self.exit_code
            .map_or(self.phase == Phase::Succeeded, |code| code == 0)
    }
}

/// What is wrong with a Spark pod, or with any pod that is unscheduled.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Trouble {
    /// Since when its `PodScheduled` condition has been false.
    pub unscheduled_since: Option<Time>,
    /// For a Pending driver, or an executor on a node, whose Spark container has never started.
    pub unstarted: Option<Unstarted>,
    /// In Kubernetes' own word, such as `Unschedulable`, `ImagePullBackOff`, `OOMKilled` or `Evicted`. It may be empty.
    pub reason: Text,
    /// What the scheduler, the kubelet or the container itself said, masked and cut to one short line. It may be empty.
    pub message: Text,
    /// The image of the container that waits.
    pub image: Text,
    /// The name and exit code of the init container that kept Spark from starting.
    pub failed_init_container: Option<(Text, i32)>,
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
    /// If it was this one that failed, and Spark never ran.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub init_container: Option<&'a str>,
    /// The termination message, or the kubelet's. It is a user's text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<&'a str>,
}

impl CauseOfDeath<'_> {
    /// Without the message, for a narrow column: `OOMKilled, exit code 137`.
    pub fn brief(&self) -> String {
        let code = self.exit_code.map(|code| format!("exit code {code}"));
        let place = self
            .init_container
            .map(|name| format!("init container {name}"));
        Vec::from_iter(
            [place.as_deref(), self.reason, code.as_deref()]
                .into_iter()
                .flatten(),
        )
        .join(", ")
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
