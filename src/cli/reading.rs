//! Reads the cluster or the dumps for a command that sends no write, and for a second policy if it has one.

use std::{io::Read, path::PathBuf};

use futures_util::future::join_all;
use sweeper_core::{
    config::Policy,
    dump::Dumps,
    kinds::kinds_to_read,
    model::Snapshot,
    plan::{Filter, Plan, Request},
    text,
};
use sweeper_report::{Installed, Notice, Origin, Query, Report, Restraints};

use super::{
    Error, args::Input, policies::Policies, reach, session::Session, share::Share, terminal,
};

pub struct Reading {
    pub report: Report,
    pub snapshot: Snapshot,
    /// What was read for the second policy, if the first's snapshot does not serve it.
    pub second: Option<Snapshot>,
    pub daemons: Daemons,
}

/// Each daemon that concerns the command, with the index of the share that judges its namespaces.
pub struct Daemons(Vec<(usize, Installed)>);

impl Daemons {
    /// Tells of them on top of the report.
    pub fn introduce<'a>(
        &'a self,
        policies: &'a Policies,
        snapshot: &'a Snapshot,
        report: &mut Report,
    ) -> Restraints<'a> {
        let pairs = self
            .0
            .iter()
            .map(|(share, installed)| (&policies.shares[*share].policy, installed));
        let restraints = Restraints::new(snapshot, pairs, report.plan.now());
        let doubts = policies.doubts.iter().map(|it| Notice(vec![it.clone()]));
        report.tell_first(doubts);
        // Whoever names a namespace would take an empty report for an all-clear.
        match policies.first().only_namespaces.is_empty() {
            true => report.warnings.extend(policies.left_out.iter().cloned()),
            false => report.tell_first(policies.left_out.iter().map(|it| Notice(vec![it.clone()]))),
        }
        report.warnings.extend(
            policies
                .shares
                .iter()
                .filter_map(Share::archive_out_of_reach),
        );
        report.note_pauses(|namespace| policies.is_paused_in(namespace));
        restraints.introduce(report);
        restraints
    }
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
    /// For an answer from the past alone.
    pub fn of_nothing(session: &Session, policies: &Policies) -> Self {
        let (snapshot, policy) = (Snapshot::default(), policies.first());
        let plan = Plan::new(
            &snapshot,
            policy,
            sweeper_core::local_time(),
            Request::default(),
        );
        let origin = session.origin("history".to_owned());
        Self {
            report: Report::new(origin, plan, None, &snapshot, policy),
            snapshot,
            second: None,
            daemons: Daemons(vec![(0, Installed::default())]),
        }
    }
}

pub async fn read(
    session: &mut Session<'_>,
    policies: &mut Policies,
    input: &Input,
    filter: Filter,
    second: Second<'_>,
) -> Result<Reading, Error> {
    let request = || Request {
        filter: filter.clone(),
        now: input.now,
        ..Request::default()
    };
    let given = match second {
        Second::Given(policy) => Some(policy),
        _ => None,
    };
    given.inspect(|it| policies.shares[0].policy.keep_labels_for(it));
    if !input.from.is_empty() {
        let other = given.filter(|it| !reads_enough_for(policies.first(), it));
        let mut snapshots = read_dumps(&Vec::from_iter(policies.each().chain(other)), &input.from)?;
        let second = other.and_then(|_| snapshots.pop());
        let reports = policies.each().zip(snapshots).map(|(policy, snapshot)| {
            let plan = Plan::new(&snapshot, policy, sweeper_core::local_time(), request());
            let origin = origin_of_dumps(session, &input.from);
            (Report::new(origin, plan, None, &snapshot, policy), snapshot)
        });
        let (report, snapshot) = as_one(reports)?;
        let unseen = (0..policies.shares.len()).map(|share| (share, Installed::default()));
        return Ok(Reading {
            report,
            snapshot,
            second,
            daemons: Daemons(unseen.collect()),
        });
    }

    let (api, origin) = session.connect().await?;
    join_all(
        policies
            .daemons
            .iter()
            .map(|it| it.glance_at_the_lease(&api)),
    )
    .await;
    let mut daemons = policies.as_reported(session, &api);
    for (share, installed) in &daemons {
        let other = installed.policy().filter(|_| !installed.is_followed);
        other.inspect(|it| policies.shares[*share].policy.keep_labels_for(it));
    }
    let passes = session.begin_passes(&api, policies.each(), request).await?;
    let (mut report, snapshot) =
        as_one(passes.into_iter().map(|pass| pass.finish(origin.clone())))?;
    report.tell_of_rights(reach::hint(session, policies, &api, &snapshot).await);
    let other = match second {
        Second::DaemonOf(name) => {
            let query = Query::new(name);
            let app = report.plan.apps().iter().find(|app| query.fits(app));
            daemons.sort_by_key(|(_, it)| app.is_some_and(|app| !it.may_cover(&app.namespace)));
            let daemon = daemons.first().filter(|(_, it)| !it.is_followed);
            daemon.and_then(|(_, it)| it.policy())
        }
        _ => given,
    };
    let second = match other.filter(|it| !reads_enough_for(policies.first(), it)) {
        Some(policy) => Some(session.list(&api, policy).await?.snapshot),
        None => None,
    };
    Ok(Reading {
        report,
        snapshot,
        second,
        daemons: Daemons(daemons),
    })
}

pub fn as_one(
    passes: impl IntoIterator<Item = (Report, Snapshot)>,
) -> Result<(Report, Snapshot), Error> {
    Report::of_all(passes).ok_or_else(|| Error::failed("there is no policy to judge by"))
}

/// A record keeps only what its policy asks for, so another policy may find too little in it.
fn reads_enough_for(own: &Policy, other: &Policy) -> bool {
    let differences = own.differences(other);
    (own.config.namespaces.is_all() || !differences.contains(&"namespaces"))
        && own.yields_to.is_empty()
        && !differences.contains(&"appLabels")
        && !differences.contains(&"launchers")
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
fn read_dumps(policies: &[&Policy], paths: &[PathBuf]) -> Result<Vec<Snapshot>, Error> {
    let _bar = terminal::progress("{spinner} Reading the dump", 0);
    let mut readers = Vec::from_iter(policies.iter().map(|policy| Dumps::new(policy)));
    for path in paths {
        let name = name_of(path);
        if readers.len() == 1 || path != "-" && path.is_file() {
            (readers.iter_mut()).try_for_each(|dumps| dumps.read(&name, text::open(path)))?;
            continue;
        }
        // A pipe can be read only once.
        let mut content = Vec::new();
        let read = text::open(path).and_then(|mut pipe| pipe.read_to_end(&mut content));
        read.map_err(|cause| Error::refused(format!("{name}: {cause}")))?;
        (readers.iter_mut()).try_for_each(|dumps| dumps.read(&name, Ok(&content[..])))?;
    }
    Ok(readers.into_iter().map(Dumps::finish).collect())
}

fn origin_of_dumps(session: &Session, paths: &[PathBuf]) -> Origin {
    let first = paths.first().map(name_of).unwrap_or_default();
    let first = first.rsplit('/').next().unwrap_or_default();
    let cluster = match paths.len() {
        0 | 1 => first.to_owned(),
        number => format!("{first} and {} more", number - 1),
    };
    Origin {
        is_dump: true,
        ..session.origin(cluster)
    }
}
