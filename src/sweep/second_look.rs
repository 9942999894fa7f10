//! Reads again what a batch's verdicts rest on, and has the same function decide again.

use std::{collections::HashMap, time::Duration};

use tokio::time::Instant;

use super::{
    backlog::AppWork,
    context::{Progress, Sweep},
    fresh::Fresh,
};
use crate::{
    cluster::Failure,
    decide::{Evidence, Finding, Query, Review, review},
    model::{Class, Mode, Outcome, Uid, Verdict},
    plan::Attempt,
};

/// A fresh answer can raise a new question, as when a driver turns out to have a new owner. In a cluster that holds
/// still, one round of reads is enough. What still raises questions after this many counts as changed.
const ROUNDS: usize = 5;

pub enum Look {
    Paused(String),
    Taken(Clearance),
}

/// What may be sent of a batch.
pub struct Clearance {
    taken: Instant,
    by_uid: HashMap<Uid, Result<Finding, Attempt>>,
}

/// A leak that a fresh read has confirmed. Only this file can make one, and nothing is sent without one.
pub struct Cleared<'a>(&'a Finding);

impl Cleared<'_> {
    pub fn finding(&self) -> &Finding {
        self.0
    }
}

impl Clearance {
    /// Fails the whole batch.
    pub fn refusing(batch: &[AppWork], cause: &str) -> Self {
        let targets = batch.iter().flat_map(|work| &work.batch);
        let by_uid =
            targets.map(|finding| (finding.object.uid.clone(), Err(Attempt::failed(cause))));
        Self {
            taken: Instant::now(),
            by_uid: by_uid.collect(),
        }
    }

    /// Since its pods were listed.
    pub fn age(&self) -> Duration {
        self.taken.elapsed()
    }

    pub fn of(&self, finding: &Finding) -> Result<Cleared<'_>, Attempt> {
        match self.by_uid.get(&finding.object.uid) {
            Some(Ok(fresh)) => Ok(Cleared(fresh)),
            Some(Err(attempt)) => Err(attempt.clone()),
            None => Err(Outcome::Changed.into()),
        }
    }
}

/// `batch` is of one namespace.
pub async fn take(sweep: &Sweep<'_>, batch: &[AppWork<'_>], progress: &Progress<'_>) -> Look {
    let lease = sweep.options.lease;
    let clearance = match lease.pause(sweep.api).await {
        Ok(Some(reason)) => return Look::Paused(reason),
        Ok(None) => judge_again(sweep, batch, progress)
            .await
            .map_err(|cause| format!("the second look failed: {cause}")),
        Err(cause) => Err(format!(
            "the pause on the Lease {} could not be read: {cause}",
            lease.name
        )),
    };
    Look::Taken(clearance.unwrap_or_else(|cause| Clearance::refusing(batch, &cause)))
}

/// Decides, reads what the decision rested on, and decides again, until it rests on fresh answers alone.
async fn judge_again(
    sweep: &Sweep<'_>,
    batch: &[AppWork<'_>],
    progress: &Progress<'_>,
) -> Result<Clearance, Failure> {
    let snapshot = &sweep.listing.snapshot;
    let listed = batch
        .first()
        .and_then(|work| snapshot.namespaces.get(&work.app.namespace));
    let mut listed = listed.cloned().unwrap_or_default();
    listed
        .objects
        .retain(|object| !progress.saw_go(&object.uid));
    let mut fresh = Fresh::new(sweep, listed);

    let decide = |fresh: &Fresh| {
        let sets = batch
            .iter()
            .map(|work| work.batch.iter().map(|it| &*it.object));
        let mut reviews = review(
            &fresh.namespace(),
            &snapshot.coverage,
            sweep.policy,
            fresh.now,
            sets,
        );
        for (work, review) in batch.iter().zip(&mut reviews) {
            review
                .evidence
                .extend(work.batch.iter().filter_map(|it| own_record(it)));
        }
        reviews
    };
    let mut reviews = decide(&fresh);
    for _ in 0..ROUNDS {
        let evidence: Evidence = reviews
            .iter()
            .flat_map(|it| it.evidence.iter().cloned())
            .collect();
        if evidence.iter().all(|query| fresh.has_asked(query)) {
            break;
        }
        fresh.ask(&evidence).await?;
        reviews = decide(&fresh);
    }

    let mut by_uid = HashMap::new();
    for (work, review) in batch.iter().zip(reviews) {
        by_uid.extend(answers(&work.batch, review, &fresh));
    }
    let taken = fresh.pods_listed.unwrap_or_else(Instant::now);
    Ok(Clearance { taken, by_uid })
}

/// Most objects need not be read again for their own sake: if one has changed, its precondition fails. But a running pod
/// changes all the time, and a release carries the preconditions of the driver, not those of the Workload.
fn own_record(finding: &Finding) -> Option<Query> {
    let object = &finding.object;
    (object.is(Class::Pod) || finding.verdict == Verdict::Release)
        .then(|| Query::Named(object.kind, object.name.clone()))
}

/// For each of one app's planned leaks, its fresh finding or why it is not sent.
fn answers(
    planned: &[&Finding],
    Review {
        mut findings,
        evidence,
    }: Review,
    fresh: &Fresh,
) -> Vec<(Uid, Result<Finding, Attempt>)> {
    let unread = evidence
        .iter()
        .find_map(|query| Some((query.name()?.1, fresh.failure(query)?)));
    let is_settled = evidence.iter().all(|query| fresh.has_asked(query));
    let answer = |planned: &&Finding| {
        let answer = match (unread, findings.remove(&planned.object.uid)) {
            (Some((name, cause)), _) => Err(Attempt::failed(format!(
                "the second look could not read {name}: {cause}"
            ))),
            (_, None) if fresh.is_missing(&planned.object) => Err(Outcome::AlreadyGone.into()),
            (_, Some((mode, _))) if mode != Mode::Enforce => Err(Outcome::Deferred.into()),
            (_, Some((_, found))) if is_settled && found.verdict == planned.verdict => Ok(found),
            _ => Err(Outcome::Changed.into()),
        };
        (planned.object.uid.clone(), answer)
    };
    planned.iter().map(answer).collect()
}
