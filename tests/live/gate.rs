//! Holds a request in the proxy until the test lets it pass. Each wait has a deadline, so a missed meeting fails and does not hang.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crate::support::{Proxy, Request, wait_until};

#[derive(Clone, Default)]
pub struct Gate {
    is_reached: Arc<AtomicBool>,
    is_open: Arc<AtomicBool>,
}

impl Gate {
    /// Holds the next request that matches.
    pub fn before(proxy: &Proxy, matches: impl Fn(&Request) -> bool + Send + 'static) -> Self {
        let gate = Self::default();
        let other_side = gate.clone();
        proxy.before(matches, move |_| other_side.pass());
        gate
    }

    /// For the proxy.
    pub fn pass(&self) {
        self.is_reached.store(true, SeqCst);
        wait_until("the gate to open", || self.is_open.load(SeqCst));
    }

    pub fn wait_for_a_request(&self) {
        wait_until("a request at the gate", || self.is_reached.load(SeqCst));
    }

    pub fn open(&self) {
        self.is_open.store(true, SeqCst);
    }
}
