//! Where the daemon's passes get their picture of the cluster: the cache while watches keep it current, and else a listing.

use std::{
    cell::{Cell, RefCell},
    convert::Infallible,
    rc::Rc,
    time::Duration,
};

use tokio::{
    sync::{Mutex, Notify},
    time::{Instant, sleep},
};

use crate::{
    cache::{Cache, Ended, follow},
    cluster::{Api, Catalog, Failure, Listing, list_cluster},
    config::Policy,
    model::Text,
};

/// The right to watch may be granted while the daemon runs.
const ASK_TO_WATCH_AGAIN_AFTER: Duration = Duration::from_secs(60 * 60);
const PAUSE_AFTER_A_FAILED_LISTING: Duration = Duration::from_secs(5);

pub struct Source<'a> {
    policy: &'a Policy,
    cache: RefCell<Option<Rc<RefCell<Cache<'a>>>>>,
    /// Tells `keep_current` to let go of the cache that it follows.
    replaced: Notify,
    pub on_change: Rc<Notify>,
    forbidden_at: Cell<Option<Instant>>,
    one_listing_at_a_time: Mutex<()>,
}

impl<'a> Source<'a> {
    pub fn new(policy: &'a Policy) -> Self {
        if !policy.config.watch {
            tracing::info!("watch is false, so each sweep lists the cluster");
        }
        Self {
            policy,
            cache: RefCell::default(),
            replaced: Notify::new(),
            on_change: Rc::default(),
            forbidden_at: Cell::new(None),
            one_listing_at_a_time: Mutex::new(()),
        }
    }

    pub fn cache(&self) -> Option<Rc<RefCell<Cache<'a>>>> {
        self.cache.borrow().clone()
    }

    pub fn drop_cache(&self) {
        self.cache.take();
    }

    /// One namespace, or with `None` all, as the cache has it. `None` while there is no cache.
    pub fn cached(&self, api: &Api, only: Option<&Text>) -> Option<Listing> {
        Some(self.cache()?.borrow_mut().copy(only, api.clock.now()?))
    }

    /// The whole cluster, for a scheduled sweep. With a watch out of order it lists, so that it is never worse off
    /// than it would be without watches.
    pub async fn whole(&self, api: &Api) -> Result<Listing, Failure> {
        let is_current = || self.cache().filter(|cache| cache.borrow().is_current());
        if is_current().is_some() {
            let found = Catalog::discover(api, self.policy).await?;
            if is_current()
                .is_some_and(|cache| !found.differs_from(&cache.borrow().listing().catalog))
                && let Some(listing) = self.cached(api, None)
            {
                return Ok(listing);
            }
        }
        self.list(api).await
    }

    async fn list(&self, api: &Api) -> Result<Listing, Failure> {
        let _alone = self.one_listing_at_a_time.lock().await;
        let earlier = self.cache();
        let reuse = |object| match &earlier {
            Some(cache) => cache.borrow().reuse(object),
            None => object,
        };
        let listing = list_cluster(api, self.policy, &|_| {}, &reuse).await?;
        let is_forbidden = self
            .forbidden_at
            .get()
            .is_some_and(|at| at.elapsed() < ASK_TO_WATCH_AGAIN_AFTER);
        if !self.policy.config.watch || is_forbidden {
            return Ok(listing);
        }
        let now = listing.now;
        let earlier = earlier.as_ref().map(|cache| cache.borrow());
        let mut cache = Cache::new(
            self.policy,
            listing,
            earlier.as_deref(),
            self.on_change.clone(),
        );
        let listing = cache.copy(None, now);
        self.cache.replace(Some(Rc::new(cache.into())));
        self.replaced.notify_waiters();
        Ok(listing)
    }

    /// Follows each cache in turn, from its listing until the next.
    pub async fn keep_current(&self, api: &Api) -> Infallible {
        loop {
            let replaced = self.replaced.notified();
            let Some(cache) = self.cache() else {
                replaced.await;
                continue;
            };
            let ended = tokio::select! {
                biased;
                () = replaced => continue,
                ended = follow(api, self.policy, &cache) => ended,
            };
            match ended {
                Ended::Forbidden(resource) => {
                    self.drop_cache();
                    if self.forbidden_at.replace(Some(Instant::now())).is_none() {
                        tracing::info!(
                            resource,
                            "there is no right to watch, so each sweep lists the cluster"
                        );
                    }
                }
                Ended::KindsChanged => {
                    tracing::info!("the cluster serves other kinds now, so it is listed again");
                    // Nothing follows the old cache any more, so no pass may use it.
                    cache.borrow_mut().mark_all_unread();
                    match self.list(api).await {
                        Ok(_) => self
                            .cache()
                            .into_iter()
                            .for_each(|new| new.borrow_mut().note_all_changed()),
                        Err(_) => sleep(PAUSE_AFTER_A_FAILED_LISTING).await,
                    }
                }
            }
        }
    }
}
