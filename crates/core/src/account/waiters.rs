//! Who waits for a queue, and whether it would fit: now, or after a sweep.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::{Itertools, chain};
use serde::Serialize;

use super::item::Item;
use crate::model::{Arc, Namespace, QueueId, Resources, Text, Time, Wish};
use crate::schedulers::{self, Fit, Hierarchy, Load, Obstacle, Question, Swept, quota};
use crate::{decide::App, plan::Plan};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Waiter {
    pub namespace: Text,
    /// The Workload's, the PodGroup's or the pod's.
    pub name: Text,
    /// The name of its Spark app.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub app: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<Text>,
    pub wants: Arc<Resources>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since: Option<Time>,
    /// What its scheduler says of it.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub message: Text,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fits_now: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fits_after_sweep: Option<bool>,
    /// The limit that would still refuse it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused_by: Option<QueueId>,
    /// A resource of which there would be too little.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lacks: Option<Text>,
    /// What would keep it out, if that is not a lack of resources.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<Obstacle>,
    /// If it needs a sweep: the narrowest queue whose sweep is enough.
    #[serde(skip)]
    pub helped_by: Option<QueueId>,
}

/// A waiter, before the loads of all queues are known.
pub struct Applicant<'a> {
    pub namespace: &'a Namespace,
    pub app: Option<&'a App>,
    pub item: Item,
    pub wish: Arc<Wish>,
    /// Another pod of its job has its quota.
    pub job_is_running: bool,
}

pub struct Scene<'a> {
    pub plan: &'a Plan,
    pub queues: &'a Hierarchy,
    pub loads: BTreeMap<QueueId, Load>,
}

impl Scene<'_> {
    /// For the applicants of one queue. The oldest comes first.
    pub fn waiters(&self, id: &QueueId, applicants: &[Applicant]) -> Vec<Waiter> {
        let line = Vec::from_iter(self.queues.line_of(id));
        let fits = |swept| self.fits(id, applicants, swept);
        let (now, after) = (fits(Swept::Nothing), fits(Swept::Everything));
        let by_level = Vec::from_iter(line.iter().map(|id| fits(Swept::Queue(id))));
        let waiters = applicants.iter().enumerate().map(|(at, applicant)| {
            let (item, wants) = (&applicant.item, &applicant.wish.wants);
            let helps = by_level.iter().position(|fits| fits[at] == Fit::Yes);
            let (refused_by, lacks, obstacle) = match after[at].clone() {
                Fit::No(by, Obstacle::Lacks(resource)) => (Some(by), Some(resource), None),
                Fit::No(by, obstacle) => (Some(by), None, Some(obstacle)),
                _ => (None, None, None),
            };
            Waiter {
                namespace: item.object.namespace.clone(),
                name: item.object.name.clone(),
                app: item.verdict.and(applicant.app).map(|app| app.name.clone()),
                team: item.team.clone(),
                wants: wants.counted_by(self.queues.get(id)),
                since: item.object.created,
                message: applicant.wish.message.clone(),
                fits_now: now[at].known(),
                fits_after_sweep: after[at].known(),
                helped_by: helps
                    .filter(|_| now[at] != Fit::Yes)
                    .map(|it| line[it].clone()),
                refused_by,
                lacks,
                obstacle,
            }
        });
        Vec::from_iter(waiters.sorted_by_key(|it| it.since.unwrap_or(Time::LATEST)))
    }

    fn fits(&self, id: &QueueId, applicants: &[Applicant], swept: Swept) -> Vec<Fit> {
        let queue = self.queues.get(id);
        let fits = applicants.iter().map(|it| {
            let reservation = it.item.holds.iter().find(|held| held.queue_id() == *id);
            let reservation = reservation.map(|held| held.with_its_pods());
            let question = Question {
                object: &it.item.object,
                namespace: it.namespace,
                wish: &it.wish,
                reservation: reservation.as_ref(),
                job_is_running: it.job_is_running,
                swept,
                queues: self.queues,
                loads: &self.loads,
                coverage: self.plan.coverage(),
                now: self.plan.now(),
            };
            let scheduler = schedulers::named(id.scheduler);
            let fit = scheduler.map_or(Fit::Unknown, |it| it.fit(&question, queue));
            (fit, quota::fit(&question))
        });
        let (mut fits, by_quotas): (Vec<_>, Vec<_>) = fits.unzip();
        if queue.is_some_and(|it| it.is_strictly_in_order) {
            keep_the_order(id, applicants, &mut fits);
        }
        let both = fits.into_iter().zip(by_quotas);
        both.map(|(fit, by_quotas)| fit.and(by_quotas)).collect()
    }
}

/// In a queue with a strict order, no waiter is admitted before one that is ahead of it and lacks quota.
fn keep_the_order(id: &QueueId, applicants: &[Applicant], fits: &mut [Fit]) {
    let place = |at: &usize| {
        let object = &applicants[*at].item.object;
        let wait = object.workload().and_then(|it| it.wait.as_ref());
        (Reverse(wait.map(|it| it.priority)), object.created)
    };
    let mut ahead = Fit::Yes;
    for at in (0..fits.len()).sorted_by_key(place) {
        let blocks = match fits[at] {
            Fit::No(_, Obstacle::Lacks(_)) => Some(Fit::No(id.clone(), Obstacle::Order)),
            Fit::Unknown => Some(Fit::Unknown),
            _ => None,
        };
        fits[at] = fits[at].clone().and(ahead.clone());
        ahead = chain([ahead], blocks).fold(Fit::Yes, Fit::and);
    }
}
