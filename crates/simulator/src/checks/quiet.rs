//! What a daemon reads while nothing happens.

use super::explore::run_case;
use super::process::Process;
use crate::model::Cluster;
use crate::product::policy;
use crate::script::{History, MINUTE};
use crate::server::Connector;

#[test]
fn a_kind_that_gets_no_event_and_no_bookmark_is_not_listed_again() {
    let tally = run_case(async || {
        let connector = Connector::new(Cluster::new(&History::default()), false);
        let policy = policy("");
        let mut process = Process::start(connector.connect_a_daemon(), &policy, false, None);
        process.run_for(50 * MINUTE).await?;
        connector.server().check_for_a_violation()?;
        Ok(std::mem::take(&mut connector.server().tally))
    });

    assert_eq!(tally.count("watches: bookmarks"), 0);
    assert_eq!(tally.count("lists of all pods"), 1);
}
