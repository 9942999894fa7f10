//! The apps that a command is limited to.

use std::{collections::BTreeSet, time::Duration};

use itertools::chain;

use crate::model::{QueueId, Snapshot, Text, Time};
use crate::schedulers::{self, Hierarchy, quota};
use crate::{config::nearest, decide::App};

/// What stands for the team of an app that has none.
pub const NO_TEAM: &str = "(none)";

/// `--queue`, `--app`, `--team` and `--due-within`.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub queue: Option<String>,
    pub app: Option<String>,
    pub team: Option<String>,
    pub due_within: Option<Duration>,
}

impl Filter {
    /// Whether it may leave out an app that has leaks.
    pub fn narrows_a_sweep(&self) -> bool {
        self.queue.is_some() || self.app.is_some() || self.team.is_some()
    }

    /// Whether `--app` is this word, or `NAMESPACE/` and this word.
    fn calls(&self, app: &App, word: &str) -> bool {
        let wanted = self.app.as_deref();
        wanted.is_some_and(|it| it == word || it.split_once('/') == Some((&app.namespace, word)))
    }

    /// An id wins over an app that merely has it as a name.
    pub fn names_the_id_of(&self, app: &App) -> bool {
        let mut ids = app.findings.iter().flat_map(|it| it.object.app_ids.iter());
        self.calls(app, &app.id) || ids.any(|id| self.calls(app, id))
    }

    /// Returns a warning if nothing matches, since that is more often a typing mistake than good news. `meant` is
    /// set to the queues that `--queue` stands for.
    pub(super) fn apply(
        &self,
        apps: &mut Vec<App>,
        snapshot: &Snapshot,
        meant: &mut BTreeSet<QueueId>,
        now: Time,
    ) -> Option<String> {
        let unmatched = self
            .apply_names(apps, snapshot, meant)
            .or_else(|| self.apply_team(apps));
        if let Some(end) = self.due_within.map(|span| now.after(span)) {
            apps.retain(|app| {
                app.leaks().next().is_some() || app.first_going().is_some_and(|at| at <= end)
            });
        }
        unmatched
    }

    fn apply_team(&self, apps: &mut Vec<App>) -> Option<String> {
        let wanted = self.team.as_deref()?;
        let teams = BTreeSet::from_iter(apps.iter().filter_map(|app| app.team.clone()));
        apps.retain(|app| app.team.as_deref().unwrap_or(NO_TEAM) == wanted);
        let hint = match nearest(wanted, teams.iter().map(Text::as_str)).first() {
            Some(near) => format!(" Did you mean {near}?"),
            None if teams.is_empty() => " No app has one of the labels in `teamLabels`.".into(),
            None => String::new(),
        };
        (apps.is_empty()).then(|| format!("No Spark app is of the team {wanted}.{hint}"))
    }

    fn apply_names(
        &self,
        apps: &mut Vec<App>,
        snapshot: &Snapshot,
        meant: &mut BTreeSet<QueueId>,
    ) -> Option<String> {
        // Before `--app` narrows the apps, so that it does not change what a queue's name means.
        let names = || QueueNames::new(snapshot, apps.iter().flat_map(App::queues));
        let queue = self.queue.as_deref().map(|wanted| (wanted, names()));
        if let Some(wanted) = self.app.as_deref() {
            match apps.iter().any(|app| self.names_the_id_of(app)) {
                true => apps.retain(|app| self.names_the_id_of(app)),
                false => apps.retain(|app| self.calls(app, &app.name)),
            }
            if apps.is_empty() {
                return Some(format!("No Spark app has the id or name {wanted}."));
            }
        }
        let (wanted, names) = queue?;
        *meant = names.with_all_below(names.resolve(wanted));
        apps.retain(|app| !app.queues().is_disjoint(meant));
        let suggestion = meant.is_empty().then(|| names.suggestion(wanted));
        let suggestion = suggestion.unwrap_or_default();
        let warning = || format!("No Spark app holds quota of the queue {wanted}.{suggestion}");
        apps.is_empty().then(warning)
    }
}

const SUGGESTIONS: usize = 3;

/// From the name by which a person knows a queue to the queues that are meant.
pub struct QueueNames<'a> {
    queues: BTreeSet<QueueId>,
    pub hierarchy: Hierarchy,
    /// Each local queue's namespace and id, and the queue that it leads to.
    local: Vec<(&'a Text, QueueId, &'a Text)>,
}

impl<'a> QueueNames<'a> {
    /// `in_use` has the queues that objects name, which may have no object of their own in the snapshot.
    pub fn new(snapshot: &'a Snapshot, in_use: impl Iterator<Item = QueueId>) -> Self {
        let local = snapshot.namespaces.values().flat_map(|namespace| {
            let queues = schedulers::local_queues(namespace).into_iter();
            queues.map(|(id, target)| (&namespace.name, id, target))
        });
        Self {
            queues: chain(snapshot.queues().map(|it| it.id.clone()), in_use).collect(),
            hierarchy: schedulers::hierarchy_of(snapshot),
            local: local.collect(),
        }
    }

    /// A queue's own name wins, so that a LocalQueue of the same name never widens a sweep. Nor does a ResourceQuota,
    /// whose `NAMESPACE/NAME` counts last.
    pub fn resolve(&self, wanted: &str) -> BTreeSet<QueueId> {
        let is = |prefix: &str, name: &str| {
            name == wanted || wanted.split_once('/') == Some((prefix, name))
        };
        let queues = || self.queues.iter().cloned();
        let named = queues().filter(|id| is(id.scheduler, &id.name));
        let (last, mut meant): (BTreeSet<_>, BTreeSet<_>) =
            named.partition(|id| id.scheduler == quota::NAME && id.name == wanted);
        if !meant.is_empty() {
            return meant;
        }
        for (namespace, id, target) in &self.local {
            if is(namespace, &id.name) || is(id.scheduler, &id.name) {
                meant.insert(QueueId::new(id.scheduler, target));
            }
        }
        meant.extend(queues().filter(|id| {
            let name = wanted
                .strip_prefix(id.scheduler)
                .and_then(|it| it.strip_prefix('/'));
            let scheduler = schedulers::named(id.scheduler);
            scheduler.is_some_and(|it| it.is_called(&id.name, name.unwrap_or(wanted)))
        }));
        if meant.is_empty() { last } else { meant }
    }

    pub fn with_all_below(&self, mut queues: BTreeSet<QueueId>) -> BTreeSet<QueueId> {
        let is_below = |id: &&QueueId| self.hierarchy.line_of(id).any(|it| queues.contains(it));
        queues.extend(Vec::from_iter(self.queues.iter().filter(is_below).cloned()));
        queues
    }

    /// The queues that the LocalQueues of a namespace lead to.
    pub fn open_to(&self, namespace: &str) -> impl Iterator<Item = QueueId> {
        let local = self
            .local
            .iter()
            .filter(move |(home, ..)| *home == namespace);
        local.map(|(_, id, target)| QueueId::new(id.scheduler, target))
    }

    /// For a name that leads nowhere: ` Did you mean …?`, or nothing if no name is near.
    pub fn suggestion(&self, wanted: &str) -> String {
        let wanted = wanted.rsplit('/').next().unwrap_or_default();
        let ids = chain(&self.queues, self.local.iter().map(|(_, id, _)| id));
        let names = BTreeSet::from_iter(ids.map(|id| id.name.as_str())).into_iter();
        let (mut near, others): (Vec<_>, Vec<_>) =
            names.partition(|name| wanted.len() > 2 && name.contains(wanted));
        near.sort_by_key(|name| name.len());
        near.extend(nearest(wanted, others.into_iter()));
        near.truncate(SUGGESTIONS);
        match near.is_empty() {
            true => String::new(),
            false => format!(" Did you mean {}?", near.join(" or ")),
        }
    }
}
