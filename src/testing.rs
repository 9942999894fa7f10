//! Ways into the real code for tests inside the crate.

use serde_json::Value;

use crate::{
    cluster::{Api, lease::LeaseRef, list_cluster},
    config::{Config, Policy},
    dump::Dumps,
    model::{Mode, Snapshot},
    report::{Filter, Format, Origin, Report},
    sweep::Sweep,
    text,
};

pub fn policy(config_yaml: &str) -> Policy {
    Policy::new(
        Config::parse(config_yaml, "config.yaml").unwrap(),
        Mode::Enforce,
    )
}

pub fn snapshot(dump: &[u8], policy: &Policy) -> Result<Snapshot, String> {
    let mut dumps = Dumps::new(policy);
    dumps
        .read("dump", text::as_utf8(dump))
        .map_err(|error| error.to_string())?;
    Ok(dumps.finish())
}

pub fn report(snapshot: &Snapshot, policy: &Policy, now: &str) -> Report {
    let origin = Origin {
        cluster: "test".to_owned(),
        is_dump: true,
        ..Origin::default()
    };
    Report::new(
        origin,
        Filter::default(),
        snapshot,
        policy,
        now.parse().unwrap(),
    )
}

pub fn json(report: &Report) -> Value {
    let mut output = Vec::new();
    report.write(Format::Json, true, &mut output).unwrap();
    serde_json::from_slice(&output).unwrap()
}

pub fn audit_dump(dump: &[u8], config_yaml: &str, now: &str) -> Result<Value, String> {
    let policy = policy(config_yaml);
    Ok(json(&report(&snapshot(dump, &policy)?, &policy, now)))
}

pub async fn audit_once(client: kube::Client, config_yaml: &str) -> Result<Value, String> {
    pass(client, config_yaml, false).await
}

/// One enforcing pass: discovery, listing, second look and deletes.
pub async fn sweep_once(client: kube::Client, config_yaml: &str) -> Result<Value, String> {
    pass(client, config_yaml, true).await
}

async fn pass(client: kube::Client, config_yaml: &str, deletes: bool) -> Result<Value, String> {
    let (api, policy) = (&Api::new(client, None), &policy(config_yaml));
    let listing = &list_cluster(api, policy, &|_| {})
        .await
        .map_err(|failure| failure.to_string())?;
    let mut report = Report::new(
        Origin::default(),
        Filter::default(),
        &listing.snapshot,
        policy,
        listing.now,
    );
    if deletes {
        let lease = &LeaseRef::new(None);
        let sweep = Sweep {
            api,
            policy,
            listing,
            lease,
            dry_run: false,
            override_breaker: false,
            reviewed: None,
            observe: &|_, _| {},
        };
        report.swept = Some(sweep.run(&mut report.apps).await);
    }
    Ok(json(&report))
}
