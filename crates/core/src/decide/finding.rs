//! What the decision returns.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use crate::model::{Arc, Class, Holdings, Kind, LauncherRef, Mode, Object};
use crate::model::{QueueId, Reason, Role, SharedList, Text, Time, Verdict};
use crate::{config::ModeSource, model::Holding, schedulers::quota::Quotas, text::count};

/// The objects that share an app id or a driver.
#[derive(Clone, Debug)]
pub struct App {
    pub namespace: Text,
    pub id: Text,
    pub name: Text,
    pub team: Option<Text>,
    pub idle_since: Option<Time>,
    pub mode: Mode,
    pub mode_source: ModeSource,
    /// Its leaks would be deleted if the top-level mode were `enforce`.
    pub enforceable: bool,
    /// The setting that keeps the `sweep` that a report prints from deleting its leaks.
    pub spared_by: Option<ModeSource>,
    pub override_index: Option<usize>,
    /// The pods, Spark's or not, and the launchers that its verdicts rest on.
    pub drivers: Box<[Arc<Object>]>,
    pub launchers: Box<[LauncherRef]>,
    pub findings: Vec<Finding>,
    /// The ResourceQuotas of its namespace.
    pub quotas: Quotas,
}

impl App {
    pub fn leaks(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|it| it.verdict.is_leak())
    }

    pub fn suspects(&self) -> impl Iterator<Item = &Finding> {
        let findings = self.findings.iter();
        findings.filter(|finding| finding.verdict == Verdict::Suspect)
    }

    /// The findings whose quota is `leaked`.
    pub fn leftovers(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.leftover)
    }

    /// The queues whose quota it holds.
    pub fn queues(&self) -> BTreeSet<QueueId> {
        let holdings = self.findings.iter().flat_map(|it| self.holdings_of(it));
        holdings.map(|held| held.queue_id()).collect()
    }

    /// One for each limit that the object counts against, ResourceQuotas last.
    pub fn holdings_of(&self, finding: &Finding) -> Vec<Holding> {
        [&*finding.holds, &*self.quotas.charges(&finding.object)].concat()
    }

    pub fn has_an_unfinished_pod(&self) -> bool {
        let objects = self.findings.iter().map(|it| &it.object);
        objects
            .chain(&self.drivers)
            .any(|it| it.is_unfinished_pod())
    }

    /// When the first of its objects goes.
    pub fn first_going(&self) -> Option<Time> {
        self.findings.iter().filter_map(|it| it.goes).min()
    }

    pub fn would_stop_pods(&self) -> bool {
        self.leaks().any(|leak| leak.object.is_unfinished_pod())
    }
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub object: Arc<Object>,
    pub verdict: Verdict,
    pub reason: Reason,
    pub due: Option<Time>,
    /// Since when it has been of no use, as far as that is known. For a suspect, the start of its clock.
    pub since: Option<Time>,
    /// Its verdict is a leak's, it goes with its owner, or it is terminating with no unfinished driver.
    pub leftover: bool,
    pub holds: Holdings,
    /// An unfinished driver if it has one, else the last to end.
    pub driver: Option<Arc<Object>>,
    pub driver_gone: bool,
    /// An active launcher if it has one, else the last to end.
    pub launcher: Option<Arc<Object>>,
    pub(crate) rare: Option<Box<RareFindings>>,
    /// See [`Goes`]. `None` if it stays for good. A forecast sets this and `stays_as`, so only the findings of a report have them.
    pub goes: Option<Time>,
    /// Why it stays for good, if it does. Its present reason may be a wait or a pin that will end.
    pub stays_as: Reason,
}

/// What most findings lack. It is stored apart, since a cluster has a finding for each of Spark's objects.
#[derive(Clone, Debug, Default)]
pub(crate) struct RareFindings {
    pub witness: Option<Witness>,
    pub consent: Option<Box<Consent>>,
    pub takes_along: SharedList<TakenAlong>,
    pub goes_with: Option<Arc<Object>>,
}

/// When a sweep will first remove an object, if nothing else changes. The mode, the brakes and the schedule do not count.
#[derive(Clone, Debug)]
pub struct Goes {
    pub at: Time,
    /// The object whose delete takes it along.
    pub with: Option<Arc<Object>>,
}

/// The configuration's consent to delete one suspect: an entry of `deleteSuspects`, as it applies to that object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Consent {
    pub reason: Reason,
    /// The entry's time.
    pub after: Duration,
    pub due: Time,
}

impl Consent {
    /// From when a daemon may delete the driver, if its owners are warned at `sent`.
    pub fn end_of_warning(&self, sent: Time) -> Time {
        // The server's times are rounded down to a second.
        let wait = self.after.min(Duration::from_hours(1)) + Duration::from_secs(1);
        self.due.max(sent.after(wait))
    }
}

/// An object that goes with another's delete.
#[derive(Clone, Debug)]
pub struct TakenAlong {
    pub object: Arc<Object>,
    pub by: Remover,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remover {
    /// The garbage collector, as the object has no owner left.
    Kubernetes,
    /// Kueue, which stops the job of a Workload that is deleted.
    Kueue,
}

impl Finding {
    pub fn witness(&self) -> Option<&Witness> {
        self.rare.as_ref()?.witness.as_ref()
    }

    /// For an unfinished driver that `deleteSuspects` deletes, now or later.
    pub fn consent(&self) -> Option<&Consent> {
        self.rare.as_ref()?.consent.as_deref()
    }

    /// The object whose delete will take it along.
    pub fn goes_with(&self) -> Option<&Arc<Object>> {
        self.rare.as_ref()?.goes_with.as_ref()
    }

    /// Empty unless the verdict is `delete`.
    pub fn takes_along(&self) -> &[TakenAlong] {
        self.rare.as_ref().map_or(&[], |rare| &rare.takes_along)
    }

    pub fn set_takes_along(&mut self, taken: Vec<TakenAlong>) {
        if !taken.is_empty() || self.rare.is_some() {
            self.rare.get_or_insert_default().takes_along = taken.into();
        }
    }

    pub fn is_delete(&self) -> bool {
        self.verdict == Verdict::Delete
    }

    /// For a Kueue pod group that was released and still is not finished, how often its driver has been nudged.
    pub fn nudges_since_release(&self) -> Option<u8> {
        let driver = self.driver.as_ref()?;
        let is_unfinished_group = (self.reason == Reason::KueueUnfinished
            || matches!(self.witness(), Some(Witness::KueueMayFinish)))
            && self.object.workload()?.of_pod_group
            && driver.has_role(Role::Driver);
        let pod = driver.pod()?;
        (is_unfinished_group && pod.released).then_some(pod.nudges)
    }

    /// What Kubernetes deletes with it.
    pub fn cascades_to(&self) -> impl Iterator<Item = &Arc<Object>> {
        let taken = self.takes_along().iter();
        taken.filter_map(|it| (it.by == Remover::Kubernetes).then_some(&it.object))
    }
}

/// What a verdict rests on, where its reason alone does not say.
#[derive(Clone, Debug)]
pub enum Witness {
    /// What is pinned, what uses it, what it owns, or what it waits for.
    Object(Arc<Object>),
    /// It is a finished pod, and its Namespace has a retention.
    RetainingNamespace(Arc<Object>),
    Unread(&'static Kind),
    UnknownVersion,
    NoCreationTime,
    /// The driver names a PVC that does not exist.
    MissingClaim(Text),
    /// A ResourceQuota that has too little of this resource for an executor.
    FullQuota(Arc<Object>, Text),
    /// It is a PVC that a user named.
    NamedClaim,
    /// A Job owns its app's failed driver.
    JobMayRetry,
    /// It is a Workload that Kueue still runs, and may yet finish by itself.
    KueueMayFinish,
    /// It is a dead executor of a live app, which only the lack of `finishedExecutors` keeps.
    FinishedExecutorsUnset,
}

/// Counts by kind, such as `2 pods, 1 PodGroup`.
pub fn tally<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> String {
    let mut counts = BTreeMap::new();
    for kind in findings.into_iter().map(|finding| finding.object.kind) {
        let noun = match kind.class {
            Class::Pod => "pod",
            Class::Claim => "PVC",
            _ => kind.name,
        };
        *counts.entry((kind.class, noun)).or_default() += 1;
    }
    let in_words = |((_, noun), number)| count(number, noun);
    Vec::from_iter(counts.into_iter().map(in_words)).join(", ")
}
