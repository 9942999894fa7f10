//! One report value, and its renderings.

mod advice;
mod csv;
mod explain;
mod grids;
mod history;
mod html;
mod json;
mod markdown;
mod notes;
mod table;
mod totals;
mod words;

pub use explain::Explanation;
pub use history::History;
pub use table::columns;

use std::{
    collections::{BTreeSet, HashMap},
    io::{self, Write},
};

use crate::{
    config::Policy,
    decide::{App, Finding, decide},
    model::{
        Coverage, KEEP_ANNOTATION, MODE_ANNOTATION, Mode, Outcome, Pin, Snapshot, Text, Time, Uid,
    },
    sweep::Swept,
    text::shell_word,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Table,
    Json,
    Csv,
    Markdown,
    Html,
}

/// Where a report comes from, and how to get there again in a printed command.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    pub cluster: String,
    pub cluster_id: Option<Text>,
    pub is_dump: bool,
    /// `--kubeconfig` and `--context`, which kubectl takes too.
    pub connection_flags: Vec<String>,
    /// `--config`, `-n` and the like.
    pub policy_flags: Vec<String>,
}

/// `--queue` and `--app`.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub queue: Option<String>,
    pub app: Option<String>,
}

pub struct Report {
    pub origin: Origin,
    pub filter: Filter,
    pub now: Time,
    pub coverage: Vec<Coverage>,
    pub apps: Vec<App>,
    pub warnings: Vec<String>,
    pub swept: Option<Swept>,
    /// From `explain`: each object's reason in words.
    why: HashMap<Uid, String>,
    breaker_limit: u32,
}

impl Report {
    pub fn new(
        origin: Origin,
        filter: Filter,
        snapshot: &Snapshot,
        policy: &Policy,
        now: Time,
    ) -> Self {
        let namespaces = snapshot.namespaces.values();
        let mut apps: Vec<App> = namespaces
            .flat_map(|namespace| decide(namespace, &snapshot.coverage, policy, now))
            .collect();
        apps.retain(|app| app.mode != Mode::Off);
        let unmatched = filter.apply(&mut apps);
        Self {
            warnings: unmatched
                .into_iter()
                .chain(warnings(snapshot, policy, &apps, origin.is_dump))
                .collect(),
            origin,
            filter,
            now,
            coverage: snapshot.coverage.clone(),
            apps,
            swept: None,
            why: HashMap::new(),
            breaker_limit: policy.config.limits.breaker_apps,
        }
    }

    /// `all` lifts the table's limit on rows. The other formats have none.
    pub fn write(&self, format: Format, all: bool, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Table => table::write(self, all, out),
            Format::Json => json::write(self, out),
            Format::Csv => csv::write(self, out),
            Format::Markdown => markdown::write(self, out),
            Format::Html => html::write(self, out),
        }
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.apps.iter().flat_map(|app| &app.findings)
    }

    pub fn has_leaks(&self) -> bool {
        self.findings().any(|finding| finding.verdict.is_leak())
    }

    pub fn faults(&self) -> impl Iterator<Item = &Coverage> {
        self.coverage.iter().filter(|entry| entry.status.is_fault())
    }

    pub fn is_complete(&self) -> bool {
        self.faults().next().is_none()
    }

    /// Whether something could not be read or deleted.
    pub fn has_failures(&self) -> bool {
        !self.is_complete()
            || self
                .swept
                .as_ref()
                .is_some_and(|swept| swept.halted.is_some())
            || self
                .findings()
                .any(|finding| finding.outcome == Some(Outcome::Failed))
    }

    pub fn log_problems(&self) {
        for entry in self.faults() {
            tracing::warn!(
                resource = entry.resource,
                status = entry.status.to_string(),
                cause = entry.error,
                "a kind could not be read"
            );
        }
        self.warnings
            .iter()
            .for_each(|warning| tracing::warn!(warning, "something needs attention"));
    }

    fn error_of(&self, finding: &Finding) -> Option<&str> {
        self.swept
            .as_ref()?
            .errors
            .get(&finding.object.uid)
            .map(String::as_str)
    }

    fn apps_with_pods_to_stop(&self) -> usize {
        let counts = |app: &App| {
            if self.swept.is_some() {
                app.mode == Mode::Enforce
            } else {
                app.enforceable
            }
        };
        self.apps
            .iter()
            .filter(|app| counts(app) && app.would_stop_pods())
            .count()
    }

    /// After a sweep whether it did trip, else whether it would.
    fn breaker_trips(&self) -> bool {
        let would = || self.apps_with_pods_to_stop() > self.breaker_limit as usize;
        self.swept
            .as_ref()
            .map_or_else(would, |swept| swept.breaker_open)
    }

    /// The `sweep` that acts on what this report shows.
    fn sweep_command(&self, extra: &[&str]) -> String {
        let filters = [("--queue", &self.filter.queue), ("--app", &self.filter.app)];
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
            "spark-sweeper sweep",
            flags.chain(filters).chain(extra.iter().copied()),
        )
    }

    fn kubectl<'a>(&'a self, namespace: &'a str, arguments: &[&'a str]) -> String {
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

fn command<'a>(program: &str, arguments: impl Iterator<Item = &'a str>) -> String {
    arguments.fold(program.to_owned(), |line, argument| {
        format!("{line} {}", shell_word(argument))
    })
}

impl Filter {
    /// Returns a warning if nothing matches, since that is more often a typing mistake than good news.
    fn apply(&self, apps: &mut Vec<App>) -> Option<String> {
        if let Some(wanted) = self.app.as_deref() {
            let has_id = |app: &App| {
                app.id == wanted
                    || app
                        .findings
                        .iter()
                        .any(|finding| finding.object.app_ids.iter().any(|id| id == wanted))
            };
            let is_an_id = apps.iter().any(has_id);
            apps.retain(|app| {
                if is_an_id {
                    has_id(app)
                } else {
                    app.name == wanted
                }
            });
            if apps.is_empty() {
                return Some(format!("No Spark app has the id or name {wanted}."));
            }
        }
        let wanted = self.queue.as_deref()?;
        apps.retain(|app| {
            let mut holdings = app
                .findings
                .iter()
                .filter_map(|finding| finding.object.holds());
            holdings.any(|held| {
                held.queue == wanted
                    || wanted.split_once('/') == Some((held.scheduler, &held.queue))
            })
        });
        apps.is_empty()
            .then(|| format!("No Spark app holds quota of the queue {wanted}."))
    }
}

fn warnings(snapshot: &Snapshot, policy: &Policy, apps: &[App], is_dump: bool) -> BTreeSet<String> {
    let mut warnings = BTreeSet::new();
    for app in apps {
        let mut check = |pin: &Pin, holder: &dyn std::fmt::Display| {
            if let Pin::Unreadable(value) = pin {
                warnings.insert(format!(
                    "{holder} in {} is kept, as its {KEEP_ANNOTATION} is unreadable: \"{value}\". Use true, false, a date or an RFC 3339 time.",
                    app.namespace
                ));
            }
        };
        app.drivers
            .iter()
            .for_each(|driver| check(driver.pin(), driver));
        for finding in &app.findings {
            check(finding.object.pin(), &finding.object);
            finding
                .launcher
                .iter()
                .for_each(|launcher| check(&launcher.pin, &launcher.id));
        }
    }
    for name in apps
        .chunk_by(|a, b| a.namespace == b.namespace)
        .map(|apps| &apps[0].namespace)
    {
        let meta = snapshot
            .namespaces
            .get(name)
            .and_then(|namespace| namespace.meta.as_ref());
        if let Some(mode) = meta
            .and_then(|meta| meta.mode.as_ref())
            .filter(|mode| *mode != "audit")
        {
            warnings.insert(format!("Namespace {name} is only audited, as its {MODE_ANNOTATION} is neither audit nor off: \"{mode}\"."));
        }
        if is_dump && meta.is_none() && policy.matches_namespace_labels() {
            warnings.insert("An override matches namespaceLabels, but the dump lacks Namespaces. They count as unlabelled.".to_owned());
        }
    }
    warnings
}
