//! The queues that were asked for, and what limits the view of them.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use sweeper_core::{
    account::{QueueAccount, State, queue_accounts},
    decide::App,
    model::{Class, QueueId, Resources, Status},
    plan::QueueNames,
    schedulers::SCHEDULERS,
};

use crate::{Notice, Report, Restraints};

pub struct Queues<'a> {
    pub(super) report: &'a Report,
    pub(super) queues: Vec<QueueAccount>,
    /// A name was given, so each holder and waiter is shown.
    pub(super) in_detail: bool,
    pub(super) notes: Vec<String>,
    pub(super) held_back: BTreeMap<QueueId, HeldBack>,
}

/// What keeps the leaks of one queue there.
pub(super) struct HeldBack {
    pub notices: Vec<Notice>,
    /// The leaked quota that `sweep` would leave, because of a mode, or of a pause in some namespaces.
    unenforced: Resources,
    /// A sweep of this queue alone would trip the breaker.
    trips_breaker: bool,
    /// A pause holds back all that the modes do not.
    is_paused: bool,
}

impl<'a> Queues<'a> {
    /// The error says that no queue has the name.
    pub fn new(
        report: &'a Report,
        restraints: &Restraints,
        name: Option<&str>,
    ) -> Result<Self, String> {
        let snapshot = restraints.snapshot;
        let mut queues = queue_accounts(&report.plan, snapshot);
        let held_back = held_back(report, restraints, &queues);
        if let Some(name) = name {
            let names = QueueNames::new(snapshot, queues.iter().map(|queue| queue.id.clone()));
            let meant = names.resolve(name);
            queues.retain(|queue| meant.contains(&queue.id));
            // What could not be read may have had it. The notes then say so.
            if queues.is_empty() && report.plan.is_complete() {
                return Err(match meant.first() {
                    Some(id) => format!(
                        "{name} leads to {id}, which was not found and has no holder or waiter."
                    ),
                    None => format!(
                        "no queue called {name} was found.{}",
                        names.suggestion(name)
                    ),
                });
            }
        }
        let mut view = Self {
            report,
            queues,
            in_detail: name.is_some(),
            notes: Vec::new(),
            held_back,
        };
        view.notes = view.limits_of_the_view();
        Ok(view)
    }

    pub(super) fn unenforced(&self, queue: &QueueId) -> Resources {
        let held_back = self.held_back.get(queue);
        held_back
            .map(|it| it.unenforced.clone())
            .unwrap_or_default()
    }

    pub(super) fn trips_breaker(&self, queue: &QueueId) -> bool {
        self.held_back.get(queue).is_some_and(|it| it.trips_breaker)
    }

    pub(super) fn is_paused(&self, queue: &QueueId) -> bool {
        self.held_back.get(queue).is_some_and(|it| it.is_paused)
    }

    /// There is none while deletes are paused.
    pub(super) fn sweep_command(&self, queue: &QueueId) -> Option<String> {
        let name = queue.to_string();
        let mut flags = vec!["--queue", &name];
        flags.extend(self.trips_breaker(queue).then_some("--override-breaker"));
        let command = self.report.sweep_command(&flags);
        (!self.is_paused(queue)).then_some(command)
    }

    fn limits_of_the_view(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for fault in self.report.faults_to_tell() {
            let cause = fault.error.as_deref().unwrap_or_default();
            notes.push(format!(
                "Incomplete: {} {}, so holders may be missing or in the wrong state. {cause}",
                fault.resource, fault.status
            ));
        }
        let policies = || self.report.policies.iter();
        if policies().any(|it| !it.only_namespaces.is_empty()) {
            notes.push(
                "With -n, other namespaces' holders and waiters are not seen, so less may fit."
                    .to_owned(),
            );
        } else if policies().any(|it| !it.config.namespaces.is_all() || !it.yields_to.is_empty()) {
            notes.push("The configuration leaves out other namespaces, so their holders and waiters are not seen.".to_owned());
        }
        notes.extend(self.missing_definitions());
        let is_shown = |name| self.queues.iter().any(|queue| queue.id.scheduler == name);
        let shown = SCHEDULERS.iter().filter(|it| is_shown(it.name()));
        notes.extend(shown.filter_map(|it| it.caveat()).map(str::to_owned));
        notes.extend(self.report.warnings.iter().cloned());
        notes
    }

    /// A kind of queue that was not read is worth a word only where a queue that is shown needs it.
    fn missing_definitions(&self) -> impl Iterator<Item = String> {
        self.report.plan.coverage().iter().filter_map(|entry| {
            let scheduler = entry.kind.scheduler?;
            let mut queues = self.queues.iter().filter(|it| it.id.scheduler == scheduler && !it.is_defined);
            let effect = match entry.kind.class {
                Class::Queue if queues.next().is_some() => "The capacity is unknown",
                Class::LocalQueue if queues.any(|it| !it.waiting.is_empty()) => {
                    "Waiters may be listed under their LocalQueue's name"
                }
                _ => return None,
            };
            let resource = &entry.resource;
            let cause = match entry.status {
                Status::Read => return None,
                Status::Absent if self.report.origin.is_dump => {
                    format!("the dump has no {resource}. `spark-sweeper audit --help` shows how to save a whole one")
                }
                Status::Absent => format!("the cluster does not serve {resource}"),
                Status::Forbidden => format!("listing {resource} is forbidden. `spark-sweeper check` shows the rights"),
                Status::Failed => format!("listing {resource} failed: {}", entry.error.as_deref().unwrap_or_default()),
            };
            Some(format!("{effect}, as {cause}."))
        })
    }
}

fn held_back(
    report: &Report,
    restraints: &Restraints,
    queues: &[QueueAccount],
) -> BTreeMap<QueueId, HeldBack> {
    let mut leaking = BTreeMap::<_, Vec<&App>>::new();
    for app in (report.plan.apps().iter()).filter(|app| app.leaks().next().is_some()) {
        let holdings = app.leftovers().flat_map(|finding| &finding.holds);
        for queue in BTreeSet::from_iter(holdings.map(|held| held.queue_id())) {
            leaking.entry(queue).or_default().push(app);
        }
    }
    let of_queue = |queue: &QueueAccount| {
        let apps = leaking.get(&queue.id)?;
        let (mut spared, mut enforced): (Vec<&App>, Vec<&App>) =
            apps.iter().partition(|app| app.spared_by.is_some());
        let is_paused = report.is_paused_for(&enforced);
        spared.extend(enforced.extract_if(.., |app| !is_paused && report.is_paused_for(&[app])));
        let spared: HashSet<_> = spared
            .iter()
            .map(|app| (&app.namespace, Some(&app.id)))
            .collect();
        let mut unenforced = Resources::default();
        for holder in &queue.holders {
            if holder.state == State::Leaked
                && spared.contains(&(&holder.namespace, holder.id.as_ref()))
            {
                unenforced.add(&holder.holds);
            }
        }
        let notices = restraints.on(apps, &report.plan);
        Some((
            queue.id.clone(),
            HeldBack {
                notices,
                unenforced,
                is_paused,
                trips_breaker: report.plan.breaker_for_a_sweep_of(&enforced).trips,
            },
        ))
    };
    queues.iter().filter_map(of_queue).collect()
}
