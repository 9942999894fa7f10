//! What `sweep` shows before anything is asked or sent.

use std::collections::BTreeSet;

use sweeper_cluster::{Api, NamespacedName};
use sweeper_core::{
    config::{ModeSource, Policy},
    decide::{App, Finding, tally},
    model::{MODE_ANNOTATION, Mode},
    text::{count, printable, some_of},
};
use sweeper_report::{Installed, InstalledConfig, Notice, policy_warnings};

use super::{policies::Policies, session::Session, terminal::say};
use crate::pass::Pass;

/// Without `--all`.
const APPS: usize = 10;
const NAMESPACES: usize = 5;

pub struct Prompt<'a> {
    pub session: &'a Session<'a>,
    pub api: &'a Api,
    pub policies: &'a Policies,
    pub passes: &'a [Pass<'a>],
    pub context: &'a str,
    pub lists_all_apps: bool,
}

impl Prompt<'_> {
    /// `warnings` are of what the sweep leaves out, and of what it could not read.
    /// Returns the number of objects to delete.
    pub fn show(&self, warnings: &[String]) -> usize {
        let (session, plans) = (self.session, || self.passes.iter().map(Pass::plan));
        let by_app: Vec<_> = plans().flat_map(|plan| plan.targets()).collect();
        let targets = || by_app.iter().flat_map(|(_, leaks)| leaks.iter().copied());

        let mut lines = vec![
            format!("Context:       {} ({})", self.context, session.server()),
            self.policies.in_one_line(),
        ];
        let archives = self.policies.each().flat_map(|it| &it.config.archive.url);
        let archives = BTreeSet::from_iter(archives.map(|url| format!("Archive:       {url}")));
        lines.extend(archives);
        lines.push(match targets().count() {
            0 => "Nothing is to be deleted.".to_owned(),
            number => format!(
                "To sweep:      {} of {}: {}",
                count(number, "object"),
                count(by_app.len(), "app"),
                tally(targets())
            ),
        });
        lines.extend(self.apps(&by_app));
        let running = targets().filter(|it| it.object.is_unfinished_pod()).count();
        if running > 0 {
            let pods = count(running, "pod");
            lines.push(format!("Not finished:  {pods} among them"));
        }
        let nudged = plans().flat_map(|plan| plan.groups_to_nudge()).count();
        if nudged > 0 {
            lines.push(format!(
                "To nudge:      {} that Kueue has not finished",
                count(nudged, "released pod group")
            ));
        }
        lines.iter().for_each(|line| say(&printable(line)));

        let of_policy = self
            .passes
            .iter()
            .flat_map(|pass| policy_warnings(pass.policy(), &pass.listing().snapshot, pass.plan()));
        let sentences = warnings.iter().cloned().chain(of_policy);
        let daemons = self.policies.as_reported(session, self.api);
        let unlike = daemons.iter().filter_map(|(share, installed)| {
            unlike_the_daemon(&self.policies.shares[*share].policy, installed)
        });
        let warnings = self.beyond_the_context(&by_app).into_iter().chain(unlike);
        for warning in warnings.chain(sentences.map(|it| Notice(vec![it]))) {
            let mut text = Vec::new();
            _ = warning.write_after("warning: ", &mut text);
            say(String::from_utf8_lossy(&text).trim_end());
        }
        targets().count()
    }

    /// Those that lose unfinished pods come first, as a mistake about them costs most.
    fn apps(&self, by_app: &[(&App, Vec<&Finding>)]) -> Vec<String> {
        let mut apps = Vec::from_iter(by_app);
        apps.sort_by_key(|(app, _)| !app.would_stop_pods());
        let shown = if self.lists_all_apps {
            apps.len()
        } else {
            APPS
        };
        let line = |(app, leaks): &&(&App, Vec<&Finding>)| {
            let leaks = tally(leaks.iter().copied());
            format!("  {}/{}: {leaks}", app.namespace, app.name)
        };
        let mut lines = Vec::from_iter(apps.iter().take(shown).map(line));
        if apps.len() > shown {
            let more = apps.len() - shown;
            lines.push(format!("  … and {more} more; --all shows them"));
        }
        lines
    }

    /// kubectl keeps to the context's namespace, so its users expect that of any command.
    fn beyond_the_context(&self, by_app: &[(&App, Vec<&Finding>)]) -> Option<Notice> {
        let (own, named) = (
            self.session.context_namespace(),
            &self.session.global.namespaces,
        );
        let namespaces = by_app.iter().map(|(app, _)| app.namespace.as_str());
        let others = BTreeSet::from_iter(namespaces.filter(|name| *name != own));
        // Whoever names one namespace knows where the sweep goes.
        (!others.is_empty() && named.len() != 1).then(|| {
            Notice::from([
                &*format!("this covers more than the context's namespace, {own}:"),
                &format!("it deletes in {}.", some_of(others, NAMESPACES)),
                "To keep to one, pass -n NAMESPACE.",
            ])
        })
    }
}

fn unlike_the_daemon(own: &Policy, installed: &Installed) -> Option<Notice> {
    if installed.is_followed {
        return None;
    }
    let archives = installed
        .policy()
        .map(|it| [it, own].map(|it| it.config.archive.url.is_some()));
    let mut keys = installed.differences(own);
    keys.extend((archives == Some([true, false])).then_some("archive"));
    let how = match installed.config {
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

/// Says so if there are leaks in a namespace whose annotation could not be read.
pub fn unread_modes(pass: &Pass) -> Option<String> {
    let namespaces = &pass.listing().snapshot.namespaces;
    let is_unread = |app: &&App| {
        app.leaks().next().is_some()
            && (app.mode == Mode::Enforce || app.mode_source == ModeSource::NamespaceUnreadable)
            && (namespaces.get(&app.namespace)).is_none_or(|it| it.object.is_none())
    };
    let apps = Vec::from_iter(pass.plan().apps().iter().filter(is_unread));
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
