//! `status`: what each daemon says of itself on its Lease, and what the Events say that it has swept.

use std::time::Duration;

use itertools::Itertools;
use k8s_openapi::api::coordination::v1::Lease;
use sweeper_cluster::lease::{activity_of, host_of, renewed};
use sweeper_cluster::{Api, Failure, lease_state, list_events};
use sweeper_core::model::{Mode, Text, Time};
use sweeper_report::{BrakesStatus, InstallationStatus, StatusReport, SweptApp, Tally};

use super::session::Session;
use super::{Error, Exit, args::Status, installed::Daemon, leases::daemons_meant};

/// A daemon counts as running if its Lease was renewed this recently. A leader renews every two seconds, but writes the
/// time by its own clock, which may differ from the server's.
const LONGEST_SILENCE: Duration = Duration::from_mins(1);

pub async fn status(session: &Session, args: &Status) -> Result<Exit, Error> {
    let (daemons, cluster) = (
        daemons_meant(session, &args.only).await?,
        session.connect().await?,
    );
    let now = cluster
        .api
        .clock
        .now()
        .unwrap_or_else(sweeper_core::local_time);
    let swept = swept_lately(&cluster.api, &session.global.namespaces, now).await;
    let installations = daemons.into_iter().map(|(daemon, lease)| {
        let mut status = status_of(&daemon, lease, now);
        match &swept {
            Ok(swept) => (status.swept).extend(swept.iter().filter(|it| daemon.may_cover(&it.namespace)).cloned()),
            Err(cause) if cause.is_forbidden() => (status.warnings).push("To name the apps that were swept takes the right to list Events. With -n, those of one namespace will do.".into()),
            Err(cause) => (status.warnings).push(format!("The Events of swept apps cannot be read: {cause}")),
        }
        status
    });
    let report = StatusReport {
        version: 1,
        generated_at: now,
        cluster: cluster.connection.name.clone(),
        installations: installations.collect(),
    };
    session.answer(
        || Tally::of_status(&report),
        |out| report.write(args.output, args.all, out),
    )?;
    let all_run = report.installations.iter().all(|it| it.running);
    Ok(if all_run { Exit::Done } else { Exit::Failed })
}

fn status_of(
    daemon: &Daemon,
    lease: Result<Option<Lease>, Failure>,
    now: Time,
) -> InstallationStatus {
    let config = daemon.config.as_ref().ok();
    let enforced = config.iter().flat_map(|it| it.enforce_namespaces.iter());
    let mut status = InstallationStatus {
        name: daemon.name().to_string(),
        mode: config.map(|it| it.mode.unwrap_or(Mode::Audit)),
        enforce_namespaces: enforced.map(ToString::to_string).collect(),
        ..InstallationStatus::default()
    };
    let lease = match lease {
        Ok(Some(lease)) => lease,
        unseen => {
            status.warnings.push(match unseen.err() {
                None => "It has no Lease. It has never started, or runs without --lease.".into(),
                Some(cause) if cause.is_forbidden() => {
                    "You may not read its Lease. The chart's rbac.readerGroups grants that right."
                        .into()
                }
                Some(cause) => format!("Its Lease cannot be read: {cause}"),
            });
            return status;
        }
    };
    let (state, holder) = (
        lease_state(&lease, now),
        lease
            .spec
            .as_ref()
            .and_then(|it| it.holder_identity.as_ref()),
    );
    let holder = holder.filter(|it| !it.is_empty());
    status.renewed = renewed(&lease);
    status.running = holder.is_some()
        && status
            .renewed
            .is_some_and(|at| now.since(at) <= LONGEST_SILENCE);
    status.leader = holder.map(|it| host_of(it).to_owned());
    status.paused = state.pause;
    status.brakes = Some(BrakesStatus {
        spent: state.deletes,
        budget: config.map(|it| it.limits.deletes_per_sweep),
        breaker_open_in: state.breaker_open_in,
    });
    match activity_of(&lease).filter(|it| holder.is_none_or(|holder| it.holder == *holder)) {
        Some(activity) => {
            status.deletes_in_last_hour = Some(activity.deletes_in_last_hour(now));
            (status.version, status.mode) = (Some(activity.version), activity.mode);
            status.last_sweep = activity.last_sweep;
        }
        None if holder.is_some() => (status.warnings).push(
            "Its leader is of version 0.2.0 or older, which reports neither its version nor its sweeps."
                .into(),
        ),
        None => {}
    }
    status
}

async fn swept_lately(api: &Api, namespaces: &[Text], now: Time) -> Result<Vec<SweptApp>, Failure> {
    let scopes = namespaces.iter().map(|it| Some(it.as_str()));
    let mut events = Vec::new();
    for scope in scopes.chain(namespaces.is_empty().then_some(None)) {
        events.extend(list_events(api, scope, "reason=Swept,source=spark-sweeper").await?);
    }
    events.retain(|it| now.since(it.at) <= Duration::from_hours(1));
    events.sort_by_key(|it| std::cmp::Reverse(it.at));
    // An operator's resource gets a copy of its driver's Event.
    let events = events
        .into_iter()
        .dedup_by(|a, b| (a.at, &a.message) == (b.at, &b.message));
    let apps = events.map(|it| SweptApp {
        at: it.at,
        namespace: it.namespace,
        message: it.message,
    });
    Ok(apps.collect())
}
