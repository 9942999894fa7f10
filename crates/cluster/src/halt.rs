//! The reasons to end a sweep early: a signal, its deadline, a lost Lease, or a log that cannot be written.

use std::{cell::Cell, rc::Rc, time::Duration};

use sweeper_core::plan::Stop;
use tokio::{sync::watch, time::Instant};
use tokio_util::sync::CancellationToken;

use crate::stderr;

/// How long a sweep waits for a slow reader of its log.
const LOG_PATIENCE: Duration = Duration::from_secs(10);

/// Whether this process leads, as the election reports it. Without an election (the default), it always leads.
#[derive(Clone, Default)]
pub struct Leadership(Option<watch::Receiver<Instant>>);

impl Leadership {
    /// The channel holds the end of this process's term, by its own clock. So a term ends on time even if the
    /// election is stuck in a call and cannot say so.
    pub fn until(end_of_term: watch::Receiver<Instant>) -> Self {
        Self(Some(end_of_term))
    }

    fn end_of_term(&self) -> Option<Instant> {
        self.0.as_ref().map(|end| *end.borrow())
    }

    pub fn is_leader(&self) -> bool {
        self.end_of_term().is_none_or(|end| end > Instant::now())
    }
}

#[derive(Clone, Default)]
pub struct Halt {
    shutdown: CancellationToken,
    deadline: Option<Instant>,
    leadership: Leadership,
    /// Set once the log is blocked or closed. Clones share it, and it is never reset: each sweep makes a new `Halt`.
    cannot_record: Rc<Cell<bool>>,
}

impl Halt {
    pub fn on(shutdown: CancellationToken) -> Self {
        Self {
            shutdown,
            ..Self::default()
        }
    }

    /// A copy with the same signal, deadline and leadership, which forgets that the log was blocked earlier.
    pub fn anew(&self) -> Self {
        Self {
            cannot_record: Rc::default(),
            ..self.clone()
        }
    }

    pub fn or_after(self, limit: Duration) -> Self {
        let deadline = Instant::now().checked_add(limit);
        Self { deadline, ..self }
    }

    pub fn or_when_deposed(self, leadership: Leadership) -> Self {
        Self { leadership, ..self }
    }

    fn next_limit(&self) -> Option<(Instant, Stop)> {
        let term = self.leadership.end_of_term();
        let limits = [(term, Stop::NotLeader), (self.deadline, Stop::Deadline)];
        let set = limits.into_iter().filter_map(|(at, it)| Some((at?, it)));
        set.min_by_key(|(at, _)| *at)
    }

    /// Waits until the log can take another line, and halts if it cannot. A sweep awaits this before each write. The
    /// wait can be long, so the sweep must check afterwards that it is not halted, and that its reads are fresh.
    pub async fn wait_for_trail(&self) {
        tokio::select! {
            biased;
            _ = self.engaged() => {}
            writable = tokio::time::timeout(LOG_PATIENCE, stderr::is_writable()) => {
                self.cannot_record.update(|before| before || writable != Ok(true));
            }
        }
    }

    pub fn reason(&self) -> Option<Stop> {
        if self.cannot_record.get() {
            return Some(Stop::CannotRecord);
        }
        if self.shutdown.is_cancelled() {
            return Some(Stop::Shutdown);
        }
        let (at, stop) = self.next_limit()?;
        (at <= Instant::now()).then_some(stop)
    }

    /// Returns once there is a reason to stop.
    pub async fn engaged(&self) -> Stop {
        loop {
            if let Some(stop) = self.reason() {
                return stop;
            }
            match self.next_limit() {
                Some((at, _)) => _ = tokio::time::timeout_at(at, self.shutdown.cancelled()).await,
                None => self.shutdown.cancelled().await,
            }
        }
    }
}
