//! The queues that were asked for, and what limits the view of them.

use crate::{
    account::{QueueAccount, queue_accounts},
    config::Policy,
    model::{Class, KUEUE, Snapshot, Status, VOLCANO, YUNIKORN},
    plan::QueueNames,
    report::Report,
};

pub struct Queues<'a> {
    pub(super) report: &'a Report,
    pub(super) queues: Vec<QueueAccount>,
    /// A name was given, so each holder and waiter is shown.
    pub(super) in_detail: bool,
    pub(super) notes: Vec<String>,
}

impl<'a> Queues<'a> {
    /// The error says that no queue has the name.
    pub fn new(
        report: &'a Report,
        snapshot: &Snapshot,
        policy: &Policy,
        name: Option<&str>,
    ) -> Result<Self, String> {
        let mut queues = queue_accounts(&report.plan, snapshot);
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
        };
        view.notes = view.limits_of_the_view(policy);
        Ok(view)
    }

    fn limits_of_the_view(&self, policy: &Policy) -> Vec<String> {
        let mut notes = Vec::new();
        for fault in self.report.plan.faults() {
            let cause = fault.error.as_deref().unwrap_or_default();
            notes.push(format!(
                "Incomplete: {} {}, so holders may be missing or in the wrong state. {cause}",
                fault.resource, fault.status
            ));
        }
        let namespaces = &policy.config.namespaces;
        if !policy.only_namespaces.is_empty() {
            notes.push(
                "With -n, other namespaces' holders and waiters are not seen, so less may fit."
                    .to_owned(),
            );
        } else if !namespaces.include.is_empty() || !namespaces.exclude.is_empty() {
            notes.push("The configuration leaves out other namespaces, so their holders and waiters are not seen.".to_owned());
        }
        notes.extend(self.missing_definitions());
        if self
            .queues
            .iter()
            .any(|queue| queue.id.scheduler == YUNIKORN)
        {
            notes.push(
                "YuniKorn's pods show who holds its queues, but no capacity and no waiters."
                    .to_owned(),
            );
        }
        notes.extend(self.report.warnings.iter().cloned());
        notes
    }

    /// A kind of queue that was not read is worth a word only where a queue that is shown needs it.
    fn missing_definitions(&self) -> impl Iterator<Item = String> {
        self.report.plan.coverage().iter().filter_map(|entry| {
            let scheduler = if entry.kind.group.contains(KUEUE) { KUEUE } else { VOLCANO };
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
