//! What a policy means for one app: the override that it gets, its mode, and its waiting times.

use std::{sync::LazyLock, time::Duration};

use itertools::chain;

use super::file::{FinishedExecutors, Match, Override};
use super::values::{Keep, LabelKey, empty_or_matches};
use super::{DeletableSuspect, Policy, Selector};
use crate::model::{Class, Labels, Mode, Namespace, Object, Reason, RetentionWish, Text};

/// What overrides are matched against.
pub struct AppFacts<'a> {
    pub namespace: &'a Namespace,
    pub namespace_unreadable: bool,
    /// The objects that an override is matched against: the app's driver pods or, with none, its other objects. This and
    /// `has_group_of` are functions so that they run only if an override needs them: what they look up becomes evidence,
    /// which the second look must read again.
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
    /// It is enforced, or would be if the top-level mode were `enforce`.
    pub enforceable: bool,
    /// A report prints a `sweep` command for its leaks. If that command would not delete this app's, this is the setting
    /// that prevents it.
    pub spared_by: Option<ModeSource>,
    pub override_index: Option<usize>,
    pub grace: Duration,
    pub external_drivers: bool,
    policy: &'a Policy,
    applied: &'a Override,
}

/// For an app that no override matches. It sets nothing, so the top-level settings apply.
static NO_OVERRIDE: LazyLock<Override> = LazyLock::new(Override::default);

impl Policy {
    pub fn for_app(&self, app: &AppFacts) -> AppPolicy<'_> {
        let (config, caps) = (&self.config, self.caps(app));
        let override_index = self.matchers().position(|matcher| matcher.matches(app));
        let applied = override_index.map_or(&*NO_OVERRIDE, |index| &config.overrides[index]);
        let chosen = match (applied.mode, self.mode_flag, config.mode) {
            (Some(mode), ..) => (mode, ModeSource::Override),
            (_, Some(mode), _) => (mode, ModeSource::Flag),
            (.., Some(mode)) => (mode, ModeSource::Config),
            _ => (self.default_mode, ModeSource::Default),
        };
        let flag = self.mode_flag.map(|mode| (mode, ModeSource::Flag));
        // The lowest mode wins. If several settings give that mode, the first is named as its source.
        let lowest = chain!([chosen], flag, caps.clone()).min_by_key(|(mode, _)| *mode);
        let (mode, mode_source) = lowest.unwrap_or(chosen);
        // An audit predicts what a sweep would do, so an app also counts as enforceable if only the top-level mode holds
        // it back. The exception is a configuration that sets that mode and enforces in an override: it spares the other
        // apps on purpose.
        let follows_the_top =
            applied.mode.is_none() && (config.mode.is_none() || !self.may_enforce());
        let cap = caps.map(|(_, source)| source).next();
        AppPolicy {
            mode,
            mode_source,
            enforceable: mode == Mode::Enforce || follows_the_top && cap.is_none(),
            spared_by: cap.or_else(|| self.spared_by_its_mode(applied)),
            override_index,
            grace: applied.grace.unwrap_or(config.grace).0,
            external_drivers: applied.external_drivers.unwrap_or(config.external_drivers),
            policy: self,
            applied,
        }
    }

    /// For [`AppFacts::subjects`].
    pub fn subjects<'o>(
        &self,
        drivers: Vec<&'o Object>,
        all: impl FnOnce() -> Vec<&'o Object>,
    ) -> Vec<&'o Object> {
        let mut subjects = if drivers.is_empty() { all() } else { drivers };
        // A launcher that is never deleted outlives its app, so its labels count only if nothing else is left to match.
        let counts = |it: &&Object| !it.is(Class::Launcher) || self.may_delete(it.kind);
        if subjects.iter().any(counts) {
            subjects.retain(counts);
        }
        subjects
    }

    /// Whether the `sweep` command that a report prints needs `--mode enforce`. A configuration that audits but enforces
    /// in an override has chosen which apps to spare, so there the flag is printed only if the user gave it.
    pub fn printed_sweep_needs_the_mode(&self) -> bool {
        let mut overrides = self.config.overrides.iter();
        self.config.mode.is_some_and(|mode| mode != Mode::Enforce)
            && (self.mode_flag == Some(Mode::Enforce)
                || !self.is_beside_an_enforcer
                    && overrides.all(|entry| entry.mode != Some(Mode::Enforce)))
    }

    fn spared_by_its_mode(&self, applied: &Override) -> Option<ModeSource> {
        let (mode, source) = match applied.mode {
            Some(mode) => (mode, ModeSource::Override),
            None if self.printed_sweep_needs_the_mode() => return None,
            None => (self.config.mode?, ModeSource::Config),
        };
        (mode != Mode::Enforce).then_some(source)
    }

    /// The settings that keep an app below `enforce`, `--mode` aside, each with the highest mode that it allows.
    fn caps(&self, app: &AppFacts) -> impl Iterator<Item = (Mode, ModeSource)> + Clone + use<> {
        let annotation = app.namespace.mode();
        let is_off = annotation.is_some_and(|mode| mode == "off");
        let held_back = !empty_or_matches(&self.config.enforce_namespaces, &app.namespace.name);
        let audit = |applies: bool, source| applies.then_some((Mode::Audit, source));
        chain!(
            audit(held_back, ModeSource::EnforceNamespaces),
            audit(self.has_null_list(), ModeSource::NullNamespaceList),
            is_off.then_some((Mode::Off, ModeSource::Annotation)),
            audit(annotation.is_some(), ModeSource::Annotation),
            audit(app.namespace_unreadable, ModeSource::NamespaceUnreadable),
        )
    }
}

impl Match {
    /// Whether the conditions on the namespace hold, whatever the app.
    pub(super) fn fits(&self, namespace: &Namespace) -> bool {
        let unseen = Labels::default();
        let labels = (namespace.object.as_ref()).map_or(&unseen, |object| &object.labels);
        empty_or_matches(&self.namespaces, &namespace.name)
            && (self.namespace_labels.as_ref()).is_none_or(|selector| selector.matches(labels))
    }

    fn matches(&self, app: &AppFacts) -> bool {
        let subjects = || (app.subjects)().into_iter();
        let has_labels = |wanted: &Selector| subjects().any(|it| wanted.matches(&it.labels));
        let has_scheduler = |name: &str| {
            let mut pods = subjects().filter_map(Object::pod);
            pods.any(|pod| pod.rare.scheduler == name) || (app.has_group_of)(name)
        };
        self.fits(app.namespace)
            && self.labels.as_ref().is_none_or(has_labels)
            && self.scheduler.as_deref().is_none_or(has_scheduler)
    }
}

impl AppPolicy<'_> {
    /// How long a finished pod stays, never less than the grace. `None` is for ever. `wish` is the app's own annotation.
    pub fn retention(&self, succeeded: bool, wish: Option<&RetentionWish>) -> Option<Duration> {
        let by_override = self.applied.retention.of(succeeded);
        let configured = by_override.unwrap_or(self.policy.config.retention.or_default(succeeded));
        let Keep::For(configured) = configured else {
            return None;
        };
        let retention = match wish {
            None => configured,
            // An override was written for these very apps, so their annotation can lengthen its retention but not shorten
            // it.
            Some(RetentionWish::For(wished)) if by_override.is_some() => configured.max(*wished),
            Some(RetentionWish::For(wished)) => *wished,
            Some(RetentionWish::Never | RetentionWish::Unreadable(_)) => return None,
        };
        Some(retention.max(self.grace))
    }

    pub fn quota_grace(&self) -> Option<Duration> {
        let configured = self.policy.config.quota_grace;
        Some(self.applied.quota_grace.or(configured)?.0)
    }

    pub fn stuck_after(&self) -> Duration {
        let configured = self.policy.config.stuck_after;
        self.applied.stuck_after.unwrap_or(configured).0
    }

    pub fn run_labels(&self) -> &[LabelKey] {
        let by_override = self.applied.run_labels.as_ref();
        by_override.unwrap_or(&self.policy.config.run_labels)
    }

    pub fn max_age(&self) -> Option<Duration> {
        Some(self.applied.max_age.or(self.policy.config.max_age)?.0)
    }

    pub fn finished_executors(&self) -> Option<FinishedExecutors> {
        let configured = self.policy.config.finished_executors;
        self.applied.finished_executors.or(configured)
    }

    /// How long after its clock starts a suspect with this reason is deleted, by `deleteSuspects` or `--delete-suspect`.
    /// `None` is never.
    pub fn deletes_suspect_after(&self, reason: Reason) -> Option<Duration> {
        let suspect: DeletableSuspect = <&str>::from(reason).parse().ok()?;
        let by_override = self.applied.delete_suspects.as_ref();
        let configured = by_override.unwrap_or(&self.policy.config.delete_suspects);
        let configured = configured.get(&suspect).map(|wait| wait.0);
        Some(match self.policy.extra_suspects.get(&suspect) {
            None => configured?,
            Some(Some(wait)) => wait.0,
            // For this suspect the configured time says how long a notebook outside the cluster may run. A
            // `--delete-suspect` without a time of its own must not shorten that.
            Some(None) if reason == Reason::DriverUnseen => configured.unwrap_or_default(),
            Some(None) => Duration::ZERO,
        })
    }

    /// How long after its clock starts a suspect is raised.
    pub fn raises_suspect_after(&self, reason: Reason) -> Duration {
        match reason {
            Reason::DriverCannotStart => self.stuck_after().max(self.grace),
            _ => self.grace,
        }
    }
}

/// Names a driver's run by its `runLabels`, such as `run_id=a,dag_id=b,!task_id`, where `!` marks a label that it lacks.
/// `None` if it lacks the first of them.
pub fn run_of<'a>(keys: &[LabelKey], label: impl Fn(&str) -> Option<&'a str>) -> Option<Text> {
    label(&keys.first()?.0).filter(|value| !value.is_empty())?;
    let terms = keys.iter().map(|LabelKey(key)| match label(key) {
        Some(value) => format!("{key}={value}"),
        None => format!("!{key}"),
    });
    Some(Vec::from_iter(terms).join(",").into())
}
