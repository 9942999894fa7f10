//! With an archive, no object vanishes by the sweeper's hand without a record.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::TryStreamExt;
use http_body_util::BodyExt;
use kube::client::Body;
use object_store::memory::InMemory;
use object_store::throttle::{ThrottleConfig, ThrottledStore};
use object_store::{ObjectStore, ObjectStoreExt};
use serde_json::Value;

use super::explore::{Checked, explore, is_default_run};
use crate::archive::Store;
use crate::simulator::model::{Cluster, Kind, Namespace, Object};
use crate::simulator::script::{DAY, History, Interruption, Phase, histories};
use crate::simulator::server::Connector;
use crate::testing::sweep_once_with_archive;

/// How long a write to the store takes, sweep by sweep. The last is longer than the sweeper waits.
const STORE_DELAYS: [u64; 4] = [0, 3, 0, 60];

#[test]
fn no_object_vanishes_by_our_hand_without_a_record() {
    let tally = explore(100, histories, check_history);
    if is_default_run() {
        tally.assert_seen("deletes on record");
        tally.assert_seen("cascades on record");
        tally.assert_seen("sweeps that the store failed");
    }
}

async fn check_history(history: &History) -> Checked {
    let connector = Connector::new(Cluster::new(history), history.small_pages);
    let mut delays = STORE_DELAYS.into_iter().cycle();
    let outcome = async {
        for (round, delay) in history.rounds.iter().zip(&mut delays) {
            connector.server().cluster.play_round(round);
            sweep(&connector, history, &round.interruptions, delay).await?;
        }
        connector.server().cluster.wind_up();
        for delay in delays.take(2) {
            connector.server().cluster.wait(DAY);
            sweep(&connector, history, &[], delay).await?;
        }
        Ok::<_, String>(())
    };
    let outcome = outcome.await;
    let mut server = connector.server();
    let (settings, story) = (history.settings.yaml(), server.cluster.story());
    outcome.map_err(|violation| format!("{violation}\n\n{settings}\n{story}"))?;
    Ok(std::mem::take(&mut server.tally))
}

async fn sweep(
    connector: &Connector,
    history: &History,
    interruptions: &[Interruption],
    delay: u64,
) -> Result<(), String> {
    connector.server().cluster.tell("a sweep begins".into());
    let files = InMemory::new();
    let listed = connector.server().cluster.clone();
    let auditor = Auditor {
        client: connector.connect(interruptions),
        connector: connector.clone(),
        listed: Arc::new(Mutex::new(listed)),
        lists_secrets: history.settings.all_kinds,
        files: files.clone(),
    };
    let serve = tower::service_fn(move |request| auditor.clone().serve(request));
    let throttle = ThrottleConfig {
        wait_put_per_call: Duration::from_secs(delay),
        ..ThrottleConfig::default()
    };
    let store = Store::of(Arc::new(ThrottledStore::new(files, throttle)));
    let client = kube::Client::new(serve, "default");
    let report = sweep_once_with_archive(client, &history.settings.yaml(), store).await;

    let mut server = connector.server();
    if report.is_ok_and(|report| report.to_string().contains("cannot be written")) {
        server.tally.add("sweeps that the store failed");
    }
    server.violation.take().map_or(Ok(()), Err)
}

/// Stands between the sweeper and the server, and looks into the store before it lets a delete pass.
#[derive(Clone)]
struct Auditor {
    client: kube::Client,
    connector: Connector,
    /// The cluster as the sweep found it.
    listed: Arc<Mutex<Cluster>>,
    lists_secrets: bool,
    files: InMemory,
}

impl Auditor {
    async fn serve(
        self,
        request: http::Request<Body>,
    ) -> Result<http::Response<Body>, tower::BoxError> {
        // The simulated cluster has no kubelets.
        if request.uri().path().ends_with("/log") {
            return Ok(http::Response::new(b"a log\n".to_vec().into()));
        }
        let (head, body) = request.into_parts();
        let body = body.collect().await?.to_bytes();
        if head.method == http::Method::DELETE {
            let (entries, manifests) = (self.items("entries").await, self.items("manifests").await);
            let options: Value = serde_json::from_slice(&body)?;
            if let Err(violation) = self.check(&options["preconditions"], &entries, &manifests) {
                self.connector.server().violation.get_or_insert(violation);
            }
        }
        Ok(self
            .client
            .send(http::Request::from_parts(head, body.into()))
            .await?)
    }

    /// Read with no code of the archive's.
    async fn items(&self, part: &str) -> Vec<Value> {
        let files: Vec<_> = self.files.list(None).try_collect().await.unwrap();
        let mut items = Vec::new();
        for file in files
            .iter()
            .filter(|it| it.location.as_ref().contains(part))
        {
            let packed = self
                .files
                .get(&file.location)
                .await
                .unwrap()
                .bytes()
                .await
                .unwrap();
            let file: Value =
                serde_json::from_reader(flate2::read::GzDecoder::new(&*packed)).unwrap();
            items.extend(file["items"].as_array().unwrap().iter().cloned());
        }
        items
    }

    fn check(&self, target: &Value, entries: &[Value], manifests: &[Value]) -> Result<(), String> {
        let uid = target["uid"].as_str().unwrap_or_default();
        let recorded = || manifests.iter().map(|manifest| &manifest["metadata"]);
        if !entries.iter().any(|entry| entry["uid"] == uid)
            || !recorded()
                .any(|it| it["uid"] == uid && it["resourceVersion"] == target["resourceVersion"])
        {
            return Err(format!(
                "a delete is sent for {target}, which is not on record"
            ));
        }
        let server = &mut *self.connector.server();
        server.tally.add("deletes on record");
        // The sweeper cannot know of a kind that it could not list, nor of what gained an owner after the listing.
        if server.interruptions_met().contains(&Phase::Listing) {
            return Ok(());
        }
        let listed = self.listed.lock().unwrap();
        let known = HashSet::<_>::from_iter(collateral(&listed, uid).iter().map(|it| it.api_uid()));
        for object in collateral(&server.cluster, uid) {
            if known.contains(&object.api_uid())
                && (self.lists_secrets || object.kind != Kind::Secret)
            {
                if !recorded().any(|it| it["uid"] == *object.api_uid()) {
                    return Err(format!("{object} goes with {uid}, and is not on record"));
                }
                server.tally.add("cascades on record");
            }
        }
        Ok(())
    }
}

fn collateral<'a>(cluster: &'a Cluster, uid: &str) -> Vec<&'a Object> {
    let of = |namespace: &'a Namespace| {
        let target = namespace
            .store
            .all()
            .find(|object| object.api_uid() == uid)?;
        Some(namespace.collateral(target))
    };
    cluster.namespaces.iter().find_map(of).unwrap_or_default()
}
