//! What `sweep` shows before anything is asked or sent.

use std::collections::BTreeSet;

use itertools::Itertools;
use sweeper_cluster::{Connection, NamespacedName};
use sweeper_core::config::{ModeSource, Policy};
use sweeper_core::decide::{App, tally};
use sweeper_core::model::{MODE_ANNOTATION, Mode};
use sweeper_core::text::{count, some_of};
use sweeper_report::{Installed, InstalledConfig, Notice, policy_warnings};

use super::session::{Cluster, Session};
use super::{policies::Policies, terminal::note, terminal::say};
use crate::pass::Pass;

/// How many apps the summary lists without `--all`.
const APPS: usize = 10;
const NAMESPACES: usize = 5;

/// Returns the number of objects to delete.
pub fn summarize(to: &Connection, policies: &Policies, passes: &[Pass], all: bool) -> usize {
    let plans = || passes.iter().map(|pass| &pass.plan);
    let by_app = plans().flat_map(|plan| plan.targets()).collect_vec();
    let targets = || by_app.iter().flat_map(|(_, leaks)| leaks.iter().copied());

    note(format!("Context:       {} ({})", to.name, to.server));
    note(policies.in_one_line());
    for url in policies.archives() {
        note(format!("Archive:       {url}"));
    }
    let objects = count(targets().count(), "object");
    let apps = count(by_app.len(), "app");
    note(match targets().next() {
        None => "Nothing is to be deleted.".to_owned(),
        Some(_) => format!("To sweep:      {objects} of {apps}: {}", tally(targets())),
    });
    // Those that lose unfinished pods come first, as a mistake about them costs most.
    let mut apps = (by_app.iter()).sorted_by_key(|(app, _)| !app.would_stop_pods());
    for (app, leaks) in apps.by_ref().take(if all { usize::MAX } else { APPS }) {
        let leaks = tally(leaks.iter().copied());
        note(format!("  {}/{}: {leaks}", app.namespace, app.name));
    }
    if let more @ 1.. = apps.len() {
        note(format!("  … and {more} more; --all shows them"));
    }
    if let pods @ 1.. = targets().filter(|it| it.object.is_unfinished_pod()).count() {
        note(format!("Not finished:  {} among them", count(pods, "pod")));
    }
    if let groups @ 1.. = plans().flat_map(|plan| plan.groups_to_nudge()).count() {
        let groups = count(groups, "released pod group");
        note(format!(
            "To nudge:      {groups} that Kueue has not finished"
        ));
    }
    targets().count()
}

/// Prints all warnings before the prompt. `warnings` are the caller's, about what the sweep skips or could not read.
pub fn warn(
    session: &Session,
    cluster: &Cluster,
    policies: &Policies,
    passes: &[Pass],
    warnings: &[String],
) {
    // kubectl keeps to the context's namespace, so its users expect that of any command.
    let own = &cluster.connection.namespace;
    let apps = passes.iter().flat_map(|pass| pass.plan.targets());
    let namespaces = apps.map(|(app, _)| app.namespace.as_str());
    let others = BTreeSet::from_iter(namespaces.filter(|name| name != own));
    // Whoever names one namespace knows where the sweep goes.
    let beyond = (!others.is_empty() && session.global.namespaces.len() != 1).then(|| {
        Notice::from([
            &*format!("this covers more than the context's namespace, {own}:"),
            &format!("it deletes in {}.", some_of(others, NAMESPACES)),
            "To keep to one, pass -n NAMESPACE.",
        ])
    });
    let daemons = policies.as_reported(session, &cluster.api).into_iter();
    let unlike = daemons.filter_map(|(at, it)| unlike_the_daemon(&policies.shares[at].policy, &it));
    let of_policy = |it: &Pass| policy_warnings(it.policy, &it.listing.snapshot, &it.plan);
    let sentences = (warnings.iter().cloned()).chain(passes.iter().flat_map(of_policy));
    for warning in itertools::chain!(beyond, unlike, sentences.map(|it| Notice(vec![it]))) {
        say(warning.wrapped("warning: ").trim_end());
    }
}

fn unlike_the_daemon(own: &Policy, installed: &Installed) -> Option<Notice> {
    let has_an_archive = |policy: &Policy| policy.config.archive.url.is_some();
    let lacks_it = installed.policy().is_some_and(has_an_archive) && !has_an_archive(own);
    let mut keys = installed.differences(own);
    keys.extend(lacks_it.then_some("archive"));
    let how = match installed.config {
        _ if installed.is_followed => return None,
        InstalledConfig::NotUnderstood => "which this version cannot read.".to_owned(),
        _ if keys.is_empty() => return None,
        _ => format!("which differs in {}.", keys.join(", ")),
    };
    let mut notice = Notice::from([
        "the daemon here has its own configuration,",
        &how,
        &format!("To use that: {}", installed.config_flag()),
    ]);
    if installed.name == NamespacedName::installed() {
        notice.0.push(format!("(configmap:{})", installed.name));
    }
    Some(notice)
}

/// A warning if there are leaks in a Namespace that could not be read, so that its mode annotation is unknown.
pub fn unread_modes(pass: &Pass) -> Option<String> {
    let namespaces = &pass.listing.snapshot.namespaces;
    let is_unread = |app: &&App| {
        app.leaks().next().is_some()
            && (app.mode == Mode::Enforce || app.mode_source == ModeSource::NamespaceUnreadable)
            && (namespaces.get(&app.namespace)).is_none_or(|it| it.object.is_none())
    };
    let apps = Vec::from_iter(pass.plan.apps().iter().filter(is_unread));
    let effect = match apps.iter().any(|app| app.mode == Mode::Enforce) {
        true => format!("this sweep obeys neither its {MODE_ANNOTATION} nor a pin on it"),
        false => "its leaks stay".to_owned(),
    };
    let names = BTreeSet::from_iter(apps.iter().map(|app| &app.namespace));
    (!names.is_empty()).then(|| {
        let names = some_of(names, NAMESPACES);
        format!("The mode of the Namespace {names} cannot be read, so {effect}.")
    })
}
