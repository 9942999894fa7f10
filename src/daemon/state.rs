//! What the leader and the election write, and the HTTP routes read.

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot, watch};

use super::{health::Health, latest_report::LatestReport, metrics::Metrics};

#[derive(Clone, Copy)]
pub enum Wanted {
    Metrics,
    Report,
}

/// A request from an HTTP route to the leader, which drops the sender once it has published what is wanted.
pub type Wish = (Wanted, oneshot::Sender<()>);

pub struct State {
    pub metrics: Metrics,
    pub health: Arc<Health>,
    pub report: LatestReport,
    /// The channel to the leader's publisher, which each term replaces. On a standby it is closed, so nobody waits.
    wishes: watch::Sender<mpsc::UnboundedSender<Wish>>,
}

impl State {
    pub fn new(metrics: Metrics) -> Self {
        Self {
            metrics,
            health: Arc::default(),
            report: LatestReport::default(),
            wishes: watch::Sender::new(mpsc::unbounded_channel().0),
        }
    }

    /// Sums and reports cost in proportion to the cluster, so they are made when someone asks, and not at each change.
    pub async fn bring_up_to_date(&self, wanted: Wanted) {
        let (done, when_done) = oneshot::channel();
        _ = self.wishes.borrow().send((wanted, done));
        _ = when_done.await;
    }

    pub fn take_wishes(&self) -> mpsc::UnboundedReceiver<Wish> {
        let (sender, receiver) = mpsc::unbounded_channel();
        self.wishes.send_replace(sender);
        receiver
    }
}
