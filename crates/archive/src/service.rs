//! The archive as a process holds it from one sweep to the next, and the work that goes on beside the sweeps.

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::HashSet,
    time::Duration,
};

use k8s_openapi::api::authentication::v1::SelfSubjectReview;
use serde_json::{Value, json};
use sweeper_cluster::{Api, Call, Collection, cache::Cache};
use sweeper_core::{
    config::{ArchiveSettings, Keep},
    model::Time,
};
use tokio::time::{Instant, sleep};

use super::{
    expiry::Expiry,
    last_lines::LastLines,
    layout::{ClusterFolder, ListedFile, Part},
    log_queue::LogQueue,
    log_wait::LogWaits,
    writer::{NotWritten, Writer},
};

const TIDY_EVERY: Duration = Duration::from_hours(1);
/// How long a sweep that is done still asks again for last lines. The next sweep takes up what is left.
const LINGER: Duration = Duration::from_secs(15);

pub struct Archive {
    pub(super) writer: Writer,
    pub(super) logs: LogQueue,
    pub(super) last_lines: LastLines,
    pub(super) waits: LogWaits,
    pub(super) log_lines: u32,
    /// The kubeconfig's context.
    pub(super) context: String,
    pub(super) swept_by: String,
    pub(super) last_failure: RefCell<Option<(NotWritten, Instant)>>,
    retention: Keep,
    tidied_at: Cell<Option<Instant>>,
    expired_at: Cell<Option<Instant>>,
    passed_by_expiry: RefCell<HashSet<(Part, ListedFile)>>,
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
            logs: LogQueue::default(),
            waits: LogWaits::default(),
            log_lines: settings.log_lines,
            context: context.to_owned(),
            swept_by: String::new(),
            retention: settings.retention,
            last_failure: RefCell::default(),
            tidied_at: Cell::new(None),
            last_lines: LastLines::default(),
            expired_at: Cell::new(None),
            passed_by_expiry: RefCell::default(),
        })
    }

    /// `count` is told of each write whether it succeeded.
    pub fn counting(mut self, count: impl Fn(bool) + 'static) -> Self {
        self.writer.count = Box::new(count);
        self
    }

    /// In place of the one that its URL names.
    pub fn with_store(mut self, store: super::store::Store) -> Self {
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
        self.log_lines > 0
    }

    /// Runs `sweeps`, and beside them takes the logs that they ask for. Every sweep with an
    /// archive must run inside this. What is left of that work at the end is finished too, unless `api` is halted.
    pub async fn beside<T>(
        archive: Option<&Self>,
        api: &Api,
        sweeps: impl Future<Output = T>,
    ) -> T {
        let Some(archive) = archive else {
            return sweeps.await;
        };
        let sweeps = async {
            let result = sweeps.await;
            tokio::select! {
                biased;
                () = archive.finish() => {}
                _ = api.halt.engaged() => {}
            }
            result
        };
        let beside = async {
            let logs = archive.logs.serve(api, &archive.writer, archive.log_lines);
            tokio::join!(
                logs,
                archive
                    .last_lines
                    .serve(api, &archive.writer, &archive.logs)
            );
            std::future::pending().await
        };
        tokio::select! {
            biased;
            result = sweeps => result,
            never = beside => never,
        }
    }

    async fn finish(&self) {
        self.logs.wait_for_all().await;
        let limit = Instant::now() + LINGER;
        // A try that begins just before the limit has a time-out of its own, and then its write.
        while self.last_lines.has_work_before(limit, &self.logs) && Instant::now() < limit + LINGER
        {
            sleep(Duration::from_millis(20)).await;
        }
    }

    pub(super) fn folder_of(&self, cache: &Cache) -> ClusterFolder {
        ClusterFolder::new(cache.sight().cluster_id.as_deref(), &self.context)
    }

    /// Each sweep calls this.
    pub fn tidy_now_and_then(&self, cache: &Cache, now: Time) {
        if (self.tidied_at.get()).is_some_and(|at| at.elapsed() < TIDY_EVERY) {
            return;
        }
        self.tidied_at.set(Some(Instant::now()));
        self.logs.forget_the_old();
        self.waits.forget_the_old(now);
        if self.takes_logs() {
            let namespaces = cache.records().namespaces.keys().cloned().collect();
            self.last_lines
                .resume(&self.folder_of(cache), namespaces, now);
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
        let is_due = (self.expired_at.get()).is_none_or(|at| at.elapsed() >= TIDY_EVERY);
        let (Keep::For(retention), true) = (self.retention, is_due) else {
            return;
        };
        let round = async {
            let expiry = Expiry {
                store: self.writer.store()?,
                cluster: &ClusterFolder::new(cluster_id, &self.context),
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
            Err(cause) => tracing::warn!(
                cause = cause.to_string(),
                "expired files of the archive cannot be removed"
            ),
        }
        self.passed_by_expiry.take();
        self.expired_at.set(Some(Instant::now()));
    }
}
