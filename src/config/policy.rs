//! The configuration and the command line together, and what they mean for one app.

use std::{collections::BTreeMap, time::Duration};

use sha2::{Digest, Sha256};

use super::{
    Config, DeletableSuspect, LauncherKind, Span,
    file::{FinishedExecutors, Match, Override},
    values::{Keep, NamespacePattern},
};
use crate::model::{Kind, Labels, Mode, Namespace, Need, Object, Reason, RetentionWish, Text};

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
    /// `--delete-suspect`, which reaches into every override.
    pub extra_suspects: BTreeMap<DeletableSuspect, Option<Span>>,
    pub launchers: Vec<LauncherKind>,
    /// `--grace`, which has replaced the configuration's.
    pub has_grace_flag: bool,
    /// The labels that records keep for the overrides of another policy.
    pub others_labels: Vec<String>,
}

/// What overrides are matched against.
pub struct AppFacts<'a> {
    pub namespace: &'a Namespace,
    pub namespace_unreadable: bool,
    /// Its driver pods or, with none, all its objects. This and the next are functions, since what an override asks
    /// for becomes evidence, which the second look must read again.
    pub subjects: &'a dyn Fn() -> Vec<&'a Object>,
    /// Whether it has a Workload or PodGroup of this scheduler.
    pub has_group_of: &'a dyn Fn(&str) -> bool,
}

/// The setting that decided an app's mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum ModeSource {
    #[strum(to_string = "the command's default")]
    Default,
    #[strum(to_string = "the configuration")]
    Config,
    #[strum(to_string = "the override")]
    Override,
    #[strum(to_string = "--mode")]
    Flag,
    #[strum(to_string = "enforceNamespaces")]
    EnforceNamespaces,
    #[strum(to_string = "a list of namespaces that has no entries")]
    NullNamespaceList,
    #[strum(to_string = "the Namespace's annotation")]
    Annotation,
    #[strum(to_string = "a Namespace that could not be read")]
    NamespaceUnreadable,
    #[strum(to_string = "`namespaces`, which leaves it out")]
    LeftOut,
}

#[derive(Clone, Copy, Debug)]
pub struct AppPolicy<'a> {
    pub mode: Mode,
    pub mode_source: ModeSource,
    /// It is enforced, or would be if the top-level mode were turned up.
    pub enforceable: bool,
    /// The setting that keeps the `sweep` that a report prints from deleting its leaks.
    pub spared_by: Option<ModeSource>,
    pub override_index: Option<usize>,
    pub grace: Duration,
    pub external_drivers: bool,
    policy: &'a Policy,
    applied: Option<&'a Override>,
}

fn any_matches(patterns: &[NamespacePattern], namespace: &str) -> bool {
    patterns.iter().any(|pattern| pattern.matches(namespace))
}

fn empty_or_matches(patterns: &[NamespacePattern], namespace: &str) -> bool {
    patterns.is_empty() || any_matches(patterns, namespace)
}

impl Policy {
    pub fn new(config: Config, default_mode: Mode) -> Self {
        // A configured row replaces an earlier one of its group and kind.
        let rows = LauncherKind::built_in()
            .into_iter()
            .chain(config.launchers.clone());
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
        }
    }

    /// Tells two configurations apart in the trail. Comments and layout do not count; flags do.
    pub fn hash(&self) -> String {
        let settings = format!("{:?}", (&self.config, self.mode_flag, &self.extra_suspects));
        Sha256::digest(settings)[..6]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect()
    }

    pub fn mode(&self) -> Mode {
        self.mode_flag
            .or(self.config.mode)
            .unwrap_or(self.default_mode)
    }

    /// Whether any app at all can be in mode `enforce`.
    pub fn may_enforce(&self) -> bool {
        let overrides = self.config.overrides.iter().filter_map(|entry| entry.mode);
        let highest = overrides.fold(self.mode(), Mode::max);
        self.mode_flag.unwrap_or(highest) == Mode::Enforce && !self.has_null_list()
    }

    /// The keys whose list of namespaces is null, as it is when every entry is commented out.
    fn null_lists(&self) -> impl Iterator<Item = &'static str> {
        [
            ("enforceNamespaces", &self.config.enforce_namespaces),
            ("namespaces.include", &self.config.namespaces.include),
        ]
        .into_iter()
        .filter_map(|(key, list)| list.is_null.then_some(key))
    }

    fn has_null_list(&self) -> bool {
        self.null_lists().next().is_some()
    }

    /// What is valid, but probably not what its author meant.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let null_lists = self.null_lists().map(|key| {
            format!("{key} has no entries, so nothing is deleted anywhere. List the namespaces, or write [] for all.")
        });
        let short_graces = self.graces().filter(|(_, grace)| *grace < SHORTEST_SAFE_GRACE).map(|(key, grace)| {
            format!(
                "{key} is {}. Under 30s it can take the PodGroup of a submission whose driver has yet to come. To free quota sooner, set quotaGrace.",
                humantime::format_duration(grace)
            )
        });
        null_lists.chain(short_graces)
    }

    /// Each with the name of its key.
    fn graces(&self) -> impl Iterator<Item = (String, Duration)> {
        let overrides = self.config.overrides.iter().enumerate();
        let overrides = overrides.filter_map(|(index, entry)| {
            Some((format!("overrides[{index}].grace"), entry.grace?.0))
        });
        [("grace".to_owned(), self.config.grace.0)]
            .into_iter()
            .chain(overrides)
    }

    pub fn longest_grace(&self) -> Duration {
        self.graces()
            .map(|(_, grace)| grace)
            .max()
            .unwrap_or_default()
    }

    pub fn covers(&self, namespace: &str) -> bool {
        let named = &self.only_namespaces;
        (named.is_empty() || named.iter().any(|name| name == namespace)) && self.includes(namespace)
    }

    /// By the configuration alone, whatever `-n` says.
    pub(super) fn includes(&self, namespace: &str) -> bool {
        empty_or_matches(&self.config.namespaces.include, namespace)
            && !any_matches(&self.config.namespaces.exclude, namespace)
    }

    /// The namespaces to list one by one, or `None` to list across the cluster.
    pub fn named_namespaces(&self) -> Option<Vec<Text>> {
        let mut names = self.only_namespaces.clone();
        if names.is_empty() {
            let include = self.config.namespaces.include.iter();
            names = include
                .map(|name| name.literal().map(Text::from))
                .collect::<Option<_>>()?;
        }
        if names.is_empty() {
            return None;
        }
        names.retain(|name| self.covers(name));
        names.sort();
        names.dedup();
        Some(names)
    }

    /// With `-n`, namespaced rights are enough, unless an override needs a Namespace's labels.
    pub fn needs_namespace_objects(&self) -> bool {
        self.only_namespaces.is_empty() || self.matches_namespace_labels()
    }

    pub fn matches_namespace_labels(&self) -> bool {
        self.matchers()
            .any(|matcher| matcher.namespace_labels.is_some())
    }

    pub fn may_delete(&self, kind: &Kind) -> bool {
        self.config
            .kinds
            .iter()
            .any(|name| <&str>::from(name) == kind.listed_as())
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

    /// The label keys that overrides read from an app's objects.
    pub fn override_label_keys(&self) -> impl Iterator<Item = &str> {
        self.matchers()
            .flat_map(|matcher| &matcher.labels)
            .flat_map(|labels| labels.keys())
            .chain(self.others_labels.iter().map(String::as_str))
    }

    /// So that what is read under this policy can be matched against the other's overrides too.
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

    fn matchers(&self) -> impl Iterator<Item = &Match> {
        self.config.overrides.iter().map(|entry| &entry.matcher)
    }

    pub fn for_app(&self, app: &AppFacts) -> AppPolicy<'_> {
        let override_index = self.matchers().position(|matcher| matcher.matches(app));
        let applied = override_index.and_then(|index| self.config.overrides.get(index));
        let (mode, mode_source) = self.mode_of(app, applied);
        // An audit predicts what a sweep would do. So an app also counts as enforceable if only the top-level mode
        // holds it back, unless the configuration sets that mode and enforces elsewhere, which is a choice to spare it.
        let follows_the_top = applied.is_none_or(|entry| entry.mode.is_none())
            && (self.config.mode.is_none() || !self.may_enforce());
        let is_capped = self
            .caps(app)
            .iter()
            .any(|(cap, source)| cap.is_some() && *source != ModeSource::Flag);
        AppPolicy {
            mode,
            mode_source,
            enforceable: mode == Mode::Enforce || follows_the_top && !is_capped,
            spared_by: self.spared_by(app, applied),
            override_index,
            grace: applied
                .and_then(|entry| entry.grace)
                .unwrap_or(self.config.grace)
                .0,
            external_drivers: applied
                .and_then(|entry| entry.external_drivers)
                .unwrap_or(self.config.external_drivers),
            policy: self,
            applied,
        }
    }

    fn mode_of(&self, app: &AppFacts, applied: Option<&Override>) -> (Mode, ModeSource) {
        let chosen = [
            (applied.and_then(|entry| entry.mode), ModeSource::Override),
            (self.mode_flag, ModeSource::Flag),
            (self.config.mode, ModeSource::Config),
        ];
        let chosen = chosen
            .into_iter()
            .find_map(|(mode, source)| Some((mode?, source)));

        let mut result = chosen.unwrap_or((self.default_mode, ModeSource::Default));
        for (cap, source) in self.caps(app) {
            if let Some(lower) = cap.filter(|cap| *cap < result.0) {
                result = (lower, source);
            }
        }
        result
    }

    /// Whether the `sweep` that a report prints has `--mode enforce`. A configuration that audits, but enforces in an
    /// override, has chosen which apps to spare, so there the flag is only repeated.
    pub fn printed_sweep_needs_the_mode(&self) -> bool {
        let mut overrides = self.config.overrides.iter();
        self.config.mode.is_some_and(|mode| mode != Mode::Enforce)
            && (self.mode_flag == Some(Mode::Enforce)
                || overrides.all(|entry| entry.mode != Some(Mode::Enforce)))
    }

    fn spared_by(&self, app: &AppFacts, applied: Option<&Override>) -> Option<ModeSource> {
        let chosen = match applied.and_then(|entry| entry.mode) {
            Some(mode) => (Some(mode), ModeSource::Override),
            None if self.printed_sweep_needs_the_mode() => (None, ModeSource::Flag),
            None => (self.config.mode, ModeSource::Config),
        };
        let mut settings = self.caps(app).into_iter().chain([chosen]);
        settings.find_map(|(mode, source)| {
            (mode? != Mode::Enforce && source != ModeSource::Flag).then_some(source)
        })
    }

    /// The settings that can lower an app's mode, and never raise it.
    fn caps(&self, app: &AppFacts) -> [(Option<Mode>, ModeSource); 5] {
        let annotation = app.namespace.mode();
        let annotated = annotation.map(|mode| {
            if mode == "off" {
                Mode::Off
            } else {
                Mode::Audit
            }
        });
        let held_back = !empty_or_matches(&self.config.enforce_namespaces, &app.namespace.name);
        [
            (self.mode_flag, ModeSource::Flag),
            (
                held_back.then_some(Mode::Audit),
                ModeSource::EnforceNamespaces,
            ),
            (
                self.has_null_list().then_some(Mode::Audit),
                ModeSource::NullNamespaceList,
            ),
            (annotated, ModeSource::Annotation),
            (
                app.namespace_unreadable.then_some(Mode::Audit),
                ModeSource::NamespaceUnreadable,
            ),
        ]
    }
}

impl Match {
    /// The parts that are about the namespace.
    pub(super) fn fits(&self, namespace: &Namespace) -> bool {
        let unseen = Labels::default();
        let labels = (namespace.object.as_ref()).map_or(&unseen, |object| &object.labels);
        empty_or_matches(&self.namespaces, &namespace.name)
            && (self.namespace_labels.as_ref()).is_none_or(|selector| selector.matches(labels))
    }

    fn matches(&self, app: &AppFacts) -> bool {
        let has_scheduler = |name: &str| {
            let mut pods = (app.subjects)().into_iter().filter_map(Object::pod);
            pods.any(|pod| pod.scheduler == name) || (app.has_group_of)(name)
        };
        self.fits(app.namespace)
            && self.labels.as_ref().is_none_or(|selector| {
                (app.subjects)()
                    .iter()
                    .any(|object| selector.matches(&object.labels))
            })
            && self.scheduler.as_deref().is_none_or(has_scheduler)
    }
}

impl AppPolicy<'_> {
    /// How long a finished pod stays, never less than the grace. `None` is for ever. `wish` is the app's own annotation.
    pub fn retention(&self, succeeded: bool, wish: Option<&RetentionWish>) -> Option<Duration> {
        let by_override = self.applied.and_then(|entry| entry.retention.of(succeeded));
        let configured = by_override.unwrap_or(self.policy.config.retention.or_default(succeeded));
        let Keep::For(configured) = configured else {
            return None;
        };
        let retention = match wish {
            None => configured,
            // An override is a decision about these very apps, which their authors cannot undercut.
            Some(RetentionWish::For(wished)) if by_override.is_some() => configured.max(*wished),
            Some(RetentionWish::For(wished)) => *wished,
            Some(RetentionWish::Never | RetentionWish::Unreadable(_)) => return None,
        };
        Some(retention.max(self.grace))
    }

    pub fn quota_grace(&self) -> Option<Duration> {
        let by_override = self.applied.and_then(|entry| entry.quota_grace);
        by_override
            .or(self.policy.config.quota_grace)
            .map(|grace| grace.0)
    }

    pub fn stuck_after(&self) -> Duration {
        let by_override = self.applied.and_then(|entry| entry.stuck_after);
        by_override.unwrap_or(self.policy.config.stuck_after).0
    }

    pub fn max_age(&self) -> Option<Duration> {
        let by_override = self.applied.and_then(|entry| entry.max_age);
        by_override.or(self.policy.config.max_age).map(|age| age.0)
    }

    pub fn finished_executors(&self) -> Option<FinishedExecutors> {
        let by_override = self.applied.and_then(|entry| entry.finished_executors);
        by_override.or(self.policy.config.finished_executors)
    }

    /// How long after its clock starts a suspect is deleted, if at all. Never before it is raised.
    pub fn deletes_suspect_after(&self, reason: Reason) -> Option<Duration> {
        let configured = self
            .applied
            .and_then(|entry| entry.delete_suspects.as_ref());
        let configured = configured.unwrap_or(&self.policy.config.delete_suspects);
        let configured = configured
            .iter()
            .find(|(suspect, _)| suspect.reason() == reason)
            .map(|(_, wait)| wait.0);
        let flag = self
            .policy
            .extra_suspects
            .iter()
            .find(|(suspect, _)| suspect.reason() == reason);
        let wait = match flag {
            None => configured?,
            Some((_, Some(wait))) => wait.0,
            // Here the configured time says how long a notebook outside the cluster may run. The flag without a
            // time of its own must not shorten that.
            Some((DeletableSuspect::DriverUnseen, None)) => configured.unwrap_or_default(),
            Some((_, None)) => Duration::ZERO,
        };
        let raised_after = match reason {
            Reason::DriverCannotStart => self.stuck_after().max(self.grace),
            _ => self.grace,
        };
        Some(wait.max(raised_after))
    }
}
