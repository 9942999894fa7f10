//! What `queues` says under each queue: what a sweep would change, and what it would not.

use std::collections::{BTreeMap, HashSet};

use itertools::{Itertools, chain};
use sweeper_core::account::{QueueAccount, State, Waiter};
use sweeper_core::model::{QueueId, Resources, Text};
use sweeper_core::{decide::App, schedulers::Hierarchy, schedulers::quota, text::some_of};

use crate::document::{Notice, Step};
use crate::wording::{any_of, effect_on_waiters, refusal, waiter_in_words};
use crate::words::{self, around, first_of, framed, or_empty};
use crate::{Report, Restraints};

/// How many borrowers, holders or obstacles the remarks name.
const NAMED: usize = 3;

/// What a `sweep` of one queue would run into.
pub struct Sweep {
    /// The leaked quota that it would leave, because of a mode, or of a pause in some namespaces.
    leaves: Resources,
    trips_breaker: bool,
    /// The `sweep` command. `None` while deletes are paused.
    command: Option<String>,
    pub held_back: Vec<Notice>,
}

pub struct Remarks<'a> {
    report: &'a Report,
    queues: &'a [QueueAccount],
    hierarchy: &'a Hierarchy,
    /// One for each of the queues.
    pub sweeps: BTreeMap<&'a QueueId, Sweep>,
}

impl<'a> Remarks<'a> {
    pub fn new(
        report: &'a Report,
        restraints: &Restraints,
        queues: &'a [QueueAccount],
        hierarchy: &'a Hierarchy,
    ) -> Self {
        let leaking = report.leaking_apps().flat_map(|app| {
            let holdings = app.leftovers().flat_map(|it| app.holdings_of(it));
            let own = holdings.map(|it| it.queue_id()).unique();
            let all = own.flat_map(|id| hierarchy.line_of(&id).cloned().collect_vec());
            all.unique().map(move |id| (id, app))
        });
        let mut leaking = leaking.into_group_map();
        let sweep_of = |queue: &'a QueueAccount| {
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
            (&queue.id, sweep)
        };
        Self {
            sweeps: queues.iter().map(sweep_of).collect(),
            report,
            queues,
            hierarchy,
        }
    }

    /// `in_detail` is for a queue whose holders and waiters are each listed too.
    pub fn on(&self, queue: &QueueAccount, in_detail: bool) -> Vec<Step> {
        let resources = &queue.resources();
        let in_brief = match in_detail {
            true => Vec::new(),
            false => what_the_lists_would_show(queue, resources),
        };
        let cohort = queue.cohort.as_ref().filter(|_| !queue.has_children);
        Vec::from_iter(chain!(
            self.about_a_sweep(queue, resources),
            self.about_the_waiters(queue, resources),
            self.about_what_stays(queue, resources),
            in_brief
                .into_iter()
                .filter(|it| !it.is_empty())
                .map(Step::remark),
            (cohort.into_iter()).flat_map(|it| self.about_the_cohort(it, queue, resources)),
        ))
    }

    fn about_a_sweep(&self, queue: &QueueAccount, resources: &[&Text]) -> Option<Step> {
        let sweep = &self.sweeps[&queue.id];
        let sweepable = queue.held.of(State::Leaked).less(&queue.terminating);
        let Some(freed) = first_of(&sweepable.less(&sweep.leaves), resources) else {
            let has_none = queue.terminating.is_empty() && sweep.leaves.is_empty();
            let is_asked = has_none && !queue.waiting.is_empty();
            return is_asked.then(|| Step::remark("A sweep frees nothing here."));
        };
        let is_within = |id: &QueueId| self.hierarchy.is_within(id, &queue.id);
        let below = self.queues.iter().filter(|it| is_within(&it.id));
        let waiters = below.flat_map(|it| &it.waiting).collect_vec();
        let is_helped = |it: &Waiter| it.helped_by.as_ref().is_some_and(is_within);
        // Which waiters would fit was computed as if all the leaks go, so it is not shown if the sweep would leave some.
        let effect =
            effect_on_waiters(&waiters, is_helped, resources).filter(|_| sweep.leaves.is_empty());
        let subject = match &sweep.command {
            None => "After the pause, a sweep",
            _ if sweep.trips_breaker => "With the breaker overridden, a sweep",
            _ if self.report.sweep_raises_the_mode() => "In mode enforce, a sweep",
            _ => "A sweep",
        };
        let text = format!("{subject} frees {freed}{}.", around(": ", effect, ""));
        Some(Step::new(text, sweep.command.clone()))
    }

    fn about_the_waiters(&self, queue: &QueueAccount, resources: &[&Text]) -> Vec<Step> {
        let (waiting, mut remarks) = (|| queue.waiting.iter(), Vec::new());
        let fitting = waiting().filter(|it| it.fits_now == Some(true)).count();
        if fitting > 0 {
            remarks.push(Step::remark(format!(
                "{fitting} of those waiting would fit as it is, so look at the nodes and the scheduler."
            )));
        }
        let needs_more = waiting().filter(|it| {
            (it.fits_now, it.fits_after_sweep) == (Some(false), Some(true))
                && it.helped_by.as_ref() != Some(&queue.id)
        });
        let by_helper = needs_more.into_group_map_by(|it| it.helped_by.as_ref());
        for (helper, waiters) in by_helper.into_iter().sorted_by_key(|(id, _)| *id) {
            let (names, sweep) = (
                any_of(&waiters, resources),
                helper.and_then(|it| self.sweeps.get(it)),
            );
            remarks.push(match helper.zip(sweep) {
                Some((id, sweep)) => Step::new(
                    format!("{names} would fit once the leaks in all of {id} are gone."),
                    sweep.command.clone().filter(|_| sweep.leaves.is_empty()),
                ),
                None => Step::remark(format!(
                    "{names} would fit once the leaks that hold its cohort or its ResourceQuota are gone too."
                )),
            });
        }
        let refused = waiting().filter_map(|it| Some((it, refusal(it, &queue.id)?)));
        let refused = refused.unique_by(|(_, why)| why.clone()).take(NAMED);
        remarks.extend(refused.map(|(it, why)| {
            Step::remark(format!(
                "{} would not fit, as {why}.",
                waiter_in_words(it, resources)
            ))
        }));
        remarks
    }

    fn about_what_stays(&self, queue: &QueueAccount, resources: &[&Text]) -> Vec<Step> {
        let retained = self.report.retained_in(&queue.id);
        let held = first_of(&queue.terminating, resources);
        let leaving =
            held.map(|it| format!("Deleted objects hold {it} until their finalizers are done."));
        let mut remarks = Vec::from_iter(chain(leaving, retained.sentences).map(Step::remark));
        let kept = queue.held.of(State::Kept).less(&retained.going);
        if let Some(held) = first_of(&kept.plus(queue.held.of(State::Suspected)), resources) {
            let text =
                format!("No sweep frees the {held} that stuck or dead apps hold. To see why:");
            let flags = ["--queue", &queue.id.to_string()];
            remarks.push(Step::new(
                text,
                [self.report.command("audit", None, &flags)],
            ));
        }
        remarks
    }

    fn about_the_cohort(
        &self,
        cohort: &str,
        queue: &QueueAccount,
        resources: &[&Text],
    ) -> Vec<Step> {
        let own = first_of(&queue.borrowed, resources);
        let own = own.map(|amount| format!("It borrows {amount} in the cohort {cohort}."));
        let mut remarks = Vec::from_iter(own.map(Step::remark));
        for it in queue.borrowers.iter().take(NAMED) {
            let (id, amount) = (&it.id, or_empty(first_of(&it.borrowed, resources)));
            let leaked = first_of(&it.leaked, resources);
            let sweep = leaked.as_ref().and(self.sweeps.get(id));
            let sweep = sweep.filter(|s| !s.trips_breaker && !it.leaked.less(&s.leaves).is_empty());
            let leaked = around(" That queue has ", leaked, " leaked.");
            let text =
                format!("It lends to the cohort {cohort}, where {id} borrows {amount}.{leaked}");
            remarks.push(Step::new(text, sweep.and_then(|it| it.command.clone())));
        }
        let rest = queue.borrowers.iter().skip(NAMED);
        let rest = rest.map(|it| &it.id).join(", ");
        if !rest.is_empty() {
            remarks.push(Step::remark(format!("These borrow too: {rest}.")));
        }
        remarks
    }
}

fn what_the_lists_would_show(queue: &QueueAccount, resources: &[&Text]) -> Vec<String> {
    let taken = queue.taken();
    let is_full = |name: &&&Text| {
        queue
            .limit(name)
            .is_some_and(|it| taken.get(name) >= Some(it))
    };
    let others = resources
        .iter()
        .skip(1)
        .filter(|_| queue.id.scheduler == quota::NAME);
    let told = queue.waiting.first().filter(|it| !it.message.is_empty());
    let told = told.map(|it| {
        let name = it.app.as_ref().unwrap_or(&it.name);
        format!("Of {name}, the scheduler says: \"{}\"", it.message)
    });
    let idle = queue
        .holders
        .iter()
        .filter(|it| it.has_no_pod && it.state != State::Leaked);
    let idle = Vec::from_iter(idle.filter(|_| !queue.has_children).map(|it| {
        let holds = or_empty(words::first_of(&it.holds, resources));
        format!("{}/{} ({holds})", it.namespace, it.name)
    }));
    vec![
        framed("Also full: ", &others.filter(is_full).join(", "), "."),
        or_empty(told),
        framed("Holding quota with no pod: ", &some_of(idle, NAMED), "."),
    ]
}
