//! A plan and its outcomes, with all else that a document is built from.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use itertools::{Itertools, chain};
use sweeper_core::account::{Account, Cost, Money};
use sweeper_core::decide::{App, Finding, Witness};
use sweeper_core::model::{self, Uid, Verdict};
use sweeper_core::model::{Coverage, Namespace, Outcome, Reason, Role, Snapshot, Status, Text};
use sweeper_core::plan::{Attempt, Outcomes, Plan};
use sweeper_core::schedulers::hierarchy_of;
use sweeper_core::text::{count, shell_word, some_of};
use sweeper_core::{config::Policy, trail::Entry};

use crate::document::{DaemonSummary, Daemons, Notice, Totals};
use crate::warnings::warnings;

pub const NARROWED_DUMP: &str = "The dump has executors but no Namespace object, so a selector or a name may have \
    narrowed it, and a driver that it lacks may be alive.";
pub const HOW_TO_DUMP: &str = "`spark-sweeper audit --help` shows how to save a whole";

/// Where a report comes from, and how to get there again in a printed command.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    pub cluster: String,
    pub cluster_id: Option<Text>,
    pub is_dump: bool,
    /// `--kubeconfig` and `--context`, which kubectl takes too.
    pub connection_flags: Vec<String>,
    /// `--config`, `-n` and the like, each followed by its value.
    pub policy_flags: Vec<String>,
}

impl Origin {
    pub fn how_to_see_the_rights(&self) -> String {
        let flags = self
            .connection_flags
            .iter()
            .map(|it| format!(" {}", shell_word(it)));
        format!(
            "`spark-sweeper check{}` shows the rights",
            String::from_iter(flags)
        )
    }
}

pub struct Report {
    pub origin: Origin,
    pub plan: Plan,
    /// `None` for an audit.
    pub outcomes: Option<Outcomes>,
    pub warnings: Vec<String>,
    /// From a daemon: the last hour's deletes and releases, newest first.
    pub recent: Option<Vec<Arc<Entry>>>,
    /// The waste that the plan found, before any delete.
    pub(crate) totals: Totals,
    pub(crate) notices: Notices,
    /// The report is narrowed to the one app that `explain` was asked about.
    pub(crate) explains_an_app: bool,
    /// One for each installation that the report spans. There is at least one.
    pub(crate) policies: Vec<Policy>,
    /// The namespaces that `wording/settings.rs` judges again, to find the setting that would clear an
    /// object that stays. The next two fields cache its results.
    pub(crate) namespaces_to_advise: BTreeMap<Text, model::Arc<Namespace>>,
    pub(crate) settings_for_suspects: OnceLock<HashMap<Uid, String>>,
    pub(crate) cleared_by_their_kind: OnceLock<HashSet<Uid>>,
    /// The namespaces whose dump may leave out live drivers.
    narrowed: BTreeSet<Text>,
}

/// What a command says beside its report. It is empty in the daemon's own reports.
#[derive(Default)]
pub struct Notices {
    pub preface: Vec<Notice>,
    /// The preface begins with a hint on which namespaces the user may read, so
    /// forbidden lists are not reported one by one.
    pub covers_forbidden_lists: bool,
    /// The modes and breakers that keep leaks in this report from being deleted.
    pub held_back: Vec<Notice>,
    /// How many of the leaks a daemon's modes let it delete, and that in words.
    pub enforced_leaks: Option<(usize, String)>,
    pub daemons: Vec<DaemonSummary>,
    /// The command has a configuration of its own, which a daemon's differs from.
    pub differs_from_a_daemon: bool,
    /// The report's namespaces in which deletes are paused.
    pub paused_in: BTreeSet<Text>,
}

impl Notices {
    pub fn all(&self) -> impl Iterator<Item = String> {
        chain(&self.preface, &self.held_back).map(Notice::to_string)
    }

    pub fn daemons(&self) -> Daemons<'_> {
        Daemons {
            daemon: self.daemons.first(),
            daemons: Some(&self.daemons[..]).filter(|all| all.len() > 1),
        }
    }
}

pub fn totals(plan: &Plan, snapshot: &Snapshot) -> Totals {
    Totals::new(Account::new(plan, snapshot), hierarchy_of(snapshot))
}

/// An executor that has ended, and that stays with its live app because `finishedExecutors` is not set.
pub fn is_a_kept_dead_executor(finding: &Finding) -> bool {
    let witness = finding.witness();
    matches!(witness, Some(Witness::FinishedExecutorsUnset))
}

impl Report {
    pub fn new(
        origin: Origin,
        plan: Plan,
        outcomes: Option<Outcomes>,
        snapshot: &Snapshot,
        policy: &Policy,
    ) -> Self {
        // A full dump includes the Namespace objects. One that lacks them may have been
        // filtered, and so may lack drivers too.
        let narrowed = snapshot.namespaces.values().filter(|it| {
            let has_executors = || it.objects.iter().any(|it| it.has_role(Role::Executor));
            origin.is_dump && it.object.is_none() && has_executors()
        });
        let may_get_advice = |it: &Finding| {
            it.verdict == Verdict::Suspect
                || it.reason == Reason::KindDisabled
                || is_a_kept_dead_executor(it)
        };
        let apps = plan.apps().iter();
        let apps =
            apps.filter(|it| !it.quotas.is_empty() || it.findings.iter().any(may_get_advice));
        let names = apps.map(|it| &it.namespace);
        let to_advise = names
            .dedup()
            .filter_map(|name| snapshot.namespaces.get(name));
        let to_advise = to_advise.map(|it| (it.name.clone(), it.clone()));
        let unmatched = plan.unmatched().map(str::to_owned);
        let warnings = warnings(snapshot, policy, &plan, origin.is_dump);
        let mut report = Self {
            warnings: chain!(unmatched, warnings, outcomes.as_ref().and_then(unwarned)).collect(),
            recent: None,
            totals: totals(&plan, snapshot),
            notices: Notices::default(),
            explains_an_app: false,
            policies: vec![policy.clone()],
            namespaces_to_advise: to_advise.collect(),
            settings_for_suspects: OnceLock::new(),
            cleared_by_their_kind: OnceLock::new(),
            narrowed: narrowed.map(|it| it.name.clone()).collect(),
            origin,
            plan,
            outcomes,
        };
        if report.count_where(|it| report.may_lack_the_driver_of(it)) > 0 {
            let warning =
                format!("Some drivers are taken to be gone. {NARROWED_DUMP} {HOW_TO_DUMP} one.");
            report.warnings.push(warning);
        }
        report
    }

    /// Merges the reports and the snapshots of passes over different namespaces. `None` if there was no pass.
    pub fn of_all(passes: impl IntoIterator<Item = (Self, Snapshot)>) -> Option<(Self, Snapshot)> {
        let passes = passes.into_iter();
        passes.reduce(|(mut report, mut snapshot), (mut other, theirs)| {
            // A filter that matches nothing in one pass may match in the other.
            for it in [&mut report, &mut other] {
                it.warnings.retain(|text| it.plan.unmatched() != Some(text));
            }
            report.plan = report.plan.beside(other.plan);
            snapshot.namespaces.extend(theirs.namespaces);
            snapshot.cluster_scoped.extend(theirs.cluster_scoped);
            snapshot.readings = match (snapshot.readings, theirs.readings) {
                (Some(Ok(ours)), Some(Ok(theirs))) => Some(Ok(ours.beside(&theirs).into())),
                (ours, theirs) => ours.or(theirs),
            };
            snapshot.normalize();
            snapshot.coverage = report.plan.coverage().to_vec();
            report.totals = totals(&report.plan, &snapshot);
            report.outcomes = chain(report.outcomes, other.outcomes).reduce(Outcomes::beside);
            let unmatched = report.plan.unmatched().map(str::to_owned);
            let warnings = chain!(unmatched, report.warnings, other.warnings);
            report.warnings = warnings.unique().collect();
            (report.namespaces_to_advise).extend(other.namespaces_to_advise);
            report.narrowed.extend(other.narrowed);
            report.policies.extend(other.policies);
            (report, snapshot)
        })
    }

    /// `hint` says where the user's rights reach, if lists were forbidden for lack of `-n`.
    pub fn tell_of_rights(&mut self, hint: Option<Notice>) {
        self.notices.covers_forbidden_lists = hint.is_some();
        self.notices.preface.extend(hint);
    }

    /// What a reader must know before the report.
    pub fn tell_first(&mut self, notices: impl IntoIterator<Item = Notice>) {
        self.notices.preface.extend(notices);
    }

    /// So that no `sweep` is offered for what a pause holds back.
    pub fn note_pauses(&mut self, is_paused_in: impl Fn(&str) -> bool) {
        let namespaces = self.plan.apps().iter().map(|app| &app.namespace).dedup();
        self.notices.paused_in = namespaces.filter(|it| is_paused_in(it)).cloned().collect();
    }

    pub fn has_leaks(&self) -> bool {
        self.leaking_apps().next().is_some()
    }

    /// Whether something could not be read or deleted.
    pub fn has_failures(&self) -> bool {
        let failed = |outcomes: &Outcomes| {
            let mut attempts = outcomes.attempts.values();
            outcomes.halted.is_some() || attempts.any(|it| it.outcome == Outcome::Failed)
        };
        !self.plan.is_complete() || self.outcomes.as_ref().is_some_and(failed)
    }

    pub fn outcome_of(&self, finding: &Finding) -> Option<Outcome> {
        self.outcomes.as_ref()?.of(finding)
    }

    pub fn is_settled(&self, finding: &Finding) -> bool {
        self.outcome_of(finding).is_some_and(Outcome::is_settled)
    }

    pub(crate) fn attempt(&self, finding: &Finding) -> Option<&Attempt> {
        self.outcomes.as_ref()?.attempt(finding)
    }

    pub(crate) fn error_of(&self, finding: &Finding) -> Option<&str> {
        self.attempt(finding)?.error.as_deref()
    }

    pub(crate) fn leaking_apps(&self) -> impl Iterator<Item = &App> {
        let apps = self.plan.apps().iter();
        apps.filter(|app| app.leaks().next().is_some())
    }

    pub(crate) fn apps_with_suspects(&self) -> impl Iterator<Item = &App> {
        let apps = self.plan.apps().iter();
        apps.filter(|app| app.suspects().next().is_some())
    }

    /// How many of its leaks are still there for a sweep to act on.
    pub(crate) fn leaks_left(&self, app: &App) -> usize {
        app.leaks().filter(|leak| !self.is_settled(leak)).count()
    }

    pub(crate) fn count_where(&self, test: impl Fn(&Finding) -> bool) -> usize {
        self.plan.findings().filter(|finding| test(finding)).count()
    }

    pub(crate) fn money_of(&self, app: &App) -> Money {
        let config = &self.policy_in(&app.namespace).config;
        Money::wasted_by(app, config, self.plan.now(), |it| self.is_settled(it))
    }

    /// What the waste of all the apps costs.
    pub(crate) fn money(&self) -> Money {
        self.plan.apps().iter().map(|app| self.money_of(app)).sum()
    }

    /// What leftovers and suspects waste together, before any delete.
    pub(crate) fn waste(&self) -> Cost {
        Cost::sum(self.totals.teams.iter().map(|it| &it.cost))
    }

    pub(crate) fn is_about_a_queue(&self) -> bool {
        self.plan.filter().queue.is_some()
    }

    pub(crate) fn is_narrowed(&self) -> bool {
        self.plan.filter().narrows_a_sweep() || self.explains_an_app
    }

    pub(crate) fn policy_in(&self, namespace: &str) -> &Policy {
        let covering = self.policies.iter().find(|policy| policy.covers(namespace));
        covering.unwrap_or(&self.policies[0])
    }

    /// Whether the driver counts as gone only because it is missing from a dump that may have been filtered.
    pub(crate) fn may_lack_the_driver_of(&self, finding: &Finding) -> bool {
        let is_called_gone = finding.driver_gone || finding.reason == Reason::DriverGone;
        let is_narrowed = self.narrowed.contains(&finding.object.namespace);
        finding.driver.is_none() && is_called_gone && is_narrowed
    }

    /// The kinds that could not be read, without the forbidden ones if the hint about rights explains those.
    pub(crate) fn faults_to_tell(&self) -> impl Iterator<Item = &Coverage> {
        let tells_all = !self.notices.covers_forbidden_lists;
        let faults = self.plan.faults();
        faults.filter(move |it| tells_all || it.status != Status::Forbidden)
    }

    /// A `spark-sweeper` command line with this report's cluster, policy and filter. With `app`, it selects that app
    /// instead, and names its namespace, since another namespace may have an app with the same id.
    pub(crate) fn command(&self, verb: &str, app: Option<&App>, extra: &[&str]) -> String {
        let filter = self.plan.filter();
        let scope = match app {
            Some(app) => vec![("-n", Some(&*app.namespace)), ("--app", Some(&*app.id))],
            None => vec![
                ("--team", filter.team.as_deref()),
                ("--queue", filter.queue.as_deref()),
                ("--app", filter.app.as_deref()),
            ],
        };
        let scope = scope
            .into_iter()
            .filter_map(|(flag, value)| Some([flag, value?]));
        let policy = self.origin.policy_flags.chunks(2);
        let policy = policy.filter(|pair| app.is_none() || pair[0] != "-n");
        let flags = chain(&self.origin.connection_flags, policy.flatten()).map(String::as_str);
        let words = chain(flags, scope.flatten());
        let words = chain!(["spark-sweeper", verb], words, extra.iter().copied());
        words.map(shell_word).join(" ")
    }

    pub(crate) fn kubectl(&self, namespace: &str, arguments: &[&str]) -> String {
        let flags = self.origin.connection_flags.iter().map(String::as_str);
        let words = [&["kubectl"], arguments, &["-n", namespace]].concat();
        chain(words, flags).map(shell_word).join(" ")
    }
}

fn unwarned(outcomes: &Outcomes) -> Option<String> {
    let drivers = outcomes.unwarned.iter();
    let names = some_of(drivers.map(|it| format!("{}/{}", it.namespace, it.name)), 3);
    let drivers = count(outcomes.unwarned.len(), "driver");
    (!names.is_empty()).then(|| format!(
        "The Warning Event was refused for {drivers}: {names}. An unfinished driver stays until its owners have been warned, which takes the right to create Events."
    ))
}
