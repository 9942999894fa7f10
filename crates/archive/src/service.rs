//! The archive as a process holds it from one sweep to the next, and the work that goes on beside the sweeps.

use std::cell::{Cell, OnceCell, RefCell};
use std::{collections::HashSet, rc::Rc, time::Duration};

use k8s_openapi::api::authentication::v1::SelfSubjectReview;
use serde_json::{Value, json};
use sweeper_cluster::{Api, Call, Collection, cache::Cache};
use sweeper_core::config::{ArchiveSettings, Keep};
use sweeper_core::{decide::App, mask::AppRegex, model::Time};
use tokio::time::Instant;

use crate::layout::{ClusterFolder, ListedFile, Part};
use crate::writer::{NotWritten, Writer};
use crate::{Store, app_regexes::AppRegexes, expiry::Expiry};
use crate::{log_queue::LogQueue, log_wait::LogWaits};

const TIDY_EVERY: Duration = Duration::from_hours(1);

pub struct Archive {
    pub(crate) writer: Writer,
    pub(crate) settings: ArchiveSettings,
    /// The kubeconfig's context.
    pub(crate) context: String,
    pub(crate) swept_by: String,
    pub(crate) logs: LogQueue,
    pub(crate) waits: LogWaits,
    pub(crate) regexes: AppRegexes,
    pub(crate) last_failure: RefCell<Option<(NotWritten, Instant)>>,
    tidied_at: Cell<Option<Instant>>,
    expired_at: Cell<Option<Instant>>,
    passed_by_expiry: RefCell<HashSet<(Part, ListedFile)>>,
}

fn is_due(last: &Cell<Option<Instant>>) -> bool {
    last.get().is_none_or(|at| at.elapsed() >= TIDY_EVERY)
}

impl Archive {
    /// `None` without `archive.url`. It touches neither the store nor the cluster.
    pub fn new(settings: &ArchiveSettings, context: &str) -> Option<Self> {
        Some(Self {
            writer: Writer {
                url: settings.url.clone()?,
                store: OnceCell::new(),
                count: Box::new(|_| {}),
            },
            settings: settings.clone(),
            context: context.to_owned(),
            swept_by: String::new(),
            logs: LogQueue::default(),
            waits: LogWaits::default(),
            regexes: AppRegexes::default(),
            last_failure: RefCell::default(),
            tidied_at: Cell::new(None),
            expired_at: Cell::new(None),
            passed_by_expiry: RefCell::default(),
        })
    }

    /// `count` is called after each write with whether it succeeded.
    pub fn counting(mut self, count: impl Fn(bool) + 'static) -> Self {
        self.writer.count = Box::new(count);
        self
    }

    /// For tests: uses this store in place of the one that the URL names.
    pub fn with_store(mut self, store: Store) -> Self {
        self.writer.store = store.into();
        self
    }

    /// Notes who sweeps, such as `sweep by alice on laptop`. Every user may ask for their own name, from Kubernetes 1.28 on.
    pub async fn signed(mut self, api: &Api, command: &str) -> Self {
        let review = json!({"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"});
        let call = Call::create(&Collection::of::<SelfSubjectReview>(None), &review).briefly();
        let review: Value = api.json(&call).await.unwrap_or_default();
        let user = review["status"]["userInfo"]["username"].as_str();
        let user = user.unwrap_or("an unknown user");
        let system = rustix::system::uname();
        let host = system.nodename().to_string_lossy();
        self.swept_by = format!("{command} by {user} on {host}");
        self
    }

    pub fn takes_logs(&self) -> bool {
        self.settings.log_lines > 0
    }

    /// The app's own `spark.redaction.regex`, if the app was recorded in the last hour.
    pub fn regex_of(&self, app: &App) -> Rc<AppRegex> {
        AppRegex::shared(self.regexes.of(app))
    }

    /// Runs `sweeps`, and in the background fetches the logs that they ask for. Every sweep with an archive must run
    /// inside this, or its logs are never fetched. At the end it waits for the remaining logs, unless `api` is halted.
    pub async fn beside<T>(
        archive: Option<&Self>,
        api: &Api,
        sweeps: impl Future<Output = T>,
    ) -> T {
        let Some(archive) = archive else {
            return sweeps.await;
        };
        let (logs, writer) = (&archive.logs, &archive.writer);
        let sweeps = async {
            let result = sweeps.await;
            tokio::select! { biased; () = logs.finish() => {}, _ = api.halt.engaged() => {} }
            result
        };
        tokio::select! {
            biased;
            result = sweeps => result,
            never = logs.serve(api, writer, archive.settings.log_lines) => match never {},
            never = logs.last_lines.serve(api, writer, |it| logs.request(it)) => match never {},
        }
    }

    pub(crate) fn folder(&self, cluster_id: Option<&str>) -> ClusterFolder {
        ClusterFolder::new(cluster_id, &self.context)
    }

    /// At most once an hour, forgets old state and takes up the logs that other processes left unfinished. Each sweep
    /// calls this.
    pub fn tidy_now_and_then(&self, cache: &Cache, now: Time) {
        if is_due(&self.tidied_at) {
            self.tidied_at.set(Some(Instant::now()));
            self.logs.forget_older_than(TIDY_EVERY);
            self.regexes.forget_older_than(TIDY_EVERY);
            self.waits.forget_the_old(now);
            if self.takes_logs() {
                let cluster = self.folder(cache.sight().cluster_id.as_deref());
                let namespaces = cache.records().namespaces.keys().cloned().collect();
                self.logs.last_lines.resume(cluster, namespaces, now);
            }
        }
    }

    /// Removes the expired records of these namespaces, at most once an hour. A round that is dropped, or that
    /// `may_go_on` stops, is taken up by the next call.
    pub async fn expire(
        &self,
        cluster_id: Option<&str>,
        now: Time,
        owns_namespace: &dyn Fn(&str) -> bool,
        may_go_on: impl AsyncFn() -> bool,
    ) {
        let (Keep::For(retention), true) = (self.settings.retention, is_due(&self.expired_at))
        else {
            return;
        };
        let round = async {
            let expiry = Expiry {
                store: self.writer.store()?,
                cluster: &self.folder(cluster_id),
                retention,
                now,
                owns_namespace,
                passed: &self.passed_by_expiry,
            };
            expiry.run(may_go_on).await
        };
        match round.await {
            Ok(None) => return,
            Ok(Some(0)) => {}
            Ok(Some(files)) => tracing::info!(files, "expired files of the archive were removed"),
            Err(cause) => tracing::warn!(%cause, "expired files of the archive cannot be removed"),
        }
        self.passed_by_expiry.take();
        self.expired_at.set(Some(Instant::now()));
    }
}
