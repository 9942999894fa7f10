//! The apps that a command is limited to.

use std::collections::BTreeSet;

use itertools::chain;

use crate::model::{QueueId, Snapshot, Text};
use crate::{config::nearest, decide::App, schedulers};

/// `--queue` and `--app`.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub queue: Option<String>,
    pub app: Option<String>,
}

impl Filter {
    /// An id wins over an app that merely has it as a name.
    pub fn names_the_id_of(&self, app: &App) -> bool {
        let mut ids = app.findings.iter().flat_map(|it| it.object.app_ids.iter());
        (self.app.as_deref()).is_some_and(|wanted| app.id == wanted || ids.any(|id| id == wanted))
    }

    /// Returns a warning if nothing matches, since that is more often a typing mistake than good news.
    pub(super) fn apply(&self, apps: &mut Vec<App>, snapshot: &Snapshot) -> Option<String> {
        // Before `--app` narrows the apps, so that it does not change what a queue's name means.
        let names = || QueueNames::new(snapshot, apps.iter().flat_map(App::queues));
        let queue = self.queue.as_deref().map(|wanted| (wanted, names()));
        if let Some(wanted) = self.app.as_deref() {
            match apps.iter().any(|app| self.names_the_id_of(app)) {
                true => apps.retain(|app| self.names_the_id_of(app)),
                false => apps.retain(|app| app.name == wanted),
            }
            if apps.is_empty() {
                return Some(format!("No Spark app has the id or name {wanted}."));
            }
        }
        let (wanted, names) = queue?;
        let meant = names.resolve(wanted);
        apps.retain(|app| !app.queues().is_disjoint(&meant));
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
            local: local.collect(),
        }
    }

    /// A queue's own name wins, so that a LocalQueue of the same name never widens a sweep.
    pub fn resolve(&self, wanted: &str) -> BTreeSet<QueueId> {
        let is = |prefix: &str, name: &str| {
            name == wanted || wanted.split_once('/') == Some((prefix, name))
        };
        let queues = || self.queues.iter().cloned();
        let mut meant = BTreeSet::from_iter(queues().filter(|id| is(id.scheduler, &id.name)));
        if !meant.is_empty() {
            return meant;
        }
        for (namespace, id, target) in &self.local {
            if is(namespace, &id.name) || is(id.scheduler, &id.name) {
                meant.insert(QueueId::new(id.scheduler, target));
            }
        }
        meant.extend(queues().filter(|id| {
            let short = schedulers::named(id.scheduler).and_then(|it| it.short_name(&id.name));
            short.is_some_and(|name| is(id.scheduler, name))
        }));
        meant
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
