//! With an archive, no object vanishes by the sweeper's hand without a record.

use std::sync::Arc;

use super::explore::{Checked, explore, is_default_run};
use super::histories::tally_or_story;
use crate::model::Cluster;
use crate::product::sweep_once_with_archive;
use crate::script::StoreHealth::{self, Refusing, Slow, Sound};
use crate::script::{DAY, History, Interruption, histories};
use crate::server::{Connector, Vault};
use sweeper_archive::Store;

/// The health of the archive's store in each sweep, in turn.
const STORES: [StoreHealth; 5] = [Sound, Slow(3), Sound, Slow(60), Refusing];

#[test]
fn no_object_vanishes_by_our_hand_without_a_record() {
    let tally = explore(60, histories, check_history);
    if is_default_run() {
        tally.assert_seen("deletes on record");
        tally.assert_seen("cascades on record");
        tally.assert_seen("sweeps that the store failed");
    }
}

async fn check_history(history: &History) -> Checked {
    let connector = Connector::new(Cluster::new(history), history.small_pages);
    let mut stores = STORES.into_iter().cycle();
    let outcome = async {
        for (round, health) in history.rounds.iter().zip(&mut stores) {
            connector.server().cluster.play_round(round);
            sweep(&connector, history, &round.interruptions, health).await?;
        }
        connector.server().cluster.wind_up();
        for health in stores.take(2) {
            connector.server().cluster.wait(DAY);
            sweep(&connector, history, &[], health).await?;
        }
        Ok::<_, String>(())
    };
    let outcome = outcome.await;
    tally_or_story(outcome, history, &connector)
}

async fn sweep(
    connector: &Connector,
    history: &History,
    interruptions: &[Interruption],
    health: StoreHealth,
) -> Result<(), String> {
    connector.server().cluster.tell("a sweep begins".into());
    let vault = Vault::default();
    vault.contents().health = health;
    let store = Store::of(Arc::new(vault.clone()));
    let client = connector.connect(interruptions);
    {
        let server = &mut *connector.server();
        (server.vault, server.listed) = (Some(vault), Some(server.cluster.clone()));
    }
    let report = sweep_once_with_archive(client, &history.settings.yaml(), store).await;

    let mut server = connector.server();
    if report.is_ok_and(|report| report.to_string().contains("cannot be written")) {
        server.tally.add("sweeps that the store failed");
    }
    server.violation.take().map_or(Ok(()), Err)
}
