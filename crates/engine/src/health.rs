//! How well the API server answers for one namespace. A webhook can make one namespace slow, or fail all its deletes.

use std::cell::{Cell, RefCell};
use std::{collections::HashSet, time::Duration};

use http::StatusCode;
use sweeper_cluster::Failure;
use sweeper_core::{decide::App, model::Text};
use tokio::time::Instant;

/// A batch is this many seconds' worth of deletes.
pub const BATCH_SECONDS: u32 = 10;
/// A namespace is given up once this many apps, or this many calls, have failed with no success in between.
const FAILED_APPS: usize = 4;
const FAILED_CALLS: usize = 12;
const QUICK_ANSWER: Duration = Duration::from_secs(1);

pub struct NamespaceHealth {
    failed_apps: RefCell<HashSet<Text>>,
    failed_calls: Cell<usize>,
    pub given_up: Cell<bool>,
    /// When a batch last began, or a write last succeeded quickly.
    pub quick_at: Cell<Instant>,
    /// The most objects that its next batch may have.
    pub batch_limit: Cell<usize>,
}

impl Default for NamespaceHealth {
    fn default() -> Self {
        Self {
            failed_apps: RefCell::default(),
            failed_calls: Cell::default(),
            given_up: Cell::default(),
            quick_at: Cell::new(Instant::now()),
            batch_limit: Cell::new(usize::MAX),
        }
    }
}

impl NamespaceHealth {
    pub fn note_success(&self, took: Duration) {
        self.failed_apps.borrow_mut().clear();
        self.failed_calls.set(0);
        if took < QUICK_ANSWER {
            self.quick_at.set(Instant::now());
        }
    }

    /// A refusal such as 403 does not count. It costs no time, and may concern one object alone.
    pub fn note_failure(&self, app: &App, failure: &Failure) {
        if !is_outage(failure) {
            return;
        }
        let mut apps = self.failed_apps.borrow_mut();
        apps.insert(app.id.clone());
        self.failed_calls.update(|calls| calls + 1);
        if apps.len() >= FAILED_APPS || self.failed_calls.get() >= FAILED_CALLS {
            self.given_up.set(true);
        }
    }

    /// After a second look that was too old by the time that it was done. A smaller batch needs fewer reads.
    pub fn halve_the_batches(&self, size: usize) {
        self.batch_limit.set((size / 2).max(1));
    }

    /// Undoes earlier halving, as far as a look at this speed would still leave half of a batch's time for its writes.
    pub fn let_the_batches_grow(&self, size: usize, look_took: Duration) {
        let factor = u128::from(BATCH_SECONDS) * 1000 / 2 / look_took.as_millis().max(1);
        self.batch_limit
            .update(|limit| limit.max(size * factor as usize));
    }
}

/// The server could not answer, as opposed to saying no.
pub fn is_outage(failure: &Failure) -> bool {
    matches!(failure, Failure::Transport(_) | Failure::Deadline(_))
        || failure.is(StatusCode::TOO_MANY_REQUESTS)
        || failure.code().is_some_and(|code| code.is_server_error())
}
