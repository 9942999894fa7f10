//! Reads again what a batch's verdicts rest on, and has the same function decide again.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    time::Duration,
};

use tokio::time::Instant;

use super::{
    Done, Sweep,
    queue::{Job, Stage},
    reread::{Key, Reread, key_of},
};
use crate::{
    cluster::Failure,
    decide::{App, Finding, decide},
    kinds::{POD, builtin::CONFIG_MAPS},
    model::{Class, Mode, Outcome, OwnerKind, Reason, Role, Source, Uid, Verdict},
};

pub enum Look {
    Paused(String),
    Taken(Clearance),
}

/// What may be sent of a batch.
pub struct Clearance {
    taken: Instant,
    by_uid: HashMap<Uid, Result<Finding, Done>>,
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
    pub fn refusing(batch: &[Job], cause: &str) -> Self {
        let targets = batch.iter().flat_map(|job| &job.batch);
        let by_uid = targets.map(|finding| (finding.object.uid.clone(), Err(Done::failed(cause))));
        Self {
            taken: Instant::now(),
            by_uid: by_uid.collect(),
        }
    }

    /// Since its pods were listed.
    pub fn age(&self) -> Duration {
        self.taken.elapsed()
    }

    pub fn of(&self, finding: &Finding) -> Result<Cleared<'_>, Done> {
        match self.by_uid.get(&finding.object.uid) {
            Some(Ok(fresh)) => Ok(Cleared(fresh)),
            Some(Err(done)) => Err(done.clone()),
            None => Err(Outcome::Changed.into()),
        }
    }
}

/// `batch` is of one namespace. `settled` knows what this sweep has removed already.
pub async fn take(sweep: &Sweep<'_>, batch: &[Job<'_>], settled: &dyn Fn(&Uid) -> bool) -> Look {
    let clearance = match sweep.lease.pause(sweep.api).await {
        Ok(Some(reason)) => return Look::Paused(reason),
        Ok(None) => judge_again(sweep, batch, settled)
            .await
            .map_err(|cause| format!("the second look failed: {cause}")),
        Err(cause) => Err(format!(
            "the pause on the Lease {} could not be read: {cause}",
            sweep.lease.name
        )),
    };
    Look::Taken(clearance.unwrap_or_else(|cause| Clearance::refusing(batch, &cause)))
}

async fn judge_again(
    sweep: &Sweep<'_>,
    batch: &[Job<'_>],
    settled: &dyn Fn(&Uid) -> bool,
) -> Result<Clearance, Failure> {
    let snapshot = &sweep.listing.snapshot;
    let Some(listed) = batch
        .first()
        .and_then(|job| snapshot.namespaces.get(&job.app.namespace))
    else {
        return Ok(Clearance::refusing(batch, "its namespace was not listed"));
    };
    let needs: Vec<_> = batch.iter().map(|job| needs_of(job, settled)).collect();
    let targets = || batch.iter().flat_map(|job| &job.batch);
    let mut reread = Reread::new(sweep, listed);
    reread.namespace().await?;
    // A suspect driver still runs, and may have come to own more since the listing, such as a PVC that must not go with it.
    if targets().any(|it| it.object.has_role(Role::Driver) && it.object.is_unfinished_pod()) {
        reread.dependents().await?;
    }
    let now = reread.pods_by_label(batch).await?;
    let taken = Instant::now();
    reread.by_name(needs.iter().flatten().collect()).await;

    let namespace = reread.merged();
    let targets: HashSet<_> = targets().map(|finding| &finding.object.uid).collect();
    let mut verdicts = HashMap::new();
    for App { mode, findings, .. } in decide(&namespace, &snapshot.coverage, sweep.policy, now) {
        let findings = findings
            .into_iter()
            .filter(|finding| targets.contains(&finding.object.uid));
        verdicts.extend(findings.map(|finding| (finding.object.uid.clone(), (mode, finding))));
    }

    let mut by_uid = HashMap::new();
    for (job, needs) in batch.iter().zip(&needs) {
        let unread = needs
            .iter()
            .find_map(|key| Some((&key.1, reread.failure(key)?)));
        for nominated in &job.batch {
            let uid = &nominated.object.uid;
            let answer = match (unread, verdicts.remove(uid)) {
                (Some((name, cause)), _) => Err(Done::failed(format!(
                    "the second look could not read {name}: {cause}"
                ))),
                (_, None) if reread.is_missing(&key_of(&nominated.object)) => {
                    Err(Outcome::AlreadyGone.into())
                }
                (_, Some((mode, _))) if mode != Mode::Enforce => Err(Outcome::Deferred.into()),
                (_, Some((_, fresh))) if fresh.verdict == nominated.verdict => Ok(fresh),
                _ => Err(Outcome::Changed.into()),
            };
            by_uid.insert(uid.clone(), answer);
        }
    }
    Ok(Clearance { taken, by_uid })
}

/// What must be fresh before a job is sent. An object that is deleted itself need not be: its precondition guards it.
fn needs_of(job: &Job, settled: &dyn Fn(&Uid) -> bool) -> BTreeSet<Key> {
    let mut needs: BTreeSet<Key> = job
        .app
        .drivers
        .iter()
        .map(|driver| key_of(driver))
        .collect();
    needs.extend(
        job.app
            .launchers
            .iter()
            .map(|id| (Source::Launchers(id.kind.clone()), id.name.clone())),
    );
    let in_batch: HashSet<_> = job
        .batch
        .iter()
        .map(|finding| &finding.object.uid)
        .collect();
    for finding in &job.batch {
        let object = &*finding.object;
        // A release carries the driver's preconditions, not the Workload's.
        if object.is(Class::Pod) || finding.verdict == Verdict::Release {
            needs.insert(key_of(object));
        }
        let owners = object
            .owners_that_are(OwnerKind::Pod)
            .filter(|owner| !settled(&owner.uid));
        needs.extend(owners.map(|owner| (Source::Objects(POD), owner.name.clone())));

        // A pin set since the listing must stop a cascade too. A driver pod waits for its batch's other deletes, which see it.
        let is_guarded =
            |uid| settled(uid) || Stage::of(finding) == Stage::DriverPod && in_batch.contains(uid);
        needs.extend(
            finding
                .cascades_to
                .iter()
                .filter(|owned| !is_guarded(&owned.uid))
                .map(|owned| key_of(owned)),
        );

        // Kueue deletes a pod group's driver with its Workload, and waits for no other delete.
        if finding.is_deleted() && object.group().is_some_and(|group| group.run_by_kueue) {
            let taken = job
                .app
                .findings
                .iter()
                .flat_map(|other| &*other.cascades_to);
            needs.extend(
                taken
                    .filter(|owned| !settled(&owned.uid))
                    .map(|owned| key_of(owned)),
            );
        }

        if finding.reason == Reason::SubmissionAbandoned {
            let conf_map = object.pod().and_then(|pod| pod.conf_map.clone());
            needs.extend(conf_map.map(|name| (Source::Objects(&CONFIG_MAPS.kind), name)));
        }
    }
    needs
}
