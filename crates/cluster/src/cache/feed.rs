//! Keeps each list of the cache current: watch it, resume the watch, and list again when that is the only way.

use std::{cell::RefCell, convert::Infallible, time::Duration};

use futures_util::{StreamExt, stream::FuturesUnordered};
use http::StatusCode;
use sweeper_core::model::{Class, Text};
use sweeper_core::{config::Policy, kinds::Decoder};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use super::records::Cache;
use crate::{Api, Catalog, Endpoint, EventStream, Failure, Reader, watch};

/// The server ends each watch sooner than this, so a watch that is silent for this long has probably lost its
/// connection.
const SILENCE: Duration = Duration::from_secs(120);
/// Each kind is listed again this often, to correct anything that its watch has missed. The lists are staggered over a
/// further tenth of this time.
const RELIST_AFTER: Duration = Duration::from_secs(60 * 60);
const DISCOVER_EVERY: Duration = Duration::from_secs(30);
/// A Namespace that is read by its name is polled: a watch would need the right to see them all.
const POLL_NAMESPACE_EVERY: Duration = Duration::from_secs(30);
const FIRST_BACKOFF: Duration = Duration::from_millis(500);
const LONGEST_WATCH_BACKOFF: Duration = Duration::from_secs(30);
/// A list costs the server far more than a watch does.
const LONGEST_LIST_BACKOFF: Duration = Duration::from_secs(5 * 60);
const LISTS_AT_ONCE: usize = 2;

/// Why the cache cannot be kept current any longer.
pub enum Ended {
    /// The right to watch this resource is missing.
    Forbidden(String),
    /// A CRD has come or gone, or has another version.
    KindsChanged,
}

pub async fn follow(api: &Api, policy: &Policy, cache: &RefCell<Cache>) -> Ended {
    let decoder = RefCell::new(Decoder::for_watches(policy));
    let listing_slots = Semaphore::new(LISTS_AT_ONCE);
    let lists = cache.borrow().lists.states.clone();
    let count = lists.len() as u32;
    let feed = |(number, list): (usize, crate::ListState)| {
        let feed = Feed {
            api,
            policy,
            cache,
            decoder: &decoder,
            listing_slots: &listing_slots,
            number,
            endpoint: list.endpoint,
            scope: list.scope,
            relist_after: RELIST_AFTER + RELIST_AFTER / 10 / count * number as u32,
            listed: Instant::now(),
            heard: Instant::now(),
            failures: 0,
        };
        feed.run(list.failure)
    };
    let mut feeds: FuturesUnordered<_> = lists.into_iter().enumerate().map(feed).collect();
    let catalog = cache.borrow().sight().catalog.clone();
    tokio::select! {
        biased;
        Some(ended) = feeds.next() => ended,
        () = until_kinds_change(api, policy, &catalog) => Ended::KindsChanged,
    }
}

async fn until_kinds_change(api: &Api, policy: &Policy, known: &Catalog) {
    loop {
        sleep(DISCOVER_EVERY).await;
        let found = Catalog::discover(api, policy).await;
        if found.is_ok_and(|found| found.differs_from(known)) {
            return;
        }
    }
}

struct Feed<'f, 'a> {
    api: &'f Api,
    policy: &'a Policy,
    cache: &'f RefCell<Cache>,
    decoder: &'f RefCell<Decoder<'a>>,
    listing_slots: &'f Semaphore,
    /// Its place among the cache's lists.
    number: usize,
    endpoint: Endpoint,
    scope: Option<Text>,
    relist_after: Duration,
    listed: Instant,
    /// The last sign that the feed works: a list, an event, a bookmark, or the normal end of a long watch.
    heard: Instant,
    /// Failures in a row. Opening a watch does not reset it, since a server may accept each watch and fail it at once.
    failures: u32,
}

enum Step {
    List,
    Watch,
}

impl Feed<'_, '_> {
    async fn run(mut self, failure: Option<Failure>) -> Ended {
        if self.endpoint.kind.class == Class::Namespace && self.scope.is_some() {
            match self.poll().await {}
        }
        let mut step = match failure {
            Some(failure) => self.after_a_failed_list(failure).await,
            None => Step::Watch,
        };
        loop {
            step = match step {
                Step::List => match self.list().await {
                    Ok(()) => Step::Watch,
                    Err(failure) => self.after_a_failed_list(failure).await,
                },
                Step::Watch => match self.watch().await {
                    Ok(step) => step,
                    Err(failure) if failure.is_forbidden() => {
                        return Ended::Forbidden(self.endpoint.resource());
                    }
                    Err(failure) => self.after_a_failed_watch(failure).await,
                },
            }
        }
    }

    async fn poll(&mut self) -> Infallible {
        loop {
            sleep(POLL_NAMESPACE_EVERY).await;
            if let Err(failure) = self.list().await {
                self.fail(failure);
            }
        }
    }

    async fn list(&mut self) -> Result<(), Failure> {
        let reuse = |object| self.cache.borrow().reuse(object);
        let list = async {
            let _slot = self.listing_slots.acquire().await;
            let reader = Reader::new(self.api, self.policy).reusing(&reuse);
            let scope = self.scope.as_ref();
            reader.list_in_scope(&self.endpoint, scope, &|_| {}).await
        };
        // No watch runs during the list, so if the list is slow, the kind must count as unread until it is done.
        let mut list = Box::pin(list);
        let items = match timeout_at(self.heard + SILENCE, &mut list).await {
            Ok(items) => items,
            Err(_) => {
                self.mark_unread(Failure::Silent(SILENCE));
                (&mut list).await
            }
        };
        drop(list);
        self.cache.borrow_mut().replace(self.number, items?);
        (self.listed, self.heard) = (Instant::now(), Instant::now());
        Ok(())
    }

    async fn watch(&mut self) -> Result<Step, Failure> {
        let version = self.cache.borrow().lists.states[self.number]
            .version
            .clone();
        let version = version
            .ok_or_else(|| Failure::invalid("the list had no resourceVersion to watch from"))?;
        let opened = Instant::now();
        let (endpoint, mut events) = (&self.endpoint, EventStream::default());
        let mut reply = watch::open(self.api, endpoint, self.scope.as_deref(), &version).await?;
        self.cache.borrow_mut().set_failure(self.number, None);
        loop {
            let (relist_at, silent_at) = (self.listed + self.relist_after, self.heard + SILENCE);
            let chunk = tokio::select! {
                biased;
                () = sleep_until(relist_at) => return Ok(Step::List),
                // Checked before the timeout, so that a process which was frozen first reads what came meanwhile.
                chunk = reply.next_chunk_at_leisure() => chunk?,
                () = sleep_until(silent_at) => return Err(Failure::Silent(SILENCE)),
            };
            let Some(chunk) = chunk else { break };
            let mut decode = |json: &[u8]| endpoint.decode(self.decoder, json);
            events.feed(&chunk, &mut decode, &mut |event| {
                let now = self.cache.borrow().now(self.api);
                self.cache.borrow_mut().apply(self.number, event, now);
                (self.heard, self.failures) = (Instant::now(), 0);
            })?;
        }
        if opened.elapsed() > SILENCE / 2 {
            (self.heard, self.failures) = (Instant::now(), 0);
        }
        // It is normal for the server to end a watch, and the next resumes from the same version. But a watch that
        // ended at once counts as a failure, so that it is not reopened in a tight loop.
        match self.heard <= opened && opened.elapsed() < Duration::from_secs(1) {
            true => Err(Failure::Transport(
                "the server ended the watch at once".to_owned(),
            )),
            false => Ok(Step::Watch),
        }
    }

    async fn after_a_failed_watch(&mut self, failure: Failure) -> Step {
        let cannot_resume = failure.is(StatusCode::GONE)
            || matches!(failure, Failure::Invalid(_) | Failure::Silent(_));
        self.fail(failure);
        match cannot_resume {
            true => self.back_off(LONGEST_LIST_BACKOFF).await,
            false => self.back_off(LONGEST_WATCH_BACKOFF).await,
        }
        match cannot_resume || self.heard.elapsed() > SILENCE {
            true => Step::List,
            false => Step::Watch,
        }
    }

    async fn after_a_failed_list(&mut self, failure: Failure) -> Step {
        let is_forbidden = failure.is_forbidden();
        self.fail(failure);
        match is_forbidden {
            true => sleep(LONGEST_LIST_BACKOFF).await,
            false => self.back_off(LONGEST_LIST_BACKOFF).await,
        }
        Step::List
    }

    fn fail(&mut self, failure: Failure) {
        self.failures = self.failures.saturating_add(1);
        self.mark_unread(failure);
    }

    fn mark_unread(&self, failure: Failure) {
        let mut cache = self.cache.borrow_mut();
        let worked = matches!(cache.watches().nth(self.number), Some((_, None)));
        if cache.is_watched && worked {
            tracing::warn!(
                resource = self.endpoint.resource(),
                namespace = self.scope.as_deref(),
                cause = failure.to_string(),
                "a watch or list failed, so its kind counts as unknown until one works again"
            );
        }
        cache.set_failure(self.number, Some(failure));
    }

    async fn back_off(&self, longest: Duration) {
        let wait =
            FIRST_BACKOFF.saturating_mul(2u32.saturating_pow(self.failures.saturating_sub(1)));
        sleep(self.api.with_jitter(wait.min(longest))).await;
    }
}
