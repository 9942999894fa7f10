//! Who holds a queue.

use std::{cmp::Reverse, collections::HashSet};

use itertools::chain;
use serde::Serialize;

use super::{item::Item, state::State};
use crate::model::{Arc, Class, Holding, Namespace, Object, OwnerKind, Reason, Resources};
use crate::model::{Owner, Text, Time, Uid, Use};
use crate::{decide::App, schedulers};

/// All that one app, or one stranger's job, holds of a queue in one state.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Holder {
    pub namespace: Text,
    pub name: Text,
    /// The app's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<Text>,
    pub state: State,
    /// Why it is waste.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    pub holds: Arc<Resources>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since: Option<Time>,
    /// When the last of it goes, if all of it will.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Time>,
    /// It is a Workload or a PodGroup without an unfinished pod.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_no_pod: bool,
}

impl Holder {
    pub(super) fn new(app: Option<&App>, item: &Item, held: &Holding, has_no_pod: bool) -> Self {
        let object = &item.object;
        let job = || schedulers::named(held.scheduler)?.job_of(object.pod()?);
        let owner = || Some(object.foreign_owner().filter(|_| object.is(Class::Pod))?.1);
        let name = app.map(|app| &app.name).or_else(job).or_else(owner);
        Self {
            namespace: object.namespace.clone(),
            name: name.unwrap_or(&object.name).clone(),
            id: app.map(|app| app.id.clone()),
            team: item.team.clone(),
            state: item.state,
            reason: match item.state {
                State::Working | State::Other => None,
                State::Suspected => app.and_then(|app| Some(app.suspects().next()?.reason)),
                _ => item.verdict.map(|(_, reason)| reason),
            },
            holds: held.resources.clone(),
            since: item.since,
            until: item.goes,
            has_no_pod,
        }
    }

    /// What the holders of one job have in common, within its namespace.
    pub(super) fn job(&self) -> &Text {
        self.id.as_ref().unwrap_or(&self.name)
    }

    pub(super) fn absorb(&mut self, part: &Self) {
        Arc::make_mut(&mut self.holds).add(&part.holds);
        self.since = chain(self.since, part.since).min();
        self.until = self.until.zip(part.until).map(|(a, b)| a.max(b));
        self.has_no_pod &= part.has_no_pod;
    }

    pub(super) fn order(&self) -> impl Ord {
        let size = Reverse(self.holds.weight());
        let names = (&self.namespace, &self.name, &self.id);
        (!self.state.is_waste(), self.state, size, names)
    }
}

/// The unfinished pods of a namespace: their UIDs and their owners', and the groups that they name.
pub(super) struct LivePods<'a> {
    uids: HashSet<&'a Uid>,
    uses: HashSet<&'a Use>,
}

impl<'a> LivePods<'a> {
    pub fn of(namespace: &'a Namespace) -> Self {
        let pods = || (namespace.objects.iter()).filter(|it| it.is_unfinished_pod());
        let uids = pods().flat_map(|it| chain([&it.uid], it.owners.iter().map(|it| &it.uid)));
        let uses = pods().filter_map(|it| it.pod()).flat_map(|it| &it.uses);
        Self {
            uids: uids.collect(),
            uses: uses.filter(|it| it.kind.class.is_group()).collect(),
        }
    }

    pub fn none_is_of(&self, group: &Object, app: Option<&App>) -> bool {
        let named = Use {
            kind: group.kind,
            name: group.name.clone(),
        };
        // The pods of a job such as a JobSet belong to it through owners that are not read.
        let may_have_pods = |owner: &Owner| {
            let is_opaque = matches!(&owner.kind, OwnerKind::Foreign(kind) if kind != "Job.batch");
            group.is(Class::Workload) && (is_opaque || self.uids.contains(&owner.uid))
        };
        !self.uses.contains(&named)
            && !group.owners.iter().any(may_have_pods)
            && !app.is_some_and(App::has_an_unfinished_pod)
    }
}
