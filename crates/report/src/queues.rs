//! `queues`: why nothing starts. A scheduler has more to weigh than quota, so a waiter "would fit", and no more.

use std::collections::{BTreeMap, HashSet};

use itertools::{Itertools, chain};
use sweeper_core::account::{QueueAccount, State, Waiter, queue_accounts};
use sweeper_core::model::{Class, Coverage, QueueId, Resources, Status, Text};
use sweeper_core::{decide::App, plan::QueueNames, schedulers::SCHEDULERS};

use crate::document::{Notice, QueueEntry, Queues, Step};
use crate::words::{self, around, first_of, or_empty};
use crate::{Report, Restraints, report::HOW_TO_DUMP};

/// How many waiters that would fit, or borrowers, a sentence names.
const NAMED: usize = 3;

/// What a `sweep` of one queue would run into.
struct Sweep {
    /// The leaked quota that it would leave, because of a mode, or of a pause in some namespaces.
    leaves: Resources,
    trips_breaker: bool,
    /// There is none while deletes are paused.
    command: Option<String>,
    held_back: Vec<Notice>,
}

type Sweeps = BTreeMap<QueueId, Sweep>;

impl<'a> Queues<'a> {
    /// The error says that no queue has the name.
    pub fn new(
        report: &'a Report,
        restraints: &Restraints,
        name: Option<&str>,
    ) -> Result<Self, String> {
        let (plan, notices) = (&report.plan, &report.notices);
        let mut accounts = queue_accounts(plan, restraints.snapshot);
        let sweeps = sweeps(report, restraints, &accounts);
        if let Some(name) = name {
            let names = QueueNames::new(restraints.snapshot, sweeps.keys().cloned());
            let meant = names.resolve(name);
            accounts.retain(|queue| meant.contains(&queue.id));
            // What could not be read may have had it. The notes then say so.
            if accounts.is_empty() && plan.is_complete() {
                return Err(match (meant.first(), names.suggestion(name)) {
                    (Some(id), _) => format!(
                        "{name} leads to {id}, which was not found and has no holder or waiter."
                    ),
                    (None, hint) => format!("no queue called {name} was found.{hint}"),
                });
            }
        }
        let notes = limits_of_the_view(report, &accounts);
        let queues = Vec::from_iter(accounts.into_iter().map(|account| QueueEntry {
            remarks: remarks(report, &account, &sweeps),
            held_back: sweeps[&account.id].held_back.clone(),
            account,
        }));
        let held_back = queues.iter().flat_map(|queue| {
            let notices = queue.held_back.iter();
            notices.map(|notice| format!("{}: {notice}", queue.account.id))
        });
        Ok(Self {
            version: 1,
            generated_at: plan.now(),
            cluster: &report.origin.cluster,
            complete: plan.is_complete(),
            daemons: notices.daemons(),
            warnings: chain!(notices.all(), held_back, notes.clone()).collect(),
            preface: &notices.preface,
            in_detail: name.is_some(),
            found_none: queues.is_empty() && !notices.covers_forbidden_lists,
            queues,
            notes,
        })
    }
}

/// One for each of the queues.
fn sweeps(report: &Report, restraints: &Restraints, queues: &[QueueAccount]) -> Sweeps {
    let leaking = report.leaking_apps().flat_map(|app| {
        let holdings = app.leftovers().flat_map(|finding| &finding.holds);
        let queues = holdings.map(|it| it.queue_id()).unique();
        queues.map(move |id| (id, app))
    });
    let mut leaking = leaking.into_group_map();
    let sweep_of = |queue: &QueueAccount| {
        let apps: Vec<&App> = leaking.remove(&queue.id).unwrap_or_default();
        let reach = report.reach(apps.iter().copied());
        let left = chain(reach.spared, reach.paused);
        let left: HashSet<_> = left.map(|app| (&app.namespace, Some(&app.id))).collect();
        let leaked = queue.holders.iter().filter(|it| it.state == State::Leaked);
        let left = leaked.filter(|it| left.contains(&(&it.namespace, it.id.as_ref())));
        let trips_breaker = report.plan.breaker_for_a_sweep_of(&reach.enforced).trips;
        let name = queue.id.to_string();
        let mut flags = vec!["--queue", &name];
        flags.extend(trips_breaker.then_some("--override-breaker"));
        let sweep = Sweep {
            leaves: left.map(|it| &*it.holds).sum(),
            trips_breaker,
            command: (!reach.is_paused).then(|| report.sweep_command(None, &[], &flags)),
            held_back: restraints.on(&apps, &report.plan),
        };
        (queue.id.clone(), sweep)
    };
    queues.iter().map(sweep_of).collect()
}

fn would_fit(queue: &QueueAccount) -> impl Iterator<Item = &Waiter> {
    let waiting = queue.waiting.iter();
    waiting.filter(|it| it.fits_after_sweep == Some(true))
}

fn remarks(report: &Report, queue: &QueueAccount, sweeps: &Sweeps) -> Vec<Step> {
    let (sweep, resources, mut remarks) = (&sweeps[&queue.id], queue.resources(), Vec::new());
    let sweepable = queue.held.of(State::Leaked).less(&queue.terminating);
    if let Some(freed) = first_of(&sweepable.less(&sweep.leaves), &resources) {
        // What would fit was worked out for all the leaks.
        let effect = effect_on_waiters(queue, &resources).filter(|_| sweep.leaves.is_empty());
        let subject = match &sweep.command {
            None => "After the pause, a sweep",
            _ if sweep.trips_breaker => "Past the breaker, a sweep",
            _ if report.sweep_raises_the_mode() => "In mode enforce, a sweep",
            _ => "A sweep",
        };
        let text = format!("{subject} frees {freed}{}.", around(": ", effect, ""));
        remarks.push(Step::new(text, sweep.command.clone()));
    } else if !queue.waiting.is_empty() && queue.terminating.is_empty() && sweep.leaves.is_empty() {
        let fitting = Some(would_fit(queue).count()).filter(|it| *it > 0);
        let hint = " of those waiting would fit as it is, so look at the nodes and the scheduler.";
        let text = format!("A sweep frees nothing here.{}", around(" ", fitting, hint));
        remarks.push(Step::remark(text));
    }
    if let Some(held) = first_of(&queue.terminating, &resources) {
        let text = format!("Deleted objects hold {held} until their finalizers are done.");
        remarks.push(Step::remark(text));
    }
    let mut undecided = queue.held.of(State::Suspected).clone();
    undecided.add(queue.held.of(State::Kept));
    if let Some(held) = first_of(&undecided, &resources) {
        let text = format!("Stuck or dead apps that no sweep takes hold {held}. To see why:");
        let command = report.command("audit", None, &["--queue", &queue.id.to_string()]);
        remarks.push(Step::new(text, [command]));
    }
    if let Some(cohort) = &queue.cohort {
        remarks.extend(about_the_cohort(cohort, queue, &resources, sweeps));
    }
    remarks
}

/// Such as `ranker-7 (4) would fit, but not the oldest, pretrain (8)`.
fn effect_on_waiters(queue: &QueueAccount, resources: &[&Text]) -> Option<String> {
    let describe = |it: &Waiter| {
        let name = it.app.as_ref().unwrap_or(&it.name).to_string();
        name + &around(" (", words::wanted(it, resources), ")")
    };
    let oldest = queue.waiting.first()?;
    let (oldest, oldest_fits) = (describe(oldest), oldest.fits_after_sweep?);
    let unnamed = would_fit(queue).count().saturating_sub(NAMED);
    let unnamed = (unnamed > 0).then(|| format!("any of {unnamed} more"));
    let named = would_fit(queue).take(NAMED).map(describe);
    Some(match &*chain(named, unnamed).join(" or ") {
        "" if queue.waiting.len() == 1 => format!("{oldest} would still not fit"),
        "" => format!("still none would fit. The oldest is {oldest}"),
        some if oldest_fits => format!("{some} would fit"),
        some => format!("{some} would fit, but not the oldest, {oldest}"),
    })
}

fn about_the_cohort(
    cohort: &str,
    queue: &QueueAccount,
    resources: &[&Text],
    sweeps: &Sweeps,
) -> Vec<Step> {
    let own = first_of(&queue.borrowed, resources);
    let own = own.map(|amount| format!("It borrows {amount} in the cohort {cohort}."));
    let mut remarks = Vec::from_iter(own.map(Step::remark));
    for it in queue.borrowers.iter().take(NAMED) {
        let (id, amount) = (&it.id, or_empty(first_of(&it.borrowed, resources)));
        let leaked = first_of(&it.leaked, resources);
        let sweep = leaked.as_ref().and(sweeps.get(id));
        let sweep = sweep.filter(|s| !s.trips_breaker && !it.leaked.less(&s.leaves).is_empty());
        let leaked = around(" That queue has ", leaked, " leaked.");
        let text = format!("It lends to the cohort {cohort}, where {id} borrows {amount}.{leaked}");
        remarks.push(Step::new(text, sweep.and_then(|it| it.command.clone())));
    }
    let rest = queue.borrowers.iter().skip(NAMED);
    let rest = rest.map(|it| &it.id).join(", ");
    if !rest.is_empty() {
        remarks.push(Step::remark(format!("These borrow too: {rest}.")));
    } else if remarks.is_empty() && !queue.waiting.is_empty() {
        let text = format!("What would fit depends on its cohort, {cohort}.");
        remarks.push(Step::remark(text));
    }
    remarks
}

fn limits_of_the_view(report: &Report, queues: &[QueueAccount]) -> Vec<String> {
    let effect = ", so holders may be missing or in the wrong state";
    let faults = report.faults_to_tell();
    let mut notes = Vec::from_iter(faults.map(|it| words::incomplete(it, effect)));
    let policies = || report.policies.iter();
    if policies().any(|it| !it.only_namespaces.is_empty()) {
        let note = "With -n, other namespaces' holders and waiters are not seen, so less may fit.";
        notes.push(note.into());
    } else if policies().any(|it| !it.config.namespaces.is_all() || !it.yields_to.is_empty()) {
        notes.push("The configuration leaves out other namespaces, so their holders and waiters are not seen.".into());
    }
    let coverage = report.plan.coverage().iter();
    notes.extend(coverage.filter_map(|it| missing_definitions(report, it, queues)));
    let is_shown = |name| queues.iter().any(|queue| queue.id.scheduler == name);
    let shown = SCHEDULERS.iter().filter(|it| is_shown(it.name()));
    notes.extend(shown.filter_map(|it| it.caveat()).map(str::to_owned));
    chain(notes, report.warnings.clone()).collect()
}

/// A kind of queue that was not read is worth a word only where a queue that is shown needs it.
fn missing_definitions(
    report: &Report,
    entry: &Coverage,
    queues: &[QueueAccount],
) -> Option<String> {
    let scheduler = entry.kind.scheduler?;
    let undefined = queues.iter().filter(|it| !it.is_defined);
    let mut queues = undefined.filter(|it| it.id.scheduler == scheduler);
    let effect = match entry.kind.class {
        Class::Queue if queues.next().is_some() => "The capacity is unknown",
        Class::LocalQueue if queues.any(|it| !it.waiting.is_empty()) => {
            "Waiters may be listed under their LocalQueue's name"
        }
        _ => return None,
    };
    let (resource, error) = (&entry.resource, or_empty(entry.error.as_ref()));
    let cause = match entry.status {
        Status::Read => return None,
        Status::Absent if report.origin.is_dump => {
            format!("the dump has no {resource}. {HOW_TO_DUMP} one")
        }
        Status::Absent => format!("the cluster does not serve {resource}"),
        Status::Forbidden => {
            format!("listing {resource} is forbidden. `spark-sweeper check` shows the rights")
        }
        Status::Failed => format!("listing {resource} failed: {error}"),
    };
    Some(format!("{effect}, as {cause}."))
}
