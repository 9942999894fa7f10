//! Reads again what a batch's verdicts rest on, and has the same function decide again.

use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
    time::Duration,
};

use sweeper_cluster::Failure;
use sweeper_core::{
    decide::{Evidence, Finding, Query, Review, review},
    model::{Class, LauncherRef, Mode, Object, Outcome, Role, SharedList, Text, Uid, names},
    plan::Attempt,
};
use tokio::time::Instant;

use super::{
    fresh::Fresh,
    launchers::{LauncherReads, Launchers},
    queue::BATCH_SECONDS,
    reconcile::Reconciler,
    work::Work,
};

/// A fresh answer can raise a new question, as when a driver turns out to have a new owner. In a cluster that holds
/// still, one round of reads is enough. What still raises questions after this many counts as changed.
const ROUNDS: usize = 5;

/// Thousands of runs can share an id, each with a launcher of its own. No server could keep all those reads fresh, so
/// beyond this number a write waits only for the launchers of its own object.
const FEW_LAUNCHERS: usize = 4;

/// On a slow server a batch outlasts its look. No app is begun on a look older than this; it gets a new one.
pub const BEGIN_WITHIN: Duration = Duration::from_secs(BATCH_SECONDS as u64);
/// A reply is as old as its request. After a list that took this long, little or no time is left to act on it.
const SLOW_LIST: Duration = Duration::from_secs(5);

pub enum NoLook {
    Paused(String),
    Failed { message: String, cause: Failure },
}

/// What may be sent of a batch.
pub struct Clearance {
    /// Whether a list was too slow to act on. A smaller batch would not help then.
    pub had_a_slow_list: bool,
    by_uid: HashMap<Uid, Result<Confirmed, Attempt>>,
    launcher_reads: LauncherReads,
    workloads_with_unfinished_pods: HashSet<Text>,
}

struct Confirmed {
    /// When the first of the requests was sent that it rests on.
    asked: Instant,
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

    pub fn age(&self) -> Duration {
        self.0.asked.elapsed()
    }
}

impl Clearance {
    pub fn of(&self, finding: &Finding) -> Result<Cleared<'_>, Attempt> {
        match self.by_uid.get(&finding.object.uid) {
            Some(Ok(fresh)) => Ok(Cleared(fresh)),
            Some(Err(attempt)) => Err(attempt.clone()),
            None => Err(Outcome::Changed.into()),
        }
    }

    pub async fn confirm_launchers(
        &self,
        batch: &Reconciler<'_>,
        cleared: &Cleared<'_>,
    ) -> Result<Launchers, Failure> {
        self.launcher_reads
            .confirm(batch, &cleared.0.launchers)
            .await
    }

    /// Known for a Workload that is to be nudged.
    pub fn has_unfinished_member(&self, workload: &Object) -> bool {
        self.workloads_with_unfinished_pods.contains(&workload.name)
    }
}

fn failed(what: &str, cause: Failure) -> NoLook {
    NoLook::Failed {
        message: format!("{what}: {cause}"),
        cause,
    }
}

/// Returns when it asked, unless deletes are paused.
async fn read_the_pause(batch: &Reconciler<'_>) -> Result<Instant, NoLook> {
    let (asked, lease) = (Instant::now(), batch.engine.setup.lease);
    match lease.pause(&batch.api).await {
        Ok(None) => Ok(asked),
        Ok(Some(reason)) => Err(NoLook::Paused(reason)),
        Err(cause) => Err(failed(
            &format!("the pause on the Lease {} could not be read", lease.name),
            cause,
        )),
    }
}

/// Whether the verdict rests on a finished driver that is there. Otherwise it rests on there being no driver, or none
/// of another run with the same id, which only a list can show.
fn rests_on_its_driver(finding: &Finding) -> bool {
    let object = &finding.object;
    let is_of_one_run = object.has_role(Role::Driver)
        || !object.owners.is_empty()
        || object
            .app_ids
            .iter()
            .all(|id| names::is_generated_app_id(id));
    is_of_one_run
        && !finding.driver_gone
        && finding
            .driver
            .as_ref()
            .is_some_and(|it| it.is_finished_pod())
}

/// Decides, reads what the decision rested on, and decides again, until it rests on fresh answers alone.
pub async fn take(reconciler: &Reconciler<'_>, batch: &[Work]) -> Result<Clearance, NoLook> {
    let asked = read_the_pause(reconciler).await?;
    let mut fresh = Fresh::new(
        reconciler,
        batch
            .iter()
            .flat_map(|work| &work.batch)
            .map(|it| &*it.object),
    );

    let decide = |fresh: &Fresh| {
        let sets = batch
            .iter()
            .map(|work| work.batch.iter().map(|it| &*it.object));
        let mut reviews = review(
            &fresh.namespace(),
            &reconciler.sight.coverage,
            reconciler.policy,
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
        let answered = fresh.ask(&evidence).await;
        answered.map_err(|cause| failed("the second look failed", cause))?;
        reviews = decide(&fresh);
    }

    let (mut asked_again, mut read_again) = (asked, Evidence::new());
    if fresh.slowest_list > SLOW_LIST {
        let has_a_driver =
            |it: &&Review| it.findings.values().any(|(_, it)| rests_on_its_driver(it));
        let evidence = reviews
            .iter()
            .filter(has_a_driver)
            .flat_map(|it| &it.evidence);
        read_again.extend(evidence.filter(|query| query.name().is_some()).cloned());
        asked_again = read_the_pause(reconciler).await?;
        fresh.read_again(&read_again).await;
        reviews = decide(&fresh);
    }

    let (mut by_uid, mut launchers) = (HashMap::new(), HashSet::new());
    for (work, review) in batch.iter().zip(reviews) {
        launchers.extend(launchers_in(&review.evidence));
        let mut names = review
            .evidence
            .iter()
            .filter(|query| query.name().is_some());
        let was_read_again = names.all(|query| read_again.contains(query));
        let asked = |finding: &Finding| match was_read_again && rests_on_its_driver(finding) {
            true => asked_again,
            false => asked,
        };
        by_uid.extend(answers(work, review, &fresh, asked));
    }
    Ok(Clearance {
        had_a_slow_list: fresh.slowest_list > BEGIN_WITHIN,
        by_uid,
        launcher_reads: fresh.launcher_reads(launchers.iter()),
        workloads_with_unfinished_pods: fresh.workloads_with_unfinished_pods(),
    })
}

/// Most objects need not be read again for their own sake: if one has changed, the precondition of its delete fails.
/// There are three exceptions. A running pod changes all the time. An object that has had a conflict is known to have
/// changed. And a release or a nudge carries the preconditions of the driver, which do not guard the Workload.
fn own_record(work: &Work, finding: &Finding) -> Option<Query> {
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
    work: &Work,
    Review {
        mut findings,
        evidence,
    }: Review,
    fresh: &Fresh,
    asked: impl Fn(&Finding) -> Instant,
) -> Vec<(Uid, Result<Confirmed, Attempt>)> {
    let unread = evidence
        .iter()
        .find_map(|query| Some((query.name()?.1, fresh.failure(query)?)));
    let is_settled = evidence.iter().all(|query| fresh.has_asked(query));
    let launchers: SharedList<_> = launchers_in(&evidence).collect();
    let answer = |planned: &Rc<Finding>| {
        let still_holds = |found: &Finding| match work.nudging {
            // A driver's owners were warned of one reason, and of no other.
            None => found.verdict == planned.verdict && found.consent == planned.consent,
            Some(_) => found.nudges_since_release().is_some(),
        };
        let answer = match (unread, findings.remove(&planned.object.uid)) {
            (Some((name, cause)), _) => Err(Attempt::failed(format!(
                "the second look could not read {name}: {cause}"
            ))),
            (_, None) if fresh.is_missing(&planned.object) => Err(Outcome::AlreadyGone.into()),
            (_, Some((mode, _))) if mode != Mode::Enforce => Err(Outcome::Deferred.into()),
            (_, Some((_, finding))) if is_settled && still_holds(&finding) => Ok(Confirmed {
                asked: asked(&finding),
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
    work.batch.iter().map(answer).collect()
}
