//! Reads again what a batch's verdicts rest on, and has the same function decide again.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    time::Duration,
};

use futures_util::{StreamExt, stream};
use http::StatusCode;
use tokio::time::Instant;

use super::{
    Done, Sweep,
    queue::{Job, Stage},
};
use crate::{
    cluster::{Catalog, Failure, IN_FLIGHT, Reader, Served},
    config::is_label_value,
    decide::{App, Finding, decide},
    kinds::{POD, Record, builtin::CONFIG_MAPS},
    model::{
        Class, Mode, Namespace, Object, Outcome, OwnerKind, Reason, Source, Text, Time, Uid,
        Verdict,
    },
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

/// Something to read by name.
type Key = (Source, Text);

fn key_of(object: &Object) -> Key {
    (Source::Objects(object.kind), object.name.clone())
}

/// The answers of the second look. `None` is the server's word that a name does not exist.
type Fresh = HashMap<Key, Result<Option<Record>, Failure>>;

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
    let mut reread = Reread {
        sweep,
        reader: Reader::new(sweep.api, sweep.policy),
        listed,
        fresh: Fresh::new(),
    };
    reread.namespace().await?;
    let now = reread.pods_by_label(batch).await?;
    let taken = Instant::now();
    reread.by_name(needs.iter().flatten().collect()).await;

    let namespace = reread.merged();
    let targets: HashSet<_> = batch
        .iter()
        .flat_map(|job| &job.batch)
        .map(|finding| &finding.object.uid)
        .collect();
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
            .find_map(|key| Some((&key.1, reread.fresh.get(key)?.as_ref().err()?)));
        for nominated in &job.batch {
            let uid = &nominated.object.uid;
            let answer = match (unread, verdicts.remove(uid)) {
                (Some((name, cause)), _) => Err(Done::failed(format!(
                    "the second look could not read {name}: {cause}"
                ))),
                (_, None)
                    if matches!(reread.fresh.get(&key_of(&nominated.object)), Some(Ok(None))) =>
                {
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

struct Reread<'a> {
    sweep: &'a Sweep<'a>,
    reader: Reader<'a>,
    listed: &'a Namespace,
    fresh: Fresh,
}

impl Reread<'_> {
    async fn namespace(&mut self) -> Result<(), Failure> {
        let name = &self.listed.name;
        match self
            .reader
            .get(
                self.sweep.listing.catalog.endpoint(&Source::Namespaces)?,
                name,
                name,
            )
            .await
        {
            Err(failure)
                if failure.is_forbidden() && !self.sweep.policy.needs_namespace_objects() => {}
            record => {
                _ = self
                    .fresh
                    .insert((Source::Namespaces, name.clone()), Ok(record?))
            }
        }
        Ok(())
    }

    /// One list for each label, as a list for each app would cost the server apps × pods. Returns the server's time.
    async fn pods_by_label(&mut self, batch: &[Job<'_>]) -> Result<Time, Failure> {
        let policy = self.sweep.policy;
        let mut values: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for app in batch.iter().map(|job| job.app) {
            let ids = app
                .findings
                .iter()
                .flat_map(|finding| finding.object.app_ids.iter());
            for (key, id) in ids.flat_map(|id| policy.app_labels().map(move |key| (key, id))) {
                values.entry(key).or_default().insert(id);
            }
        }
        // What has no app id is judged by the drivers that share its launcher.
        let without_id = batch
            .iter()
            .flat_map(|job| &job.batch)
            .filter(|finding| finding.object.app_ids.is_empty());
        for launcher in without_id.flat_map(|finding| finding.object.launchers()) {
            let rows = policy
                .launchers
                .iter()
                .filter(|row| row.key() == *launcher.kind);
            for key in rows.flat_map(|row| &row.name_label) {
                values.entry(&key.0).or_default().insert(&launcher.name);
            }
        }

        let endpoint = self.sweep.listing.catalog.endpoint(&Source::Objects(POD))?;
        let mut now = self.sweep.listing.now;
        // No pod can have a value that is not a label value, and it would break the selector.
        let valid = |set: BTreeSet<&'_ str>| {
            set.into_iter()
                .filter(|value| is_label_value(value))
                .map(str::to_owned)
                .collect()
        };
        let mut lists: Vec<(&str, Vec<String>)> = values
            .into_iter()
            .map(|(key, set)| (key, valid(set)))
            .collect();
        lists.retain(|(_, values)| !values.is_empty());
        while let Some((key, mut values)) = lists.pop() {
            let selector = format!("{key} in ({})", values.join(","));
            let list = match self
                .reader
                .list(endpoint, Some(&self.listed.name), Some(&selector), &|_| {})
                .await
            {
                Err(failure) if is_too_long(&failure) && values.len() > 1 => {
                    lists.extend([(key, values.split_off(values.len() / 2)), (key, values)]);
                    continue;
                }
                list => list?,
            };
            if let Some(item) = list.undecodable.first() {
                return Err(Failure::Invalid(item.to_string()));
            }
            now = list.date;
            let entries = list
                .records
                .into_iter()
                .map(|pod| ((Source::Objects(POD), pod.name().clone()), Ok(Some(pod))));
            self.fresh.extend(entries);
        }
        Ok(now)
    }

    /// Launchers come last, as in the listing: one that starts a driver meanwhile shows as active.
    async fn by_name(&mut self, mut keys: BTreeSet<&Key>) {
        keys.retain(|key| !self.fresh.contains_key(key));
        let listed = &self.sweep.listing.catalog;
        // A server that has just started may not have listed every CRD yet, and a launcher must not pass for gone.
        let rediscovered = match keys
            .iter()
            .any(|(source, _)| matches!(listed.served(source), Served::Absent))
        {
            true => Some(Catalog::discover(self.sweep.api, self.sweep.policy).await),
            false => None,
        };
        let catalog = rediscovered.as_ref().map_or(Ok(listed), Result::as_ref);
        let (launchers, objects) = keys
            .into_iter()
            .partition(|(source, _)| matches!(source, Source::Launchers(_)));
        for keys in [objects, launchers] as [Vec<_>; 2] {
            let get = async |key: &Key| match catalog.map_err(Failure::clone)?.served(&key.0) {
                Served::At(endpoint) => self.reader.get(endpoint, &self.listed.name, &key.1).await,
                Served::Absent => Ok(None),
                Served::Unknown(failure) => Err(failure.clone()),
            };
            let answers = stream::iter(keys).map(async |key| (key.clone(), get(key).await));
            let answers: Vec<_> = answers.buffer_unordered(IN_FLIGHT).collect().await;
            self.fresh.extend(answers);
        }
    }

    /// The namespace as listed, with what was read again in place of the old.
    fn merged(&self) -> Namespace {
        let was_reread = |key: Key| self.fresh.get(&key).is_some_and(Result::is_ok);
        let mut namespace = self.listed.clone();
        namespace
            .objects
            .retain(|object| !was_reread(key_of(object)));
        namespace.launchers.retain(|old| {
            !was_reread((Source::Launchers(old.id.kind.clone()), old.id.name.clone()))
        });
        for record in self.fresh.values().flatten().flatten() {
            match record {
                Record::Object(object) => namespace.objects.push(object.clone()),
                Record::Launcher(_, launcher) => namespace.launchers.push(launcher.clone()),
                Record::Namespace(_, meta) => namespace.meta = Some(meta.clone()),
            }
        }
        namespace.normalize();
        namespace
    }
}

/// A proxy in front of the server may allow shorter URLs than the server does.
fn is_too_long(failure: &Failure) -> bool {
    failure.is(StatusCode::URI_TOO_LONG) || failure.is(StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE)
}
