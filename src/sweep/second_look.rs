//! Reads again what a batch's verdicts rest on, and has the same function decide again.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use tokio::time::Instant;

use super::{
    app_work::AppWork,
    context::{Progress, Sweep},
    fresh::Fresh,
    launchers::{LauncherReads, Launchers},
    pace::Slots,
};
use crate::{
    cluster::Failure,
    decide::{Evidence, Finding, Query, Review, review},
    model::{Class, LauncherRef, Mode, Object, Outcome, SharedList, Text, Uid},
    plan::Attempt,
};

/// A fresh answer can raise a new question, as when a driver turns out to have a new owner. In a cluster that holds
/// still, one round of reads is enough. What still raises questions after this many counts as changed.
const ROUNDS: usize = 5;

/// Thousands of runs can share an id, each with a launcher of its own. No server could keep all those reads fresh, so
/// beyond this number a write waits only for the launchers of its own object.
const FEW_LAUNCHERS: usize = 4;

/// What the look is to confirm.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// That each object still has the verdict of the plan.
    Plan,
    /// That Kueue still runs each pod group, although it was released.
    Nudge,
}

pub enum Look {
    Paused(String),
    Failed { message: String, cause: Failure },
    Taken(Clearance),
}

/// What may be sent of a batch.
pub struct Clearance {
    taken: Instant,
    by_uid: HashMap<Uid, Result<Confirmed, Attempt>>,
    launcher_reads: LauncherReads,
    workloads_with_unfinished_pods: HashSet<Text>,
}

struct Confirmed {
    finding: Finding,
    /// Those that its verdict rests on, whether they exist or not.
    launchers: SharedList<LauncherRef>,
}

/// A finding that a fresh read has confirmed. Only this file can make one, and nothing is sent without one.
pub struct Cleared<'a>(&'a Confirmed);

impl Cleared<'_> {
    pub fn finding(&self) -> &Finding {
        &self.0.finding
    }
}

impl Clearance {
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

    pub async fn confirm_launchers(
        &self,
        sweep: &Sweep<'_>,
        cleared: &Cleared<'_>,
    ) -> Result<Launchers, Failure> {
        let Confirmed { finding, launchers } = cleared.0;
        self.launcher_reads
            .confirm(sweep, &finding.object.namespace, launchers)
            .await
    }

    /// Known after a look for [`Purpose::Nudge`].
    pub fn has_unfinished_member(&self, workload: &Object) -> bool {
        self.workloads_with_unfinished_pods.contains(&workload.name)
    }
}

/// `batch` is of one namespace.
pub async fn take(
    sweep: &Sweep<'_>,
    progress: &Progress<'_>,
    slots: &Slots<'_>,
    batch: &[AppWork<'_>],
    purpose: Purpose,
) -> Look {
    let lease = sweep.options.lease;
    let pause = {
        let _slot = slots.acquire().await;
        lease.pause(sweep.api).await
    };
    let (what, cause) = match pause {
        Ok(Some(reason)) => return Look::Paused(reason),
        Ok(None) => match judge_again(sweep, progress, slots, batch, purpose).await {
            Ok(clearance) => return Look::Taken(clearance),
            Err(cause) => ("the second look failed".to_owned(), cause),
        },
        Err(cause) => (
            format!("the pause on the Lease {} could not be read", lease.name),
            cause,
        ),
    };
    Look::Failed {
        message: format!("{what}: {cause}"),
        cause,
    }
}

/// Decides, reads what the decision rested on, and decides again, until it rests on fresh answers alone.
async fn judge_again(
    sweep: &Sweep<'_>,
    progress: &Progress<'_>,
    slots: &Slots<'_>,
    batch: &[AppWork<'_>],
    purpose: Purpose,
) -> Result<Clearance, Failure> {
    let snapshot = &sweep.listing.snapshot;
    let listed = batch
        .first()
        .and_then(|work| snapshot.namespaces.get(&work.app.namespace));
    let mut listed = listed.cloned().unwrap_or_default();
    listed
        .objects
        .retain(|object| !progress.saw_go(&object.uid));
    let mut fresh = Fresh::new(sweep, slots, listed);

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
                .extend(work.batch.iter().filter_map(|it| own_record(work, it)));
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

    let (mut by_uid, mut launchers) = (HashMap::new(), HashSet::new());
    for (work, review) in batch.iter().zip(reviews) {
        launchers.extend(launchers_in(&review.evidence));
        by_uid.extend(answers(&work.batch, review, &fresh, purpose));
    }
    Ok(Clearance {
        taken: fresh.pods_listed.unwrap_or_else(Instant::now),
        by_uid,
        launcher_reads: fresh.launcher_reads(launchers.iter()),
        workloads_with_unfinished_pods: match purpose {
            Purpose::Plan => HashSet::new(),
            Purpose::Nudge => fresh.workloads_with_unfinished_pods(),
        },
    })
}

/// Most objects need not be read again for their own sake: if one has changed, the precondition of its delete fails.
/// There are three exceptions. A running pod changes all the time. An object that has had a conflict is known to have
/// changed. And a release or a nudge carries the preconditions of the driver, which do not guard the Workload.
fn own_record(work: &AppWork, finding: &Finding) -> Option<Query> {
    let object = &finding.object;
    (object.is(Class::Pod) || work.has_had_a_conflict(finding) || !finding.is_delete())
        .then(|| Query::Named(object.kind, object.name.clone()))
}

fn launchers_in(evidence: &Evidence) -> impl Iterator<Item = LauncherRef> {
    let named = evidence.iter().filter_map(Query::name);
    let launchers = named.filter(|(kind, _)| kind.class == Class::Launcher);
    launchers.map(|(kind, name)| LauncherRef {
        kind,
        name: name.clone(),
    })
}

/// The launchers that the object, its driver or what it takes along names, and the one that its verdict shows.
fn own_launchers(finding: &Finding) -> SharedList<LauncherRef> {
    let taken = finding.takes_along.iter().map(|taken| &taken.object);
    let objects = [&finding.object]
        .into_iter()
        .chain(&finding.driver)
        .chain(taken);
    let mut launchers: Vec<_> = objects.flat_map(|it| it.launchers()).cloned().collect();
    launchers.extend(finding.launcher.iter().map(|it| LauncherRef {
        kind: it.kind,
        name: it.name.clone(),
    }));
    launchers.sort();
    launchers.dedup();
    launchers.into_iter().collect()
}

/// For each of one app's planned findings, the fresh one, or why nothing is sent.
fn answers(
    planned: &[&Finding],
    Review {
        mut findings,
        evidence,
    }: Review,
    fresh: &Fresh,
    purpose: Purpose,
) -> Vec<(Uid, Result<Confirmed, Attempt>)> {
    let unread = evidence
        .iter()
        .find_map(|query| Some((query.name()?.1, fresh.failure(query)?)));
    let is_settled = evidence.iter().all(|query| fresh.has_asked(query));
    let launchers: SharedList<_> = launchers_in(&evidence).collect();
    let answer = |planned: &&Finding| {
        let still_holds = |found: &Finding| match purpose {
            Purpose::Plan => found.verdict == planned.verdict,
            Purpose::Nudge => found.nudges_since_release().is_some(),
        };
        let answer = match (unread, findings.remove(&planned.object.uid)) {
            (Some((name, cause)), _) => Err(Attempt::failed(format!(
                "the second look could not read {name}: {cause}"
            ))),
            (_, None) if fresh.is_missing(&planned.object) => Err(Outcome::AlreadyGone.into()),
            (_, Some((mode, _))) if mode != Mode::Enforce => Err(Outcome::Deferred.into()),
            (_, Some((_, finding))) if is_settled && still_holds(&finding) => Ok(Confirmed {
                launchers: match launchers.len() <= FEW_LAUNCHERS {
                    true => launchers.clone(),
                    false => own_launchers(&finding),
                },
                finding,
            }),
            _ => Err(Outcome::Changed.into()),
        };
        (planned.object.uid.clone(), answer)
    };
    planned.iter().map(answer).collect()
}
