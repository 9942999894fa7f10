//! How well the API server answers for one namespace. A webhook can make one namespace slow, or fail all its deletes.

use std::{
    cell::{Cell, RefCell},
    collections::HashSet,
    time::Duration,
};

use http::StatusCode;
use tokio::time::Instant;

use crate::{cluster::Failure, decide::App, model::Text};

/// A namespace is given up once this many apps, or this many calls, have failed with no success in between.
const FAILED_APPS: usize = 4;
const FAILED_CALLS: usize = 12;
const QUICK_ANSWER: Duration = Duration::from_secs(1);

pub struct NamespaceHealth {
    failed_apps: RefCell<HashSet<Text>>,
    failed_calls: Cell<usize>,
    given_up: Cell<bool>,
    quick_at: Cell<Instant>,
}

impl Default for NamespaceHealth {
    fn default() -> Self {
        Self {
            failed_apps: RefCell::default(),
            failed_calls: Cell::default(),
            given_up: Cell::default(),
            quick_at: Cell::new(Instant::now()),
        }
    }
}

impl NamespaceHealth {
    pub fn begin_batch(&self) {
        self.quick_at.set(Instant::now());
    }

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

    pub fn is_given_up(&self) -> bool {
        self.given_up.get()
    }

    /// For how long its batch has had no write that succeeded quickly.
    pub fn slow_for(&self) -> Duration {
        self.quick_at.get().elapsed()
    }
}

/// The server could not answer, as opposed to saying no.
pub fn is_outage(failure: &Failure) -> bool {
    matches!(failure, Failure::Transport(_) | Failure::Deadline(_))
        || failure.is(StatusCode::TOO_MANY_REQUESTS)
        || failure.code().is_some_and(|code| code.is_server_error())
}
