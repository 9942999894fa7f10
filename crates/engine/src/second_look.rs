//! Reads again what a batch's verdicts rest on, and has the same function decide again.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::time::Duration;

use sweeper_cluster::Failure;
use sweeper_core::decide::{Evidence, Finding, Query, Review, review};
use sweeper_core::model::{Class, LauncherRef, Mode, Outcome, Role};
use sweeper_core::model::{SharedList, Text, Uid, names::is_generated_app_id};
use sweeper_core::{config::Policy, plan::Attempt};
use tokio::time::Instant;

use super::secrets::{kept_for_a_secret, leave_out_of_the_cascade};
use super::work::Work;
use super::{engine::Reconciler, fresh::Fresh, health::BATCH_SECONDS, launchers::LauncherReads};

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
    /// What could not be done, and why.
    Failed(String, Failure),
}

/// What may be sent of a batch.
pub struct Clearance {
    /// Whether a list was too slow to act on. A smaller batch would not help then.
    pub had_a_slow_list: bool,
    by_uid: HashMap<Uid, Result<Cleared, Attempt>>,
    pub launcher_reads: LauncherReads,
    /// By name. It is complete for the Workloads that are to be nudged.
    pub workloads_with_unfinished_pods: HashSet<Text>,
}

/// A finding that a fresh read has confirmed. Only this file can make one, and nothing is sent without one.
pub struct Cleared {
    /// When the first of the requests was sent that it rests on.
    asked: Instant,
    finding: Finding,
    launchers: SharedList<LauncherRef>,
}

impl Cleared {
    pub fn finding(&self) -> &Finding {
        &self.finding
    }

    pub fn age(&self) -> Duration {
        self.asked.elapsed()
    }

    /// Those that its verdict rests on, whether they exist or not.
    pub fn launchers(&self) -> &[LauncherRef] {
        &self.launchers
    }
}

impl Clearance {
    pub fn of(&self, finding: &Finding) -> Result<&Cleared, Attempt> {
        let answer = self.by_uid.get(&finding.object.uid);
        answer
            .ok_or(Outcome::Changed)?
            .as_ref()
            .map_err(Attempt::clone)
    }
}

/// Returns when it asked, unless deletes are paused.
async fn read_the_pause(reconciler: &Reconciler<'_>) -> Result<Instant, NoLook> {
    let (asked, lease) = (Instant::now(), reconciler.engine.setup.lease);
    let what = || format!("the pause on the Lease {} could not be read", lease.name);
    match lease.pause(&reconciler.api).await {
        Ok(None) => Ok(asked),
        Ok(Some(reason)) => Err(NoLook::Paused(reason)),
        Err(cause) => Err(NoLook::Failed(what(), cause)),
    }
}

/// Whether the verdict rests on a finished driver that is there. Otherwise it rests on there being no driver, or none
/// of another run with the same id, which only a list can show.
fn rests_on_its_driver(finding: &Finding) -> bool {
    let (object, driver) = (&finding.object, finding.driver.as_ref());
    let has_generated_ids = || object.app_ids.iter().all(|id| is_generated_app_id(id));
    let is_of_one_run =
        object.has_role(Role::Driver) || !object.owners.is_empty() || has_generated_ids();
    is_of_one_run && !finding.driver_gone && driver.is_some_and(|it| it.is_finished_pod())
}

/// Decides, reads what the decision rested on, and decides again, until it rests on fresh answers alone.
pub async fn take(reconciler: &Reconciler<'_>, apps: &[Work]) -> Result<Clearance, NoLook> {
    let asked = read_the_pause(reconciler).await?;
    let targets = || apps.iter().map(|it| it.batch.iter().map(|it| &*it.object));
    let mut fresh = Fresh::new(reconciler, targets().flatten());

    let decide = |fresh: &Fresh| {
        let (coverage, policy) = (&reconciler.sight.coverage, reconciler.policy);
        let mut reviews = review(&fresh.namespace(), coverage, policy, fresh.now, targets());
        for (work, review) in apps.iter().zip(&mut reviews) {
            let own_records = work.batch.iter().filter_map(|it| own_record(work, it));
            review.evidence.extend(own_records);
            (review.findings.values_mut()).for_each(|(_, it)| leave_out_of_the_cascade(it, policy));
        }
        reviews
    };
    let mut reviews = decide(&fresh);
    for _ in 0..ROUNDS {
        let evidence = Evidence::from_iter(reviews.iter().flat_map(|it| &it.evidence).cloned());
        if evidence.iter().all(|query| fresh.has_asked(query)) {
            break;
        }
        let answered = fresh.ask(&evidence).await;
        answered.map_err(|cause| NoLook::Failed("the second look failed".into(), cause))?;
        reviews = decide(&fresh);
    }

    let (mut asked_again, mut read_again) = (asked, Evidence::new());
    if fresh.slowest_list > SLOW_LIST {
        let has_a_driver =
            |it: &&Review| it.findings.values().any(|(_, it)| rests_on_its_driver(it));
        read_again.extend(reviews.iter().filter(has_a_driver).flat_map(named).cloned());
        asked_again = read_the_pause(reconciler).await?;
        fresh.read_again(&read_again).await;
        reviews = decide(&fresh);
    }

    let launcher_reads = fresh.launcher_reads(reviews.iter().flat_map(launchers_in).collect());
    let mut by_uid = HashMap::new();
    for (work, review) in apps.iter().zip(reviews) {
        let was_read_again = named(&review).all(|query| read_again.contains(query));
        let asked = |finding: &Finding| match was_read_again && rests_on_its_driver(finding) {
            true => asked_again,
            false => asked,
        };
        by_uid.extend(answers(work, review, &fresh, reconciler.policy, asked));
    }
    Ok(Clearance {
        had_a_slow_list: fresh.slowest_list > BEGIN_WITHIN,
        by_uid,
        launcher_reads,
        workloads_with_unfinished_pods: fresh.workloads_with_unfinished_pods(),
    })
}

/// The questions that ask for one object by its name.
fn named(review: &Review) -> impl Iterator<Item = &Query> {
    review.evidence.iter().filter(|it| it.name().is_some())
}

/// Most objects need not be read again for their own sake: if one has changed, the precondition of its delete fails.
/// There are three exceptions. A running pod changes all the time. An object that has had a conflict is known to have
/// changed. And a release or a nudge carries the preconditions of the driver, which do not guard the Workload.
fn own_record(work: &Work, finding: &Finding) -> Option<Query> {
    let object = &finding.object;
    (object.is(Class::Pod) || work.has_had_a_conflict(finding) || !finding.is_delete())
        .then(|| Query::Named(object.kind, object.name.clone()))
}

fn launchers_in(review: &Review) -> impl Iterator<Item = LauncherRef> {
    let named = review.evidence.iter().filter_map(Query::name);
    let launchers = named.filter(|(kind, _)| kind.class == Class::Launcher);
    launchers.map(|(kind, name)| LauncherRef {
        kind,
        name: name.clone(),
    })
}

/// The launchers that the object, its driver or what it takes along names, and the one that its verdict shows.
fn own_launchers(finding: &Finding) -> SharedList<LauncherRef> {
    let taken = finding.takes_along().iter().map(|taken| &taken.object);
    let objects = taken.chain([&finding.object]).chain(&finding.driver);
    let mut launchers = BTreeSet::from_iter(objects.flat_map(|it| it.launchers()).cloned());
    launchers.extend(finding.launcher.iter().map(|it| LauncherRef {
        kind: it.kind,
        name: it.name.clone(),
    }));
    launchers.into_iter().collect()
}

/// For each of one app's planned findings, the fresh one, or why nothing is sent.
fn answers(
    work: &Work,
    mut review: Review,
    fresh: &Fresh,
    policy: &Policy,
    asked: impl Fn(&Finding) -> Instant,
) -> Vec<(Uid, Result<Cleared, Attempt>)> {
    let unread = named(&review).find_map(|it| Some((it.name()?.1.clone(), fresh.failure(it)?)));
    let is_settled = review.evidence.iter().all(|query| fresh.has_asked(query));
    let launchers: SharedList<_> = launchers_in(&review).collect();
    let answer = |planned: &Finding| {
        let still_holds = |found: &Finding| match work.is_a_nudge() {
            // A driver's owners were warned of one reason, and of no other.
            false => found.verdict == planned.verdict && found.consent() == planned.consent(),
            true => found.nudges_since_release().is_some(),
        };
        let answer = match (&unread, review.findings.remove(&planned.object.uid)) {
            (Some((name, cause)), _) => Err(Attempt::failed(format!(
                "the second look could not read {name}: {cause}"
            ))),
            (_, None) if fresh.is_missing(&planned.object) => Err(Outcome::AlreadyGone.into()),
            (_, Some((mode, _))) if mode != Mode::Enforce => Err(Outcome::Deferred.into()),
            (_, Some((_, finding))) if is_settled && still_holds(&finding) => Ok(Cleared {
                asked: asked(&finding),
                launchers: match launchers.len() <= FEW_LAUNCHERS {
                    true => launchers.clone(),
                    false => own_launchers(&finding),
                },
                finding,
            }),
            (_, found) => Err(found
                .and_then(|(_, it)| kept_for_a_secret(&it, policy))
                .unwrap_or(Outcome::Changed.into())),
        };
        (planned.object.uid.clone(), answer)
    };
    work.batch.iter().map(|it| &**it).map(answer).collect()
}
