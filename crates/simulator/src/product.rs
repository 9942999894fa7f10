//! The ways into the real code: an audit, a sweep and a daemon.

use serde_json::Value;
use spark_sweeper::{daemon, pass::Pass};
use sweeper_archive::{Archive, Store};
use sweeper_cluster::{Api, NamespacedName, lease::LeaseRef, list_cluster};
use sweeper_core::{
    config::Policy,
    plan::{Intent, Request},
};
use sweeper_engine::{Brakes, Setup};
use sweeper_report::Origin;
use tokio_util::sync::CancellationToken;

pub use sweeper_fixtures::{audit_dump, json, policy, snapshot};

pub async fn audit_once(client: kube::Client, config_yaml: &str) -> Result<Value, String> {
    pass(client, &policy(config_yaml), false, None).await
}

/// One enforcing pass: discovery, listing, second look and deletes.
pub async fn sweep_once(client: kube::Client, policy: &Policy) -> Result<Value, String> {
    pass(client, policy, true, None).await
}

pub async fn sweep_once_with_archive(
    client: kube::Client,
    config_yaml: &str,
    store: Store,
) -> Result<Value, String> {
    let settings = policy("archive: {url: 's3://in-memory'}").config.archive;
    let archive = Archive::new(&settings, "test").unwrap().with_store(store);
    pass(client, &policy(config_yaml), true, Some(&archive)).await
}

async fn pass(
    client: kube::Client,
    policy: &Policy,
    deletes: bool,
    archive: Option<&Archive>,
) -> Result<Value, String> {
    let api = &Api::new(client, None).with_seed(0);
    let request = Request {
        intent: if deletes {
            Intent::UNATTENDED
        } else {
            Intent::Audit
        },
        ..Request::default()
    };
    let listing = list_cluster(api, policy, &|_| {}, &|object| object).await;
    let mut pass = Pass::new(policy, listing.map_err(|it| it.to_string())?, request);
    if deletes {
        let setup = Setup {
            api,
            policy,
            archive,
            lease: &LeaseRef::new(None),
            dry_run: false,
            brakes: &Brakes::of_one_sweep(&policy.config),
            observe: &|_, _, _| {},
        };
        pass = Archive::beside(archive, api, Box::pin(pass.sweep(setup))).await;
    }
    Ok(json(&pass.finish(Origin::default()).0))
}

/// One process of `run`, without its HTTP server.
pub struct Daemon {
    state: daemon::State,
    pub shutdown: CancellationToken,
}

impl Daemon {
    pub fn new(policy: &Policy) -> Self {
        Self {
            state: daemon::State::new(daemon::Metrics::new(policy).unwrap()),
            shutdown: CancellationToken::new(),
        }
    }

    pub async fn run(
        &self,
        client: kube::Client,
        policy: &Policy,
        has_lease: bool,
        store: Option<Store>,
    ) {
        let options = daemon::Options {
            listen: (std::net::Ipv4Addr::LOCALHOST, 0).into(),
            serve_report: true,
            lease: has_lease.then(NamespacedName::installed),
            origin: Origin::default(),
        };
        let (api, shutdown) = (Api::new(client, None).with_seed(0), self.shutdown.clone());
        let archive = Archive::new(&policy.config.archive, "test").zip(store);
        let archive = archive.map(|(archive, store)| archive.with_store(store));
        let work = daemon::work(api, policy, options, archive, &self.state, shutdown);
        Box::pin(work).await.unwrap();
    }

    /// What `/report.json` answers. The caller must keep polling [`Self::run`] while it waits for this.
    pub async fn report(&self) -> Option<Value> {
        self.state.bring_up_to_date(daemon::Wanted::Report).await;
        let parts = self.state.report.render(daemon::Route::Json).ok()?;
        Some(serde_json::from_slice(&parts.concat()).unwrap())
    }
}
