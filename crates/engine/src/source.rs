//! Keeps a daemon's cache current: by watches where it may, and else by a listing for each sweep.

use std::cell::{Cell, RefCell};
use std::{convert::Infallible, time::Duration};

use sweeper_cluster::cache::{Cache, Ended, follow};
use sweeper_cluster::{Api, Catalog, Failure, list_cluster};
use sweeper_core::config::Policy;
use tokio::sync::{Mutex, Notify};
use tokio::time::{Instant, sleep};

/// The right to watch may be granted while the daemon runs.
const ASK_TO_WATCH_AGAIN_AFTER: Duration = Duration::from_secs(60 * 60);
const PAUSE_AFTER_A_FAILED_LISTING: Duration = Duration::from_secs(5);

pub struct Source<'a> {
    policy: &'a Policy,
    cache: &'a RefCell<Cache>,
    /// Tells `keep_current` to begin its watches anew.
    listed: Notify,
    forbidden_at: Cell<Option<Instant>>,
    one_listing_at_a_time: Mutex<()>,
}

impl<'a> Source<'a> {
    pub fn new(policy: &'a Policy, cache: &'a RefCell<Cache>) -> Self {
        Self {
            policy,
            cache,
            listed: Notify::new(),
            forbidden_at: Cell::new(None),
            one_listing_at_a_time: Mutex::new(()),
        }
    }

    /// For a scheduled sweep. With a watch out of order it lists, so that it is never worse off than it would be
    /// without watches.
    pub async fn make_current(&self, api: &Api) -> Result<(), Failure> {
        if self.cache.borrow().is_current() {
            let found = Catalog::discover(api, self.policy).await?;
            let cache = self.cache.borrow();
            if cache.is_current() && !found.differs_from(&cache.sight().catalog) {
                return Ok(());
            }
        }
        self.list(api).await
    }

    async fn list(&self, api: &Api) -> Result<(), Failure> {
        let _alone = self.one_listing_at_a_time.lock().await;
        let reuse = |object| self.cache.borrow().reuse(object);
        let listing = list_cluster(api, self.policy, &|_| {}, &reuse).await?;
        let is_forbidden =
            (self.forbidden_at.get()).is_some_and(|at| at.elapsed() < ASK_TO_WATCH_AGAIN_AFTER);
        let mut cache = self.cache.borrow_mut();
        cache.absorb(listing);
        cache.is_watched = self.policy.config.watch && !is_forbidden;
        self.listed.notify_waiters();
        Ok(())
    }

    /// Watches from each listing until the next.
    pub async fn keep_current(&self, api: &Api) -> Infallible {
        loop {
            let listed = self.listed.notified();
            if !self.cache.borrow().is_watched {
                listed.await;
                continue;
            }
            let ended = tokio::select! {
                biased;
                () = listed => continue,
                ended = follow(api, self.policy, self.cache) => ended,
            };
            match ended {
                Ended::Forbidden(resource) => {
                    self.cache.borrow_mut().is_watched = false;
                    if self.forbidden_at.replace(Some(Instant::now())).is_none() {
                        tracing::info!(
                            resource,
                            "there is no right to watch, so each sweep lists the cluster"
                        );
                    }
                }
                Ended::KindsChanged => {
                    tracing::info!(
                        "a CRD has come, gone or changed its version, so the cluster is listed again"
                    );
                    // Nothing follows the cache any more, so no verdict may rest on it.
                    self.cache.borrow_mut().mark_all_unread();
                    match self.list(api).await {
                        Ok(()) => self.cache.borrow_mut().stop_trusting_the_listing(),
                        Err(_) => sleep(PAUSE_AFTER_A_FAILED_LISTING).await,
                    }
                }
            }
        }
    }
}
