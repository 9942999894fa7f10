//! The configuration and the command line together. `app_policy` says what they mean for one app.

use std::{collections::BTreeMap, time::Duration};

use itertools::{Itertools, chain};
use sha2::{Digest, Sha256};

use super::values::{LabelKey, empty_or_matches, names_in};
use super::{ArchiveUrl, Config, DeletableSuspect, LauncherKind, Namespaces, Span, file::Match};
use crate::model::{Kind, Mode, Need, Text};

const SHORTEST_SAFE_GRACE: Duration = Duration::from_secs(30);

#[derive(Clone, Debug)]
pub struct Policy {
    pub config: Config,
    /// The command's own mode, for a configuration that sets none.
    pub default_mode: Mode,
    /// `--mode`.
    pub mode_flag: Option<Mode>,
    /// `-n`. Empty is all.
    pub only_namespaces: Vec<Text>,
    /// `--delete-suspect`. It applies to every app, also where an override has its own `deleteSuspects`.
    pub extra_suspects: BTreeMap<DeletableSuspect, Option<Span>>,
    pub launchers: Vec<LauncherKind>,
    /// Whether `--grace` was given. Its value has already replaced `config.grace`.
    pub has_grace_flag: bool,
    /// The label keys that another policy's overrides match on. Objects' records keep only the labels that are needed, and
    /// [`Self::keep_labels_for`] adds these.
    pub others_labels: Vec<String>,
    /// The namespaces that other installations cover. This policy leaves them out, so a namespace that two installations
    /// cover is left out by both.
    pub yields_to: Vec<Namespaces>,
    /// The report covers several installations and one of them enforces. Its printed `sweep` then gets no `--mode
    /// enforce`, which would also delete where an installation only audits.
    pub is_beside_an_enforcer: bool,
}

impl Policy {
    pub fn new(config: Config, default_mode: Mode) -> Self {
        // A configured launcher replaces a built-in or earlier one of the same group and kind.
        let rows = chain(LauncherKind::built_in(), config.launchers.clone());
        let launchers: BTreeMap<_, _> = rows.map(|row| (row.key(), row)).collect();
        Self {
            config,
            default_mode,
            mode_flag: None,
            only_namespaces: Vec::new(),
            extra_suspects: BTreeMap::new(),
            launchers: launchers.into_values().collect(),
            has_grace_flag: false,
            others_labels: Vec::new(),
            yields_to: Vec::new(),
            is_beside_an_enforcer: false,
        }
    }

    /// Tells two configurations apart in the log of deletes. Comments and layout do not count; flags do.
    pub fn hash(&self) -> String {
        let settings = format!("{:?}", (&self.config, self.mode_flag, &self.extra_suspects));
        format!("{:02x}", Sha256::digest(settings)[..6].iter().format(""))
    }

    pub fn mode(&self) -> Mode {
        let chosen = self.mode_flag.or(self.config.mode);
        chosen.unwrap_or(self.default_mode)
    }

    /// Whether any app at all can be in mode `enforce`.
    pub fn may_enforce(&self) -> bool {
        let overrides = self.config.overrides.iter().filter_map(|entry| entry.mode);
        let highest = overrides.fold(self.mode(), Mode::max);
        self.mode_flag.unwrap_or(highest) == Mode::Enforce && !self.has_null_list()
    }

    /// The keys whose list of namespaces is null, as it is when every entry is commented out.
    fn null_lists(&self) -> impl Iterator<Item = &'static str> {
        let enforced = self.config.enforce_namespaces.is_null;
        let included = self.config.namespaces.include.is_null;
        let key = enforced.then_some("enforceNamespaces");
        chain(key, included.then_some("namespaces.include"))
    }

    pub(super) fn has_null_list(&self) -> bool {
        self.null_lists().next().is_some()
    }

    /// What is valid, but probably not what its author meant.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let null_lists = self.null_lists().map(|key| {
            format!("{key} has no entries, so nothing is deleted anywhere. List the namespaces, or write [] for all.")
        });
        let short_graces = self.graces().filter(|(_, grace)| *grace < SHORTEST_SAFE_GRACE).map(|(key, grace)| {
            format!(
                "{key} is {}. Under 30s it can delete the PodGroup of a submission whose driver has yet to come. To free quota sooner, set quotaGrace.",
                humantime::format_duration(grace)
            )
        });
        null_lists.chain(short_graces)
    }

    /// The top-level grace and those of the overrides, each with the name of its key.
    fn graces(&self) -> impl Iterator<Item = (String, Duration)> {
        let overrides = self.config.overrides.iter().enumerate();
        let overrides =
            overrides.filter_map(|(at, it)| Some((format!("overrides[{at}].grace"), it.grace?.0)));
        chain([("grace".to_owned(), self.config.grace.0)], overrides)
    }

    pub fn longest_grace(&self) -> Duration {
        let graces = self.graces().map(|(_, grace)| grace);
        graces.max().unwrap_or_default()
    }

    pub fn covers(&self, namespace: &str) -> bool {
        let named = &self.only_namespaces;
        (named.is_empty() || named.iter().any(|name| name == namespace))
            && self.config.namespaces.has(namespace)
            && !self.yields_to.iter().any(|other| other.has(namespace))
    }

    /// The namespaces to list one by one, or `None` to list across the cluster.
    pub fn named_namespaces(&self) -> Option<Vec<Text>> {
        let mut names = self.only_namespaces.clone();
        if names.is_empty() {
            names = names_in(&self.config.namespaces.include)?;
        }
        names.retain(|name| self.covers(name));
        Some(names.into_iter().sorted().dedup().collect())
    }

    /// The namespaces in which the right to delete is needed, since the mode or an override enforces there. `None` if the
    /// right is needed cluster-wide. If nothing enforces yet, the answer is for mode `enforce`.
    ///
    /// The chart's `deleteScope` grants the right in just these namespaces, and a test checks that the two agree.
    pub fn delete_scope(&self) -> Option<Vec<Text>> {
        let allowed = &self.config.enforce_namespaces;
        let names = self.enforced_by_overrides_alone().or(names_in(allowed));
        let names = names.or_else(|| self.named_namespaces())?.into_iter();
        let names = names.filter(|name| self.covers(name) && empty_or_matches(allowed, name));
        Some(names.sorted().dedup().collect())
    }

    /// `None` unless only overrides enforce, and each of them names its namespaces.
    fn enforced_by_overrides_alone(&self) -> Option<Vec<Text>> {
        let overrides = self.config.overrides.iter();
        let enforcing = overrides.filter(|entry| entry.mode == Some(Mode::Enforce));
        let names = enforcing.map(|entry| names_in(&entry.matcher.namespaces));
        let names = names.collect::<Option<Vec<_>>>()?.concat();
        (self.mode() != Mode::Enforce && self.may_enforce()).then_some(names)
    }

    /// Whether Namespace objects must be readable. With `-n` they need not be, so rights within those namespaces are
    /// enough, unless an override matches on a Namespace's labels.
    pub fn needs_namespace_objects(&self) -> bool {
        self.only_namespaces.is_empty() || self.matches_namespace_labels()
    }

    pub fn matches_namespace_labels(&self) -> bool {
        self.matchers().any(|it| it.namespace_labels.is_some())
    }

    pub fn may_delete(&self, kind: &Kind) -> bool {
        let mut listed = self.config.kinds.iter();
        !kind.is_never_final() && listed.any(|name| <&str>::from(name) == kind.listed_as())
    }

    pub fn deletes_any_suspect(&self) -> bool {
        let overrides = self.config.overrides.iter();
        let mut of_overrides = overrides.flat_map(|it| &it.delete_suspects);
        !self.config.delete_suspects.is_empty() || of_overrides.any(|it| !it.is_empty())
    }

    /// Whether a report is complete without this kind.
    pub fn can_do_without(&self, kind: &Kind) -> bool {
        kind.need == Need::Optional && !self.may_delete(kind)
    }

    pub fn app_labels(&self) -> impl Iterator<Item = &str> {
        self.config.app_labels.iter().map(|key| key.0.as_str())
    }

    pub fn team_labels(&self) -> impl Iterator<Item = &str> {
        self.config.team_labels.iter().map(|key| key.0.as_str())
    }

    pub fn lists_of_run_labels(&self) -> impl Iterator<Item = &[LabelKey]> {
        let of_overrides = self.config.overrides.iter().flat_map(|it| &it.run_labels);
        chain([&self.config.run_labels], of_overrides).map(Vec::as_slice)
    }

    /// The label keys that overrides read from an app's objects.
    pub fn override_label_keys(&self) -> impl Iterator<Item = &str> {
        let selectors = self.matchers().flat_map(|matcher| &matcher.labels);
        let keys = selectors.flat_map(|labels| labels.keys());
        keys.chain(self.others_labels.iter().map(String::as_str))
    }

    /// Keeps the labels that `other`'s overrides match on, so that objects that are read under this policy can be matched
    /// against those overrides too.
    pub fn keep_labels_for(&mut self, other: &Self) {
        let keys = other.override_label_keys().map(str::to_owned);
        self.others_labels.extend(keys);
    }

    /// Whether an unseen object of this kind could have made an override match an app in this namespace.
    pub fn override_depends_on(&self, kind: &Kind, namespace: &str, has_driver_pod: bool) -> bool {
        self.matchers().any(|matcher| {
            let by_scheduler =
                kind.scheduler.is_some() && matcher.scheduler.as_deref() == kind.scheduler;
            let by_labels = matcher.labels.is_some() && !has_driver_pod;
            empty_or_matches(&matcher.namespaces, namespace) && (by_scheduler || by_labels)
        })
    }

    pub(super) fn matchers(&self) -> impl Iterator<Item = &Match> {
        self.config.overrides.iter().map(|entry| &entry.matcher)
    }
}

/// The flags of an installed daemon that change its policy.
pub struct DaemonFlags {
    pub mode: Option<Mode>,
    pub grace: Option<Span>,
    pub namespaces: Vec<Text>,
    pub archive: Option<ArchiveUrl>,
}

impl Config {
    /// Folds a daemon's flags into its configuration, so that the result alone has the effect of both.
    pub fn with_flags(mut self, flags: DaemonFlags) -> Self {
        self.grace = flags.grace.unwrap_or(self.grace);
        self.archive.url = flags.archive.or(self.archive.url);
        if let Some(cap) = flags.mode {
            self.mode = Some(cap);
            for entry in &mut self.overrides {
                entry.mode = entry.mode.map(|mode| mode.min(cap));
            }
        }
        if !flags.namespaces.is_empty() {
            let namespaces = &mut self.namespaces;
            let (within, beyond): (Vec<_>, Vec<_>) =
                flags.namespaces.iter().partition(|it| namespaces.has(it));
            let pattern = |name: &&Text| name.parse().ok();
            // An empty `include` means all namespaces, and `within` may be empty. So the `-n` names that the configuration
            // does not cover are included too, and then excluded.
            namespaces.include.patterns = chain(&within, &beyond).filter_map(pattern).collect();
            namespaces.exclude = beyond.iter().filter_map(pattern).collect();
        }
        self
    }
}
