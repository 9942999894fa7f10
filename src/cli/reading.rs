//! Reads the cluster or the dumps for a command that sends no write, and for a second policy if it has one.

use std::{io::Read, path::PathBuf};

use futures_util::future::join_all;
use sweeper_cluster::Call;
use sweeper_core::model::{Snapshot, Text};
use sweeper_core::plan::{Filter, Plan, Request};
use sweeper_core::{config::Policy, dump::Dumps, kinds::kinds_to_read, text};
use sweeper_report::{Installed, Notice, Origin, Query, Report, Restraints};

use super::namespaces::{confirm, confirm_in_dump};
use super::session::{Session, ask_the_neighbours, read_use};
use super::{Error, args::Input, policies::Policies, reach, terminal};

/// What a report was made from.
pub struct Reading {
    pub snapshot: Snapshot,
    /// What was read for the second policy, if the first's snapshot does not serve it.
    pub second: Option<Snapshot>,
    /// Each daemon that concerns the command, with the index of the share that judges its namespaces.
    daemons: Vec<(usize, Installed)>,
}

/// The policy that the snapshot is to be judged by as well.
#[derive(Clone, Copy)]
pub enum Second<'a> {
    None,
    Given(&'a Policy),
    /// That of the daemon of the app with this name, if `--config` names another.
    DaemonOf(&'a str),
}

impl Reading {
    /// Tells of the daemons on top of the report.
    pub fn introduce<'a>(
        &'a self,
        policies: &'a Policies,
        snapshot: &'a Snapshot,
        report: &mut Report,
    ) -> Restraints<'a> {
        let pairs = (self.daemons.iter()).map(|(share, it)| (&policies.shares[*share].policy, it));
        let restraints = Restraints::new(snapshot, pairs, report.plan.now());
        let notice = |sentence: &String| Notice(vec![sentence.clone()]);
        report.tell_first(policies.doubts.iter().map(notice));
        // Whoever names a namespace would take an empty report for an all-clear.
        match policies.first().only_namespaces.is_empty() {
            true => report.warnings.extend(policies.left_out.iter().cloned()),
            false => report.tell_first(policies.left_out.iter().map(notice)),
        }
        report.warnings.extend(policies.archives_out_of_reach());
        report.note_pauses(|namespace| policies.is_paused_in(namespace));
        restraints.introduce(report);
        restraints
    }

    /// Of what no cluster was asked for: a snapshot for each policy, and perhaps one more for a second.
    pub fn offline(
        policies: &Policies,
        mut snapshots: Vec<Snapshot>,
        origin: Origin,
        request: impl Fn() -> Request,
    ) -> Result<(Report, Self), Error> {
        let second = snapshots.split_off(policies.shares.len()).pop();
        let (report, snapshot) = as_one(policies.each().zip(snapshots).map(|(policy, it)| {
            let plan = Plan::new(&it, policy, sweeper_core::local_time(), request());
            (Report::new(origin.clone(), plan, None, &it, policy), it)
        }))?;
        let unseen = (0..policies.shares.len()).map(|share| (share, Installed::default()));
        let reading = Self {
            snapshot,
            second,
            daemons: unseen.collect(),
        };
        Ok((report, reading))
    }
}

pub async fn read(
    session: &Session,
    policies: &mut Policies,
    input: &Input,
    filter: Filter,
    second: Second<'_>,
) -> Result<(Report, Reading), Error> {
    let request = || Request {
        filter: filter.clone(),
        now: input.now,
        ..Request::default()
    };
    let mut other = None;
    if let Second::Given(policy) = second {
        policies.shares[0].policy.keep_labels_for(policy);
        other = Some(policy);
    }
    if let [first, more @ ..] = &input.from[..] {
        let other = other.filter(|it| !reads_enough_for(policies.first(), it));
        let mut snapshots = read_dumps(policies.each().chain(other), &input.from)?;
        for (policy, snapshot) in policies.each().zip(&mut snapshots) {
            ask_the_neighbours(policy, snapshot).await;
            read_use(
                policy,
                snapshot,
                input.now.unwrap_or_else(sweeper_core::local_time),
            )
            .await;
        }
        let is_left_out = |name: &Text| !policies.each().any(|it| it.covers(name));
        let was_seen = |name: &Text| snapshots.iter().any(|it| it.namespaces.contains_key(name));
        confirm_in_dump(&session.global.namespaces, |name| {
            was_seen(name) || is_left_out(name)
        })?;
        let first = name_of(first);
        let first = first.rsplit('/').next().unwrap_or_default();
        let mut origin = match more.len() {
            0 => session.origin(first),
            more => session.origin(&format!("{first} and {more} more")),
        };
        origin.is_dump = true;
        return Reading::offline(policies, snapshots, origin, request);
    }

    let cluster = session.connect().await?;
    let (api, origin) = (&cluster.api, session.origin(&cluster.connection.name));
    // A report does without the daemons that cannot be found at once.
    _ = policies.add_daemons(session, api, Call::briefly).await;
    join_all((policies.daemons.iter()).map(|it| it.glance_at_the_lease(api))).await;
    let mut daemons = policies.as_reported(session, api);
    for (share, installed) in daemons.iter().filter(|(_, it)| !it.is_followed) {
        (installed.policy()).inspect(|it| policies.shares[*share].policy.keep_labels_for(it));
    }
    let passes = cluster.begin_passes(policies.each(), request).await?;
    let (mut report, snapshot) = as_one(passes.into_iter().map(|it| it.finish(origin.clone())))?;
    report.tell_of_rights(reach::hint(cluster, &origin, policies, &snapshot).await);
    let was_seen = |name: &Text| snapshot.namespaces.contains_key(name);
    let doubts = confirm(api, &session.global.namespaces, was_seen).await?;
    report.tell_first(
        doubts
            .into_iter()
            .filter(|_| snapshot.coverage.iter().all(|it| !it.is_fault())),
    );
    if let Second::DaemonOf(name) = second {
        let query = Query::new(name);
        let app = report.plan.apps().iter().find(|app| query.fits(app));
        daemons.sort_by_key(|(_, it)| app.is_some_and(|app| !it.may_cover(&app.namespace)));
        let daemon = daemons.first().filter(|(_, it)| !it.is_followed);
        other = daemon.and_then(|(_, it)| it.policy());
    }
    let second = match other.filter(|it| !reads_enough_for(policies.first(), it)) {
        Some(policy) => Some(cluster.list(policy).await?.snapshot),
        None => None,
    };
    let reading = Reading {
        snapshot,
        second,
        daemons,
    };
    Ok((report, reading))
}

pub fn as_one(all: impl Iterator<Item = (Report, Snapshot)>) -> Result<(Report, Snapshot), Error> {
    Report::of_all(all).ok_or_else(|| Error::failed("there is no policy to judge by"))
}

/// A record keeps only what its policy asks for, so another policy may find too little in it.
fn reads_enough_for(own: &Policy, other: &Policy) -> bool {
    let differences = own.differences(other);
    (own.config.namespaces.is_all() || !differences.contains(&"namespaces"))
        && own.yields_to.is_empty()
        && !differences.contains(&"appLabels")
        && !differences.contains(&"launchers")
        && !differences.contains(&"runLabels")
        && kinds_to_read(own) == kinds_to_read(other)
        && (own.needs_namespace_objects() || !other.needs_namespace_objects())
}

fn name_of(path: &PathBuf) -> String {
    match path == "-" {
        true => "stdin".to_owned(),
        false => path.display().to_string(),
    }
}

/// A snapshot for each policy.
fn read_dumps<'p>(
    policies: impl Iterator<Item = &'p Policy>,
    paths: &[PathBuf],
) -> Result<Vec<Snapshot>, Error> {
    let _bar = terminal::progress("{spinner} Reading the dump", 0);
    let mut readers = Vec::from_iter(policies.map(Dumps::new));
    for path in paths {
        let name = name_of(path);
        let is_read_directly = readers.len() == 1 || path != "-" && path.is_file();
        let mut each = readers.iter_mut();
        let read = if is_read_directly {
            each.try_for_each(|dumps| dumps.read(&name, text::open(path)))
        } else {
            // A pipe can be read only once.
            let mut content = Vec::new();
            let read = text::open(path).and_then(|mut pipe| pipe.read_to_end(&mut content));
            read.map_err(|cause| Error::refused(format!("{name}: {cause}")))?;
            each.try_for_each(|dumps| dumps.read(&name, Ok(&content[..])))
        };
        read.map_err(Error::refused)?;
    }
    Ok(readers.into_iter().map(Dumps::finish).collect())
}
