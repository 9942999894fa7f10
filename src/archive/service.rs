//! The archive as a process holds it from one sweep to the next, and the work that goes on beside the sweeps.

use std::{
    cell::{Cell, OnceCell, RefCell},
    time::Duration,
};

use k8s_openapi::api::authentication::v1::SelfSubjectReview;
use serde_json::{Value, json};
use tokio::{sync::Notify, time::Instant};

use super::{
    layout::ClusterFolder, log_queue::LogQueue, log_wait::LogWaits, retention::remove_expired,
    writer::Writer,
};
use crate::{
    cluster::{Api, Call, Collection},
    config::{ArchiveSettings, Keep},
    model::Time,
};

const TIDY_EVERY: Duration = Duration::from_hours(1);

pub struct Archive {
    pub(super) writer: Writer,
    pub(super) logs: LogQueue,
    pub(super) waits: LogWaits,
    pub(super) log_lines: u32,
    /// The kubeconfig's context.
    pub(super) context: String,
    pub(super) swept_by: String,
    retention: Keep,
    tidied_at: Cell<Option<Instant>>,
    expiry: RefCell<Option<(ClusterFolder, Time)>>,
    expiry_is_due: Notify,
    expiry_is_done: Notify,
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
            tidied_at: Cell::new(None),
            expiry: RefCell::new(None),
            expiry_is_due: Notify::new(),
            expiry_is_done: Notify::new(),
        })
    }

    /// `count` is told of each write whether it succeeded.
    pub fn counting(mut self, count: impl Fn(bool) + 'static) -> Self {
        self.writer.count = Box::new(count);
        self
    }

    #[cfg(test)]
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

    /// Runs `sweeps`, and beside them takes the logs that they ask for and removes expired files. Every sweep with an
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
            tokio::join!(logs, archive.remove_expired_files());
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
        while self.expiry.borrow().is_some() {
            self.expiry_is_done.notified().await;
        }
    }

    /// Each sweep calls this, with the server's time.
    pub(super) fn tidy_now_and_then(&self, cluster: &ClusterFolder, now: Time) {
        if (self.tidied_at.get()).is_some_and(|at| at.elapsed() < TIDY_EVERY) {
            return;
        }
        self.tidied_at.set(Some(Instant::now()));
        self.logs.forget_the_old();
        self.waits.forget_the_old(now);
        self.expiry.replace(Some((cluster.clone(), now)));
        self.expiry_is_due.notify_one();
    }

    async fn remove_expired_files(&self) {
        loop {
            self.expiry_is_due.notified().await;
            let expiry = self.expiry.borrow().clone();
            if let (Keep::For(retention), Some((cluster, now))) = (self.retention, expiry) {
                let removed =
                    async { remove_expired(self.writer.store()?, &cluster, retention, now).await };
                match removed.await {
                    Ok(0) => {}
                    Ok(files) => tracing::info!(files, "expired files of the archive were removed"),
                    Err(cause) => tracing::warn!(
                        cause = cause.to_string(),
                        "expired files of the archive cannot be removed"
                    ),
                }
            }
            self.expiry.take();
            self.expiry_is_done.notify_waiters();
        }
    }
}
