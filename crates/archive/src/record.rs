//! Records a batch before its second look, and gives the receipts without which nothing is deleted.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    time::Duration,
};

use sweeper_cluster::{Api, Failure, cache::Cache};
use sweeper_core::{
    decide::{App, Finding},
    model::{Arc, Object, Outcome, Time, Uid, Version},
    plan::{Attempt, Outcomes},
    trail::{Entry, Held},
};
use tokio::time::{Instant, sleep};

use super::{
    app_regexes::AppRegexes,
    batch_logs::BatchLogs,
    file::FileWriter,
    layout::{ClusterFolder, FileName, NameFilter, Part},
    log_queue::logged_pods,
    manifests::{Fetched, Manifests},
    masked_batch::MaskedBatch,
    service::Archive,
    writer::NotWritten,
};

/// How long a sweep that was told to stop still tries to write its outcomes.
const FINISH_WITHIN: Duration = Duration::from_secs(3);

/// Once a write has failed, with all its retries, the next batches are refused at once. Each would only wait as long again.
const REFUSE_FOR: Duration = Duration::from_secs(5);

pub type Target<'a> = (&'a App, &'a Finding);

/// What a write removes or changes.
struct Scope {
    objects: Vec<Arc<Object>>,
    logged_pods: Vec<Arc<Object>>,
}

impl Scope {
    fn of(finding: &Finding) -> Self {
        let taken = finding.takes_along.iter().map(|taken| &taken.object);
        Self {
            objects: taken.chain([&finding.object]).cloned().collect(),
            logged_pods: logged_pods(finding).cloned().collect(),
        }
    }
}

/// The archive's side of one batch.
pub struct Recorder<'a> {
    archive: &'a Archive,
    api: &'a Api,
    cache: &'a RefCell<Cache>,
    config_hash: String,
    cluster: ClusterFolder,
    regexes: AppRegexes,
}

/// A batch that is in the archive.
pub struct Record<'a> {
    recorder: &'a Recorder<'a>,
    fetched: HashMap<Uid, Fetched>,
    /// The pods whose logs are in the archive, or were gone or given up. A delete may take only these along.
    logged: HashSet<Uid>,
    /// What could not be recorded, and so is not sent.
    refused: HashMap<Uid, Attempt>,
    entries: RefCell<HashMap<Uid, Entry>>,
    /// `None` if nothing was left to write.
    file: Option<FileName>,
    written: (Time, Instant),
}

/// Proof that the archive has one version of one object and all that goes with it, or need not have them. Only this
/// file can make one.
pub struct Receipt {
    uid: Uid,
    version: Version,
}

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
        Ok(Self::naming(&fresh.object))
    }

    fn naming(object: &Object) -> Self {
        Self {
            uid: object.uid.clone(),
            version: object.version.clone(),
        }
    }

    pub fn covers(&self, object: &Object) -> bool {
        (&self.uid, &self.version) == (&object.uid, &object.version)
    }

    /// A nudge removes nothing, and follows a release that was recorded.
    pub fn for_nudge(fresh: &Finding) -> Option<Self> {
        (!fresh.verdict.is_leak()).then(|| Self::naming(&fresh.object))
    }
}

impl<'a> Recorder<'a> {
    pub fn new(
        archive: &'a Archive,
        api: &'a Api,
        cache: &'a RefCell<Cache>,
        config_hash: String,
    ) -> Self {
        let cluster = archive.folder_of(&cache.borrow());
        Self {
            archive,
            api,
            cache,
            config_hash,
            cluster,
            regexes: AppRegexes::default(),
        }
    }

    /// `targets` are of one namespace. An error is the API server's; one of the store is in the record.
    pub async fn record(
        &'a self,
        targets: &[Target<'_>],
        saw_go: impl Fn(&Uid) -> bool,
    ) -> Result<Record<'a>, Failure> {
        let mut record = Record {
            recorder: self,
            fetched: HashMap::new(),
            logged: HashSet::new(),
            refused: HashMap::new(),
            entries: RefCell::default(),
            file: None,
            written: (self.cache.borrow().now(self.api), Instant::now()),
        };
        let last_failure = self.archive.last_failure.borrow().clone();
        if let Some((failure, _)) = last_failure.filter(|(_, at)| at.elapsed() < REFUSE_FOR) {
            record.refuse_the_rest(targets, &failure);
            return Ok(record);
        }
        let scopes = Vec::from_iter(targets.iter().map(|(_, finding)| Scope::of(finding)));
        let objects = targets.iter().zip(&scopes).flat_map(|((app, _), scope)| {
            scope.objects.iter().map(move |object| (*app, &**object))
        });
        let batch = MaskedBatch {
            api: self.api,
            cache: self.cache,
            writer: &self.archive.writer,
            cluster: &self.cluster,
            regexes: &self.regexes,
        };
        let manifests = tokio::select! {
            biased;
            stop = self.api.halt.engaged() => return Err(Failure::Halted(stop)),
            manifests = batch.fetch(objects.collect(), saw_go) => manifests?,
        };
        record.written = (manifests.now, Instant::now());

        let written = tokio::select! {
            biased;
            stop = self.api.halt.engaged() => return Err(Failure::Halted(stop)),
            written = self.write(&mut record, targets, &scopes, manifests) => written,
        };
        if let Err(failure) = written {
            record.refuse_the_rest(targets, &failure);
            self.archive
                .last_failure
                .replace(Some((failure, Instant::now())));
        }
        Ok(record)
    }

    async fn write(
        &self,
        record: &mut Record<'_>,
        targets: &[Target<'_>],
        scopes: &[Scope],
        manifests: Manifests,
    ) -> Result<(), NotWritten> {
        let pods = targets.iter().zip(scopes).flat_map(|((app, _), scope)| {
            let pods = scope.logged_pods.iter();
            pods.map(move |pod| (&pod.uid, (*app, &**pod)))
        });
        let pods: HashMap<_, _> = pods.filter(|_| self.archive.takes_logs()).collect();
        let logs = BatchLogs {
            archive: self.archive,
            cluster: &self.cluster,
            regexes: &self.regexes,
        };
        let waiting = logs.take(&pods, &manifests).await?;
        let logged = pods.into_keys().filter(|uid| !waiting.contains_key(*uid));
        record.logged = logged.cloned().collect();
        record.fetched = manifests.fetched;

        let (mut entries, mut names) = (Vec::new(), NameFilter::default());
        let mut held_by_app = HashMap::new();
        for (&(app, finding), scope) in targets.iter().zip(scopes) {
            if let Some(attempt) = record.obstacle(finding, scope, &waiting) {
                record.refused.insert(finding.object.uid.clone(), attempt);
                continue;
            }
            let held = held_by_app
                .entry(std::ptr::from_ref(app))
                .or_insert_with(|| Held::in_app(app, manifests.now));
            let entry = self.entry(app, finding, held, manifests.now);
            names.add(entry.names());
            entries.push((finding.object.uid.clone(), entry));
        }
        if entries.is_empty() {
            return Ok(());
        }
        // The manifests go first, so that no entry is ever without them.
        let (name, writer) = (FileName::unique(manifests.now, names), &self.archive.writer);
        let path = |part| self.cluster.file(part, &name);
        writer
            .put(&path(Part::Manifests), Ok(manifests.file))
            .await?;
        let file = FileWriter::of(entries.iter().map(|(_, entry)| entry));
        writer.put(&path(Part::Entries), file).await?;
        record.entries = RefCell::new(entries.into_iter().collect());
        record.file = Some(name);
        logs.ask_for_drivers(targets, manifests.now);
        Ok(())
    }

    fn entry(
        &self,
        app: &App,
        finding: &Finding,
        held: &HashMap<Uid, (Held, bool)>,
        now: Time,
    ) -> Entry {
        let mut entry = Entry {
            timestamp: now.to_string(),
            cluster: self.archive.context.clone(),
            cluster_id: self
                .cache
                .borrow()
                .sight()
                .cluster_id
                .as_deref()
                .unwrap_or("")
                .to_owned(),
            swept_by: self.archive.swept_by.clone(),
            ..Entry::for_archive(app, finding, held, &self.config_hash)
        };
        entry.mask(&self.regexes.of(app).regex);
        entry
    }
}

impl Record<'_> {
    fn refuse_the_rest(&mut self, targets: &[Target], failure: &NotWritten) {
        for (_, finding) in targets {
            let refusal = self.refused.entry(finding.object.uid.clone());
            refusal.or_insert_with(|| Attempt::failed(failure));
        }
    }

    /// Why an object is left out of the record.
    fn obstacle(
        &self,
        finding: &Finding,
        scope: &Scope,
        waiting: &HashMap<Uid, String>,
    ) -> Option<Attempt> {
        if let Some(Fetched::Gone) = self.fetched.get(&finding.object.uid) {
            return Some(Outcome::AlreadyGone.into());
        }
        let unread = scope.objects.iter().find_map(|object| {
            let Fetched::Refused(cause) = self.fetched.get(&object.uid)? else {
                return None;
            };
            let cause = format!("{object} cannot be read for the archive: {cause}");
            Some(Attempt::failed(cause))
        });
        unread.or_else(|| {
            let why = scope
                .logged_pods
                .iter()
                .find_map(|pod| waiting.get(&pod.uid))?;
            Some(Attempt {
                error: Some(why.clone()),
                ..Outcome::Deferred.into()
            })
        })
    }

    /// How an object's turn ends if it could not be recorded.
    pub fn refusal(&self, finding: &Finding) -> Option<Attempt> {
        self.refused.get(&finding.object.uid).cloned()
    }

    fn check(&self, fresh: &Finding) -> Result<(), NoReceipt> {
        let uid = &fresh.object.uid;
        let mut entries = self.entries.borrow_mut();
        let entry = entries.get_mut(uid).ok_or(NoReceipt::Outdated)?;
        // The delete's precondition is the version of the second look, so the record must be of that very version.
        // What goes with it has no precondition, and the look may know an older version of it than the record does.
        let is_recorded = |object: &Object| match self.fetched.get(&object.uid) {
            Some(Fetched::At(version)) if object.uid == *uid => *version == object.version,
            Some(Fetched::At(version)) => *version >= object.version,
            Some(Fetched::Gone) => true,
            Some(Fetched::Refused(_)) | None => false,
        };
        let (scope, takes_logs) = (Scope::of(fresh), self.recorder.archive.takes_logs());
        let has_log = |pod: &Arc<Object>| self.logged.contains(&pod.uid);
        if takes_logs && !scope.logged_pods.iter().all(has_log) {
            return Err(NoReceipt::LogIsMissing);
        }
        if !scope.objects.iter().all(|object| is_recorded(object)) {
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
        let (recorder, (then, since)) = (self.recorder, self.written);
        let now = then.after(Duration::from_secs(since.elapsed().as_secs()));
        self.logged
            .iter()
            .for_each(|pod| recorder.archive.last_lines.hurry(pod));
        let mut entries = Vec::from_iter(self.entries.into_inner());
        entries.sort_by(|a, b| a.1.name.cmp(&b.1.name));
        let attempted = entries.into_iter().filter_map(|(uid, entry)| {
            let attempt = outcomes.borrow().attempts.get(&uid)?.clone();
            (attempt.outcome != Outcome::Deferred).then(|| Entry {
                timestamp: now.to_string(),
                outcome: attempt.outcome.to_string(),
                error: attempt.error,
                ..entry
            })
        });
        let (path, file) = (recorder.cluster.outcomes(name), FileWriter::of(attempted));
        let out_of_time = async {
            let stop = recorder.api.halt.engaged().await;
            sleep(FINISH_WITHIN).await;
            stop.to_string()
        };
        let cause = tokio::select! {
            biased;
            written = recorder.archive.writer.put(&path, file) => match written {
                Ok(()) => return,
                Err(failure) => failure.to_string(),
            },
            stop = out_of_time => stop,
        };
        tracing::warn!(cause, "the archive lacks the outcomes of a batch");
    }
}
