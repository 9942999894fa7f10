//! A plan and its outcomes, with what every rendering needs to tell of them.

use std::collections::{BTreeSet, HashMap};

use sweeper_core::{
    account::Account,
    config::Policy,
    decide::{App, Finding},
    model::{Coverage, Outcome, Queue, Reason, Snapshot, Status, Text, Uid},
    plan::{Outcomes, Plan},
    text::{count, shell_word, some_of},
    trail::Entry,
};

use super::{
    notice::{Notice, Notices},
    symptoms::what_is_held,
    warnings::{NARROWED_DUMP, narrowed_namespaces, warnings},
};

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

pub struct Report {
    pub origin: Origin,
    pub plan: Plan,
    /// The waste that the plan found, before any delete.
    pub(super) account: Account,
    /// `None` for an audit.
    pub outcomes: Option<Outcomes>,
    pub warnings: Vec<String>,
    /// From a daemon: the last hour's deletes and releases, newest first.
    pub recent: Option<Vec<std::sync::Arc<Entry>>>,
    pub(super) notices: Notices,
    /// From `explain`: each object's reason in words.
    pub(super) why: HashMap<Uid, String>,
    /// For each suspect, a sentence on what its app holds.
    pub(super) held_by_suspects: HashMap<Uid, Text>,
    /// The namespaces of which a dump may have only a part.
    narrowed: BTreeSet<Text>,
    /// One for each installation that the report spans, and never none.
    pub(super) policies: Vec<Policy>,
    /// The queues whose own objects were read.
    pub(super) defined_queues: Vec<Queue>,
}

impl Report {
    pub fn new(
        origin: Origin,
        plan: Plan,
        outcomes: Option<Outcomes>,
        snapshot: &Snapshot,
        policy: &Policy,
    ) -> Self {
        let unmatched = plan.unmatched().map(str::to_owned).into_iter();
        let warnings = warnings(snapshot, policy, &plan, origin.is_dump);
        let unwarned = outcomes.iter().flat_map(|it| &it.unwarned);
        let unwarned = Vec::from_iter(unwarned.map(|it| format!("{}/{}", it.namespace, it.name)));
        let unwarned = (!unwarned.is_empty()).then(|| format!(
            "The Warning Event was refused for {}: {}. An unfinished driver stays until its owners have been warned, which takes the right to create Events.",
            count(unwarned.len(), "driver"),
            some_of(unwarned, 3)
        ));
        let mut report = Self {
            warnings: unmatched.chain(warnings).chain(unwarned).collect(),
            recent: None,
            narrowed: match origin.is_dump {
                true => narrowed_namespaces(snapshot),
                false => BTreeSet::new(),
            },
            account: Account::new(&plan, snapshot),
            held_by_suspects: held_by_suspects(&plan),
            policies: vec![policy.clone()],
            defined_queues: snapshot.queues().cloned().collect(),
            origin,
            plan,
            outcomes,
            notices: Notices::default(),
            why: HashMap::new(),
        };
        if report
            .plan
            .findings()
            .any(|finding| report.may_lack_the_driver_of(finding))
        {
            let advice = "`spark-sweeper audit --help` shows how to save a whole one.";
            report.warnings.push(format!(
                "Some drivers are taken to be gone. {NARROWED_DUMP} {advice}"
            ));
        }
        report
    }

    /// One report of passes over different namespaces, and the snapshot that it is about. `None` if there was no pass.
    pub fn of_all(passes: impl IntoIterator<Item = (Self, Snapshot)>) -> Option<(Self, Snapshot)> {
        passes
            .into_iter()
            .reduce(|(mut report, mut snapshot), (other, theirs)| {
                snapshot.namespaces.extend(theirs.namespaces);
                snapshot.cluster_scoped.extend(theirs.cluster_scoped);
                snapshot.normalize();
                // A filter that matches nothing in one pass may match in the other.
                let unmatched =
                    [&report.plan, &other.plan].map(|it| it.unmatched().map(str::to_owned));
                report.plan = report.plan.beside(other.plan);
                snapshot.coverage = report.plan.coverage().to_vec();
                report.account = Account::new(&report.plan, &snapshot);
                report.outcomes = report
                    .outcomes
                    .into_iter()
                    .chain(other.outcomes)
                    .reduce(Outcomes::beside);
                for warning in other.warnings {
                    if !report.warnings.contains(&warning) {
                        report.warnings.push(warning);
                    }
                }
                let still_unmatched = report.plan.unmatched();
                report.warnings.retain(|it| {
                    still_unmatched == Some(it)
                        || !unmatched.iter().flatten().any(|stale| stale == it)
                });
                report.held_by_suspects.extend(other.held_by_suspects);
                report.narrowed.extend(other.narrowed);
                report.policies.extend(other.policies);
                report.defined_queues = snapshot.queues().cloned().collect();
                (report, snapshot)
            })
    }

    pub(super) fn policy_in(&self, namespace: &str) -> &Policy {
        let covering = self.policies.iter().find(|policy| policy.covers(namespace));
        covering.unwrap_or(&self.policies[0])
    }

    /// Whether its driver is called gone on the word of a dump that may be only a part of the namespace.
    pub(super) fn may_lack_the_driver_of(&self, finding: &Finding) -> bool {
        let is_called_gone = finding.driver.is_none()
            && (finding.driver_gone || finding.reason == Reason::DriverGone);
        is_called_gone && self.narrowed.contains(&finding.object.namespace)
    }

    pub fn has_leaks(&self) -> bool {
        self.plan
            .findings()
            .any(|finding| finding.verdict.is_leak())
    }

    pub fn outcome_of(&self, finding: &Finding) -> Option<Outcome> {
        self.outcomes.as_ref()?.of(finding)
    }

    /// Whether something could not be read or deleted.
    pub fn has_failures(&self) -> bool {
        let failed = |outcomes: &Outcomes| {
            let mut attempts = outcomes.attempts.values();
            outcomes.halted.is_some() || attempts.any(|it| it.outcome == Outcome::Failed)
        };
        !self.plan.is_complete() || self.outcomes.as_ref().is_some_and(failed)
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
        let namespaces = self.plan.apps().chunk_by(|a, b| a.namespace == b.namespace);
        let namespaces = namespaces.map(|apps| &apps[0].namespace);
        self.notices.paused_in = namespaces.filter(|it| is_paused_in(it)).cloned().collect();
    }

    /// The kinds that could not be read, without the forbidden ones if the hint about rights explains those.
    pub(super) fn faults_to_tell(&self) -> impl Iterator<Item = &Coverage> {
        let is_told = |entry: &Coverage| {
            self.notices.covers_forbidden_lists && entry.status == Status::Forbidden
        };
        self.plan.faults().filter(move |entry| !is_told(entry))
    }

    pub fn log_problems(&self) {
        for notice in self.notices.all() {
            tracing::warn!(warning = notice.to_string(), "something needs attention");
        }
        for entry in self.faults_to_tell() {
            tracing::warn!(
                resource = entry.resource,
                status = entry.status.to_string(),
                cause = entry.error,
                "a kind could not be read"
            );
        }
        for namespace in self.outcomes.iter().flat_map(|swept| &swept.given_up) {
            tracing::warn!(
                namespace = namespace.as_str(),
                "calls keep failing, so the rest of this namespace waits for the next sweep"
            );
        }
        for workload in self
            .outcomes
            .iter()
            .flat_map(|swept| &swept.unfinished_groups)
        {
            tracing::warn!(
                namespace = workload.namespace.as_str(),
                name = workload.name.as_str(),
                "a pod group was released, but Kueue has not finished it"
            );
        }
        self.warnings
            .iter()
            .for_each(|warning| tracing::warn!(warning, "something needs attention"));
    }

    pub(super) fn error_of(&self, finding: &Finding) -> Option<&str> {
        self.outcomes.as_ref()?.attempt(finding)?.error.as_deref()
    }

    /// Another of our commands, for the same cluster, policy and filter.
    pub(super) fn command_for(&self, verb: &str, extra: &[&str]) -> String {
        let filters = [
            ("--queue", &self.plan.filter().queue),
            ("--app", &self.plan.filter().app),
        ];
        let filters = filters
            .into_iter()
            .flat_map(|(name, value)| value.iter().flat_map(move |value| [name, value]));
        let flags = self
            .origin
            .connection_flags
            .iter()
            .chain(&self.origin.policy_flags)
            .map(String::as_str);
        command(
            &format!("spark-sweeper {verb}"),
            flags.chain(filters).chain(extra.iter().copied()),
        )
    }

    /// The same for one app alone. Another namespace may have an app with its id.
    pub(super) fn command_for_app(&self, verb: &str, app: &App, extra: &[&str]) -> String {
        let pairs = self.origin.policy_flags.chunks(2);
        let policy_flags = pairs.filter(|pair| pair[0] != "-n").flatten();
        let flags = self.origin.connection_flags.iter().chain(policy_flags);
        let the_app = ["-n", &app.namespace, "--app", &app.id];
        command(
            &format!("spark-sweeper {verb}"),
            flags
                .map(String::as_str)
                .chain(the_app)
                .chain(extra.iter().copied()),
        )
    }

    pub(super) fn kubectl<'a>(&'a self, namespace: &'a str, arguments: &[&'a str]) -> String {
        let flags = self.origin.connection_flags.iter().map(String::as_str);
        command(
            "kubectl",
            arguments
                .iter()
                .copied()
                .chain(["-n", namespace])
                .chain(flags),
        )
    }
}

fn held_by_suspects(plan: &Plan) -> HashMap<Uid, Text> {
    let apps = plan
        .apps()
        .iter()
        .filter(|app| app.suspects().next().is_some());
    let suspects = apps.flat_map(|app| {
        let held = Text::from(what_is_held(app));
        app.suspects()
            .map(move |suspect| (suspect.object.uid.clone(), held.clone()))
    });
    suspects.collect()
}

fn command<'a>(program: &str, arguments: impl Iterator<Item = &'a str>) -> String {
    arguments.fold(program.to_owned(), |line, argument| {
        format!("{line} {}", shell_word(argument))
    })
}
