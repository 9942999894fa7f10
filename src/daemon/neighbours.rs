//! Keeps asking the services beside the cluster. No sweep waits for them.

use std::{convert::Infallible, future::pending, time::Duration};

use sweeper_cluster::ask_yunikorn;
use tokio::time::sleep;

use super::term::Term;

const BETWEEN_QUESTIONS: Duration = Duration::from_secs(30);

pub async fn follow_yunikorn(term: &Term<'_>) -> Infallible {
    let Some(url) = &term.daemon.policy.config.yunikorn.url else {
        return pending().await;
    };
    loop {
        let view = Box::pin(ask_yunikorn(url)).await;
        term.cache.borrow_mut().set_view(view);
        sleep(BETWEEN_QUESTIONS).await;
    }
}
