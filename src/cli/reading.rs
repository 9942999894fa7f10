//! Reads the cluster or the dumps for a command that sends no write, and for a second policy if it has one.

use std::{io::Read, path::PathBuf};

use super::{Error, args::Input, installed, reach, session::Session, terminal};
use crate::{
    config::Policy,
    dump::Dumps,
    kinds::kinds_to_read,
    model::Snapshot,
    plan::{Filter, Plan, Request},
    report::{Installed, Origin, Report},
    text,
};

pub struct Reading {
    pub report: Report,
    pub snapshot: Snapshot,
    /// What was read for the second policy, if the first's snapshot does not serve it.
    pub second: Option<Snapshot>,
    pub installed: Installed,
}

/// The policy that the snapshot is to be judged by as well.
#[derive(Clone, Copy)]
pub enum Second<'a> {
    None,
    Given(&'a Policy),
    /// That of the installed daemon, if one is seen.
    Daemons,
}

pub async fn read(
    session: &mut Session<'_>,
    input: &Input,
    filter: Filter,
    second: Second<'_>,
) -> Result<Reading, Error> {
    let request = Request {
        filter,
        now: input.now,
        ..Request::default()
    };
    let given = match second {
        Second::Given(policy) => Some(policy),
        _ => None,
    };
    given.inspect(|it| session.policy.keep_labels_for(it));
    if !input.from.is_empty() {
        let other = given.filter(|it| !reads_enough_for(&session.policy, it));
        let policies = Vec::from_iter([&session.policy].into_iter().chain(other));
        let mut snapshots = read_dumps(&policies, &input.from)?.into_iter();
        let snapshot = snapshots.next().unwrap_or_default();
        let plan = Plan::new(&snapshot, &session.policy, crate::local_time(), request);
        let origin = origin_of_dumps(session, &input.from);
        return Ok(Reading {
            report: Report::new(origin, plan, None, &snapshot, &session.policy),
            snapshot,
            second: snapshots.next(),
            installed: Installed::default(),
        });
    }

    let (api, origin) = session.connect().await?;
    let installed = installed::find(session, &api).await;
    (installed.policy()).inspect(|it| session.policy.keep_labels_for(it));
    let (mut report, snapshot) = session.begin_pass(&api, request).await?.finish(origin);
    report.tell_of_rights(reach::hint(session, &api, &snapshot).await);
    let other = match second {
        Second::Daemons => installed.policy(),
        _ => given,
    };
    let second = match other.filter(|it| !reads_enough_for(&session.policy, it)) {
        Some(policy) => Some(session.list(&api, policy).await?.snapshot),
        None => None,
    };
    Ok(Reading {
        report,
        snapshot,
        second,
        installed,
    })
}

/// A record keeps only what its policy asks for, so another policy may find too little in it.
fn reads_enough_for(own: &Policy, other: &Policy) -> bool {
    let (differences, namespaces) = (own.differences(other), &own.config.namespaces);
    let covers_all = namespaces.include.is_empty() && namespaces.exclude.is_empty();
    (covers_all || !differences.contains(&"namespaces"))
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
