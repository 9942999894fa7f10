//! Reads the cluster or the dumps for a command that changes nothing, and makes its report.

use std::{io::Read, path::PathBuf};

use futures_util::future::join_all;
use sweeper_cluster::Call;
use sweeper_core::model::{Snapshot, Text};
use sweeper_core::plan::{Filter, Plan, Request};
use sweeper_core::{config::Policy, dump::Dumps, kinds::kinds_to_read, text};
use sweeper_report::{Installed, Notice, Origin, Query, Report, Restraints};

use super::namespaces::{confirm, confirm_in_dump};
use super::session::{Session, read_use, read_yunikorn};
use super::{Error, args::Input, policies::Policies, reach, terminal};

/// What a report was made from.
pub struct Reading {
    pub snapshot: Snapshot,
    /// A snapshot for the second policy, if `snapshot` lacks something that this policy needs.
    pub second: Option<Snapshot>,
    /// Each daemon that concerns the command, with the index of the share that judges its namespaces.
    daemons: Vec<(usize, Installed)>,
}

/// A second policy to judge by, for `audit --compare` and `explain`.
#[derive(Clone, Copy)]
pub enum Second<'a> {
    None,
    Given(&'a Policy),
    /// The policy of the daemon that covers the app with this name, if `--config` chose a different policy.
    DaemonOf(&'a str),
}

impl Reading {
    /// Adds the notices about installed daemons to the report: their pauses, their brakes and how their policies
    /// differ.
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
        // With `-n`, these go first, since an empty report would otherwise look like an all-clear.
        match policies.first().only_namespaces.is_empty() {
            true => report.warnings.extend(policies.left_out.iter().cloned()),
            false => report.tell_first(policies.left_out.iter().map(notice)),
        }
        report.warnings.extend(policies.archives_out_of_reach());
        report.note_pauses(|namespace| policies.is_paused_in(namespace));
        restraints.introduce(report);
        restraints
    }

    /// Makes the report without a cluster. `snapshots` has one for each policy, and may end with one for a second
    /// policy.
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
            read_yunikorn(policy, snapshot).await;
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
    // If the daemons cannot be found quickly, the report is made without them.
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

/// Whether a snapshot that was read for `own` can be judged by `other` too. A snapshot has only the namespaces, kinds
/// and labels that its policy needs.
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
