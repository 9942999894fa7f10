//! Records a batch before its second look, and gives the receipts without which nothing is deleted.

use std::collections::{HashMap, HashSet};
use std::{cell::RefCell, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use itertools::Itertools;
use sweeper_cluster::{Api, Failure, IN_FLIGHT, cache::Cache};
use sweeper_core::decide::Finding;
use sweeper_core::model::{Object, Outcome, Time, Uid, Version};
use sweeper_core::plan::{Attempt, Outcomes};
use sweeper_core::trail::{Entry, Held};
use tokio::time::{Instant, sleep};

use crate::app_regexes::{recall, sources};
use crate::layout::{ClusterFolder, FileName, NameFilter, Part};
use crate::manifests::{self, Fetched, Manifests, mask_again};
use crate::writer::{Destination, NotWritten};
use crate::{Archive, batch_logs::Target, file::FileWriter, logged_pods};

/// How long a sweep that was told to stop still tries to write its outcomes.
const FINISH_WITHIN: Duration = Duration::from_secs(3);

/// After a write to the store has failed with all its retries, batches are refused at once for this long. Each would
/// otherwise wait for the same failure.
const REFUSE_FOR: Duration = Duration::from_secs(5);

/// The objects that a delete or release removes or changes: the cascade, and the object itself.
fn objects_of(finding: &Finding) -> impl Iterator<Item = &Object> {
    let taken = finding.takes_along().iter().map(|taken| &*taken.object);
    taken.chain([&*finding.object])
}

/// A batch that is in the archive.
pub struct Record<'a> {
    archive: &'a Archive,
    api: &'a Api,
    cluster: ClusterFolder,
    cluster_id: String,
    config_hash: &'a str,
    /// The API server's time, and the local instant at which it was read.
    now: Time,
    began: Instant,
    fetched: HashMap<Uid, Fetched>,
    /// The pods whose logs are stored, were gone, or have been waited for long enough. A delete may remove no other driver
    /// or failed executor.
    logged: HashSet<Uid>,
    /// What could not be recorded, and so is not sent.
    refused: HashMap<Uid, Attempt>,
    entries: RefCell<HashMap<Uid, Entry>>,
    /// `None` if no entry was written.
    file: Option<FileName>,
}

/// Proof that the archive has this version of this object and its cascade, or that the sweep keeps no archive. Only this
/// file can make one.
pub struct Receipt(Uid, Version);

pub enum NoReceipt {
    /// The second look found another version, or a larger cascade. The object must be recorded again.
    Outdated,
    /// The second look found that a pod has failed since the plan, so its log must be taken first.
    LogIsMissing,
}

impl Receipt {
    /// `record` is `None` in a sweep that keeps no archive.
    pub fn of(record: Option<&Record>, fresh: &Finding) -> Result<Self, NoReceipt> {
        record.map_or(Ok(()), |record| record.check(fresh))?;
        Ok(Self(fresh.object.uid.clone(), fresh.object.version.clone()))
    }

    pub fn covers(&self, object: &Object) -> bool {
        (&self.0, &self.1) == (&object.uid, &object.version)
    }

    /// A nudge only annotates a driver whose release is on record already, so it needs no record of its own. `None` for a
    /// leak, so that no delete can get its receipt this way.
    pub fn for_nudge(fresh: &Finding) -> Option<Self> {
        (Self::of(None, fresh).ok()).filter(|_| !fresh.verdict.is_leak())
    }
}

impl<'a> Record<'a> {
    /// `targets` are of one namespace. Only a failed call to the API server is an error. If the store fails, each target
    /// gets a [`Self::refusal`] instead.
    pub async fn write(
        archive: &'a Archive,
        api: &'a Api,
        cache: &RefCell<Cache>,
        config_hash: &'a str,
        targets: &[Target<'_>],
        saw_go: impl Fn(&Uid) -> bool,
    ) -> Result<Self, Failure> {
        let cluster_id = cache.borrow().sight().cluster_id.clone();
        let mut record = Self {
            archive,
            api,
            cluster: archive.folder(cluster_id.as_deref()),
            cluster_id: cluster_id.unwrap_or_default().to_string(),
            config_hash,
            now: cache.borrow().now(api),
            began: Instant::now(),
            fetched: HashMap::new(),
            logged: HashSet::new(),
            refused: HashMap::new(),
            entries: RefCell::default(),
            file: None,
        };
        let last_failure = archive.last_failure.borrow().clone();
        let failure = match last_failure.filter(|(_, at)| at.elapsed() < REFUSE_FOR) {
            Some((failure, _)) => Some(failure),
            None => tokio::select! {
                biased;
                stop = api.halt.engaged() => return Err(Failure::Halted(stop)),
                written = record.fetch_and_store(cache, targets, saw_go) => written?.err(),
            },
        };
        for (failure, (_, finding)) in failure.iter().cartesian_product(targets) {
            let refusal = record.refused.entry(finding.object.uid.clone());
            refusal.or_insert_with(|| Attempt::failed(failure));
        }
        Ok(record)
    }

    fn destination(&self) -> Destination<'_> {
        Destination {
            writer: &self.archive.writer,
            cluster: &self.cluster,
            now: self.now,
        }
    }

    async fn fetch_and_store(
        &mut self,
        cache: &RefCell<Cache>,
        targets: &[Target<'_>],
        saw_go: impl Fn(&Uid) -> bool,
    ) -> Result<Result<(), NotWritten>, Failure> {
        let apps = Vec::from_iter(targets.iter().map(|it| it.0).unique_by(|app| &app.id));
        let objects = targets.iter().flat_map(|(_, finding)| objects_of(finding));
        let (gone, recorded): (Vec<_>, Vec<_>) = objects.partition(|it| saw_go(&it.uid));
        // The object that sets an app's regex need not be in this batch, so it is read as well.
        let searched = apps.iter().flat_map(|app| sources(app));
        let searched = searched.filter(|it| !saw_go(&it.uid)).collect_vec();
        let (manifests, notes) = tokio::join!(
            manifests::fetch(self.api, cache, &recorded, &searched),
            recall(self.destination(), &apps),
        );
        let mut manifests = manifests?;
        (self.now, self.began) = (manifests.now.unwrap_or(self.now), Instant::now());
        self.fetched = std::mem::take(&mut manifests.fetched);
        (self.fetched).extend(gone.iter().map(|it| (it.uid.clone(), Fetched::Gone)));
        let stored = async {
            // Nothing is stored of an app whose regex may be in a note that cannot be read.
            let notes = notes.map_err(|cause| self.archive.writer.failed(cause))?;
            let learned = stream::iter(apps.iter().zip(notes)).map(|(&app, note)| {
                let own = targets.iter().filter(|(it, _)| it.id == app.id);
                let objects = own.flat_map(|it| objects_of(it.1)).chain(sources(app));
                let seen = objects.filter_map(|it| manifests.regexes.get(&it.uid));
                let seen = seen.flatten().cloned().collect();
                (self.archive.regexes).learn(self.destination(), app, seen, note)
            });
            let () = learned.buffer_unordered(IN_FLIGHT).try_collect().await?;
            self.store(targets, manifests).await
        };
        Ok(stored.await.inspect_err(|failure| {
            *self.archive.last_failure.borrow_mut() = Some((failure.clone(), Instant::now()));
        }))
    }

    async fn store(&mut self, targets: &[Target<'_>], from: Manifests) -> Result<(), NotWritten> {
        let (archive, writer) = (self.archive, &self.archive.writer);
        let with_logs = if archive.takes_logs() { targets } else { &[] };
        let to = self.destination();
        let waiting = archive.take_logs(to, with_logs, &from.containers).await?;
        let pods = with_logs.iter().flat_map(|it| logged_pods(it.1));
        self.logged = pods.map(|pod| pod.uid.clone()).collect();
        self.logged.retain(|uid| !waiting.contains_key(uid));

        let mut entries = Vec::new();
        let (mut held_by_app, mut regexes) = (HashMap::new(), HashMap::new());
        for &(app, finding) in targets {
            let regex = archive.regex_of(app);
            regexes.extend(objects_of(finding).map(|it| (&it.uid, regex.clone())));
            if let Some(attempt) = self.obstacle(finding, &waiting) {
                self.refused.insert(finding.object.uid.clone(), attempt);
                continue;
            }
            let held = held_by_app.entry(std::ptr::from_ref(app));
            let held = held.or_insert_with(|| Held::in_app(app, self.now));
            let mut entry = Entry {
                timestamp: self.now.to_string(),
                cluster: archive.context.clone(),
                cluster_id: self.cluster_id.clone(),
                swept_by: archive.swept_by.clone(),
                ..Entry::for_archive(app, finding, held, self.config_hash)
            };
            entry.mask(&regex);
            entries.push((finding.object.uid.clone(), entry));
        }
        if entries.is_empty() {
            return Ok(());
        }
        let names = NameFilter::of(entries.iter().flat_map(|(_, entry)| entry.names()));
        let name = FileName::unique(self.now, names);
        let path = |part| self.cluster.file(part, &name);
        // The manifests go first, so that no entry is ever without them.
        let file = mask_again(from.file, regexes).map_err(|it| writer.failed(it.into()))?;
        writer.put(&path(Part::Manifests), file).await?;
        let file = FileWriter::of(entries.iter().map(|(_, entry)| entry));
        writer.put(&path(Part::Entries), file).await?;
        self.entries.get_mut().extend(entries);
        self.file = Some(name);
        archive.ask_for_driver_logs(self.destination(), with_logs);
        Ok(())
    }

    /// Why an object is left out of the record.
    fn obstacle(&self, finding: &Finding, waiting: &HashMap<Uid, String>) -> Option<Attempt> {
        if let Some(Fetched::Gone) = self.fetched.get(&finding.object.uid) {
            return Some(Outcome::AlreadyGone.into());
        }
        for object in objects_of(finding) {
            if let Some(Fetched::Refused(cause)) = self.fetched.get(&object.uid) {
                let cause = format!("{object} cannot be read for the archive: {cause}");
                return Some(Attempt::failed(cause));
            }
        }
        let why = logged_pods(finding).find_map(|pod| waiting.get(&pod.uid))?;
        Some(Attempt {
            error: Some(why.clone()),
            ..Outcome::Deferred.into()
        })
    }

    /// The outcome for an object that could not be recorded, and so must not be deleted.
    pub fn refusal(&self, finding: &Finding) -> Option<Attempt> {
        self.refused.get(&finding.object.uid).cloned()
    }

    fn check(&self, fresh: &Finding) -> Result<(), NoReceipt> {
        let (uid, mut entries) = (&fresh.object.uid, self.entries.borrow_mut());
        let entry = entries.get_mut(uid).ok_or(NoReceipt::Outdated)?;
        // The delete is conditional on the version that the second look saw, so the record must have exactly that version.
        // The cascade has no such condition, and the record may have a newer version of it than the second look knows.
        let is_recorded = |object: &Object| match self.fetched.get(&object.uid) {
            Some(Fetched::At(version)) if object.uid == *uid => *version == object.version,
            Some(Fetched::At(version)) => *version >= object.version,
            Some(Fetched::Gone) => true,
            Some(Fetched::Refused(_)) | None => false,
        };
        let has_logs = logged_pods(fresh).all(|pod| self.logged.contains(&pod.uid));
        if self.archive.takes_logs() && !has_logs {
            return Err(NoReceipt::LogIsMissing);
        }
        if !objects_of(fresh).all(is_recorded) {
            return Err(NoReceipt::Outdated);
        }
        entry.update(fresh);
        Ok(())
    }

    /// Adds the outcomes. If that fails the deletes are still on record, with outcomes that are not known.
    pub async fn finish(self, outcomes: &RefCell<Outcomes>) {
        let Some(name) = &self.file else {
            return;
        };
        (self.logged.iter()).for_each(|pod| self.archive.logs.last_lines.hurry(pod));
        let took = Duration::from_secs(self.began.elapsed().as_secs());
        let entries = self.entries.into_inner().into_iter();
        let entries = entries.sorted_by(|a, b| a.1.name.cmp(&b.1.name));
        let attempted = entries.filter_map(|(uid, entry)| {
            let attempt = outcomes.borrow().attempts.get(&uid)?.clone();
            (attempt.outcome != Outcome::Deferred).then(|| Entry {
                timestamp: self.now.after(took).to_string(),
                outcome: attempt.outcome.to_string(),
                error: attempt.error,
                ..entry
            })
        });
        let (path, file) = (self.cluster.outcomes(name), FileWriter::of(attempted));
        let out_of_time = async {
            let stop = self.api.halt.engaged().await;
            sleep(FINISH_WITHIN).await;
            stop.to_string()
        };
        let cause = tokio::select! {
            biased;
            written = self.archive.writer.put(&path, file) => written.err().map(|it| it.to_string()),
            stop = out_of_time => Some(stop),
        };
        cause.inspect(|cause| tracing::warn!(cause, "the archive lacks the outcomes of a batch"));
    }
}
