//! `explain`, which looks for a name in the cluster, in the daemon's log and in the archive.

use sweeper_cluster::list_events;
use sweeper_core::config::{is_label_value, is_namespace_name};
use sweeper_core::plan::{Filter, Request};
use sweeper_core::{model::Snapshot, text, text::printable};
use sweeper_report::{Explanation, History};

use super::reading::{Reading, Second, read};
use super::terminal::{note, print, say};
use super::{Error, Exit, args::Explain, audit::policies_for, past::Past, policies::Policies};
use super::{reach::try_to_list_pods, session::Session};

pub async fn explain(session: &Session, args: Explain) -> Result<Exit, Error> {
    let narrower = within_the_users_rights(session, &args).await;
    let (session, input) = (narrower.as_ref().unwrap_or(session), &args.input);
    let (mut policies, unreachable) = match policies_for(session, input).await {
        Err(error) if session.config_origin().is_none() => {
            (Policies::defaults(session), Some(error))
        }
        found => (found?, None),
    };
    policies.replace_archive(&args.archive);
    let mut history = search_the_past(session, &policies, &args).await?;
    let second = Second::DaemonOf(&args.name);
    let reading = match unreachable {
        None => read(session, &mut policies, input, Filter::default(), second).await,
        Some(error) => Err(error),
    };
    let has_logs = !args.history.is_empty();
    let (has_failed, (mut report, reading)) = match reading {
        Ok(reading) => (reading.0.has_failures(), reading),
        // The cluster cannot be reached, but the archive or the logs given with --history may still hold the answer.
        Err(error) if (has_logs || !policies.archives().is_empty()) && input.from.is_empty() => {
            let (searched, cause) = (if has_logs { "log" } else { "archive" }, error.message);
            say(&format!(
                "warning: only the {searched} was searched: {cause}"
            ));
            let nothing = policies.each().map(|_| Snapshot::default()).collect();
            let origin = session.origin("history");
            let reading = Reading::offline(&policies, nothing, origin, Request::default)?;
            (error.exit == Exit::Failed, reading)
        }
        Err(error) => return Err(error),
    };
    if let Some(id) = &report.origin.cluster_id {
        history.keep_to_cluster(id);
    }
    let snapshot = &reading.snapshot;
    let daemons = reading.second.as_ref().unwrap_or(snapshot);
    let restraints = reading.introduce(&policies, daemons, &mut report);
    let explanation = Explanation::new(&args.name, report, snapshot, &restraints, history);
    let mut explanation = explanation.map_err(|cause| {
        // The name was not found. Say where this command has not looked, since it may be there.
        let caveats = policies.doubts.iter().chain(&policies.left_out).cloned();
        let caveats = caveats.chain(policies.archives_out_of_reach());
        let caveats = String::from_iter(caveats.map(|it| format!("\n{}", printable(&it))));
        Error {
            exit: Exit::Refused,
            message: format!("{cause}{caveats}"),
        }
    })?;
    if input.from.is_empty() {
        add_what_drivers_wait_for(session, &mut explanation).await?;
    }
    print(|out| explanation.write(args.output, out))?;
    Ok(if has_failed { Exit::Failed } else { Exit::Done })
}

async fn search_the_past(
    session: &Session,
    policies: &Policies,
    args: &Explain,
) -> Result<History, Error> {
    let mut history = History::default();
    let covers = |name: &str| policies.each().any(|it| it.covers(name));
    for path in &args.history {
        let searched = text::open(path).and_then(|log| history.search(log, &args.name, covers));
        searched.map_err(|cause| Error::refused(format!("{}: {cause}", path.display())))?;
    }
    for url in policies.archives() {
        let archived = async {
            let past = Past::at(session, url)?;
            let mut runs = past.runs(&args.name).await?;
            past.mask(&mut runs, true).await?;
            Ok(runs.into_iter().flat_map(|run| run.entries))
        };
        match archived.await {
            Ok(entries) => history.add_archived(entries.map(|(entry, _)| entry)),
            // What is still in the cluster can be explained without it.
            Err(Error { message, .. }) => say(&format!("warning: {message}")),
        }
    }
    Ok(history)
}

/// A session narrowed to one namespace, for a user who gave no `-n` and may not list pods across the cluster. It tries
/// the namespace in `NAMESPACE/NAME` first, and then the context's. `None` if there is no need or no way to narrow.
async fn within_the_users_rights(session: &Session, args: &Explain) -> Option<Session> {
    let global = &session.global;
    if !args.input.from.is_empty() || !global.namespaces.is_empty() || global.all_namespaces {
        return None;
    }
    let cluster = session.connect().await.ok()?;
    try_to_list_pods(&cluster.api, None)
        .await
        .err()
        .filter(|it| it.is_forbidden())?;
    // If the configuration names its namespaces and the user may list each, no cluster-wide right is needed.
    let policies = Policies::find(session).await.ok()?;
    let named = policies
        .each()
        .flat_map(|it| it.named_namespaces())
        .flatten();
    let mut all_named = policies.each().all(|it| it.named_namespaces().is_some());
    for name in named {
        all_named = all_named && try_to_list_pods(&cluster.api, Some(&name)).await.is_ok();
    }
    let prefix = args.name.split_once('/').map(|(prefix, _)| prefix);
    let likely = prefix.filter(|it| is_namespace_name(it)).into_iter();
    for name in likely
        .chain([&*cluster.connection.namespace])
        .filter(|_| !all_named)
    {
        if try_to_list_pods(&cluster.api, Some(name)).await.is_ok() {
            note(format!(
                "You may not list pods across the cluster, so only {name} is searched. -n names another."
            ));
            let mut global = global.clone();
            global.namespaces.push(name.into());
            return Some(session.with(global));
        }
    }
    None
}

/// Adds the last warning Event of each driver that cannot start. Only Events name a missing Secret or ConfigMap.
async fn add_what_drivers_wait_for(
    session: &Session,
    explanation: &mut Explanation,
) -> Result<(), Error> {
    for driver in explanation.drivers_that_wait() {
        let (api, uid) = (&session.connect().await?.api, driver.uid.to_string());
        let fields = format!("type=Warning,involvedObject.uid={uid}");
        if !is_label_value(&uid) {
            continue;
        }
        match list_events(api, Some(&driver.namespace), &fields)
            .await
            .as_deref()
        {
            Ok([last, ..]) => {
                explanation.add_note(format!("The last warning about {driver}: {}", last.message))
            }
            Ok([]) => {}
            Err(cause) => explanation.add_note(format!(
                "The Events of {driver} may say what it waits for, but cannot be read: {cause}"
            )),
        }
    }
    Ok(())
}
