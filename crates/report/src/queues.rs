//! `queues`: who holds each queue's quota, and who waits for it. A scheduler weighs more than quota, so the
//! text says that a waiter "would fit", and never that it would start.

use std::collections::BTreeSet;

use itertools::{Itertools, chain};
use sweeper_core::account::{QueueAccount, queue_accounts};
use sweeper_core::model::{APPLICATIONS, Class, Coverage, Namespace, QueueId, Snapshot, Status};
use sweeper_core::plan::QueueNames;
use sweeper_core::schedulers::{quota, yunikorn_api};

use crate::document::{QueueEntry, Queues};
use crate::words::{self, or_empty};
use crate::{Report, Restraints, queue_remarks::Remarks, report::HOW_TO_DUMP};

impl<'a> Queues<'a> {
    /// The error says that no queue has the name.
    pub fn new(
        report: &'a Report,
        restraints: &Restraints,
        name: Option<&str>,
    ) -> Result<Self, String> {
        let (plan, notices, snapshot) = (&report.plan, &report.notices, restraints.snapshot);
        let all = queue_accounts(plan, snapshot);
        let names = QueueNames::new(snapshot, all.iter().map(|it| it.id.clone()));
        let meant = name.map(|name| names.resolve(name)).unwrap_or_default();
        let namespace = name.and_then(|name| snapshot.namespaces.get(name));
        let binding = namespace.map(|it| limits_that_bind(it, &all, &names));
        let is_shown = |id: &QueueId| {
            name.is_none()
                || meant.contains(id)
                || binding.as_ref().is_some_and(|it| it.contains(id))
        };
        let remarks = Remarks::new(report, restraints, &all, &names.hierarchy);
        let said = Vec::from_iter(all.iter().map(|queue| {
            let held_back = || remarks.sweeps[&queue.id].held_back.clone();
            is_shown(&queue.id).then(|| (remarks.on(queue, name.is_some()), held_back()))
        }));
        let mut queues = Vec::from_iter(all.into_iter().zip(said).filter_map(|(account, said)| {
            said.map(|(remarks, held_back)| QueueEntry {
                account,
                remarks,
                held_back,
            })
        }));
        queues.sort_by_key(|it| !meant.contains(&it.account.id));
        // If something could not be read, the queue may exist all the same. That is then no
        // error, and the notes say what is missing.
        let is_missing = queues.is_empty() && plan.is_complete() && namespace.is_none();
        let accounts = Vec::from_iter(queues.iter().map(|it| &it.account));
        let notes = limits_of_the_view(report, snapshot, &accounts);
        if let Some(name) = name.filter(|_| is_missing) {
            let unread = words::around(" ", unread_quotas(report), "");
            return Err(match (meant.first(), names.suggestion(name)) {
                (Some(id), _) => {
                    format!(
                        "{name} leads to {id}, which was not found and has no holder or waiter."
                    )
                }
                (None, hint) => {
                    format!("no queue called {name} was found, nor a namespace.{hint}{unread}")
                }
            });
        }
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
            found_none: (queues.is_empty() && !notices.covers_forbidden_lists).then(|| {
                let place = words::around(" for the namespace ", namespace.map(|it| &it.name), "");
                format!(
                    "No queue of Kueue, Volcano or YuniKorn was found{place}, and no ResourceQuota."
                )
            }),
            queues,
            notes,
        })
    }
}

/// The namespace's ResourceQuotas, the queues that it uses or has a LocalQueue for,
/// and their ancestors that have a capacity.
fn limits_that_bind(
    namespace: &Namespace,
    all: &[QueueAccount],
    names: &QueueNames,
) -> BTreeSet<QueueId> {
    let own = chain(namespace.of_class(Class::Quota), &namespace.object);
    let own = own.filter_map(|it| Some(it.queue()?.id.clone()));
    let used = all.iter().filter(|queue| {
        let holders = queue.holders.iter().map(|it| &it.namespace);
        chain(holders, queue.waiting.iter().map(|it| &it.namespace)).contains(&namespace.name)
    });
    let direct = chain!(
        own,
        used.map(|it| it.id.clone()),
        names.open_to(&namespace.name)
    );
    let with_ancestors = |id| {
        let limiting = names
            .hierarchy
            .ancestors(&id)
            .filter(|it| it.capacity.is_some());
        Vec::from_iter(chain([id.clone()], limiting.map(|it| it.id.clone())))
    };
    let is_a_mere_parent = |id: &QueueId| {
        let mut children = names.hierarchy.children(id);
        children.next().is_some()
            && names
                .hierarchy
                .get(id)
                .is_some_and(|it| it.capacity.is_none())
    };
    direct
        .filter(|id| !is_a_mere_parent(id))
        .flat_map(with_ancestors)
        .collect()
}

fn limits_of_the_view(
    report: &Report,
    snapshot: &Snapshot,
    queues: &[&QueueAccount],
) -> Vec<String> {
    let effect = ", so holders may be missing or in the wrong state";
    let faults = report.faults_to_tell();
    let mut notes = Vec::from_iter(faults.map(|it| words::incomplete(it, effect)));
    let policies = || report.policies.iter();
    let mut sees_every_pod = false;
    // A ResourceQuota is for one namespace, so the others do not matter to it.
    let is_shared = queues.is_empty() || queues.iter().any(|it| it.id.scheduler != quota::NAME);
    if policies().any(|it| !it.only_namespaces.is_empty()) {
        let note = "With -n, other namespaces' holders and waiters are not seen, so less may fit.";
        notes.extend(is_shared.then(|| note.into()));
    } else if policies().any(|it| !it.config.namespaces.is_all() || !it.yields_to.is_empty()) {
        let note = "The configuration leaves out other namespaces, so their holders and waiters are not seen.";
        notes.extend(is_shared.then(|| note.into()));
    } else {
        sees_every_pod = report.plan.is_complete() && !report.origin.is_dump;
    }
    let coverage = report.plan.coverage().iter();
    notes.extend(coverage.filter_map(|it| missing_definitions(report, it, queues)));
    let mut of_yunikorn = queues
        .iter()
        .filter(|it| it.id.scheduler == yunikorn_api::NAME);
    match &snapshot.view {
        None if of_yunikorn.next().is_some() => notes.push(
            "YuniKorn may have put an app in another queue than its pods name. For the true queues and their capacities, give --yunikorn URL.".into(),
        ),
        Some(Ok(_)) => notes.extend(of_yunikorn.filter_map(|it| beyond_its_pods(it, sees_every_pod))),
        _ => {}
    }
    chain(notes, report.warnings.clone()).unique().collect()
}

fn beyond_its_pods(queue: &QueueAccount, sees_every_pod: bool) -> Option<String> {
    let mut resources = queue.resources();
    resources.retain(|name| **name != APPLICATIONS && !queue.has_children);
    let (amount, id) = (words::first_of(&queue.unseen, &resources)?, &queue.id);
    let proviso = match sees_every_pod {
        true => "If that lasts",
        false => "Unless pods that were not read hold that",
    };
    Some(format!(
        "YuniKorn counts {amount} more in {id} than any pod holds. {proviso}, it is a leak in the scheduler, \
         which no delete frees. YuniKorn counts anew when it restarts."
    ))
}

fn unread_quotas(report: &Report) -> Option<String> {
    let mut coverage = report.plan.coverage().iter();
    let quotas = coverage.find(|it| it.kind.class == Class::Quota)?;
    missing_definitions(report, quotas, &[])
}

/// A note that one of a scheduler's kinds was not read. `None` unless that affects a queue that is shown.
fn missing_definitions(
    report: &Report,
    entry: &Coverage,
    queues: &[&QueueAccount],
) -> Option<String> {
    let scheduler = entry.kind.scheduler?;
    let queues = queues.iter().filter(|it| it.id.scheduler == scheduler);
    let (mut waited_for, mut undefined) = (
        queues.clone().filter(|it| !it.waiting.is_empty()),
        queues.filter(|it| !it.is_defined),
    );
    let effect = match entry.kind.class {
        Class::Queue if entry.kind.name == "Cohort" => {
            let is_unread = entry.is_unreadable() || report.origin.is_dump;
            let cohort = waited_for
                .find_map(|it| it.cohort.as_ref())
                .filter(|_| is_unread)?;
            &format!(
                "What would fit depends on the cohort {cohort}, whose quota and parent are unknown"
            )
        }
        Class::Queue if undefined.next().is_some() => "The capacity is unknown",
        Class::LocalQueue if waited_for.any(|it| !it.is_defined) => {
            "Waiters may be listed under their LocalQueue's name"
        }
        Class::Quota if entry.is_unreadable() => {
            "ResourceQuotas are not shown, and what would fit may be unknown"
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
            format!(
                "listing {resource} is forbidden. {}",
                report.origin.how_to_see_the_rights()
            )
        }
        Status::Failed => format!("listing {resource} failed: {error}"),
    };
    Some(format!("{effect}, as {cause}."))
}
