//! What a policy means for one app: the override that it gets, its mode, and its waiting times.

use std::time::Duration;

use super::{
    DeletableSuspect, Policy,
    file::{FinishedExecutors, Match, Override},
    values::{Keep, empty_or_matches},
};
use crate::model::{Labels, Mode, Namespace, Object, Reason, RetentionWish};

/// What overrides are matched against.
pub struct AppFacts<'a> {
    pub namespace: &'a Namespace,
    pub namespace_unreadable: bool,
    /// Its driver pods or, with none, its other objects. This and the next are functions, so that they run only if an
    /// override needs them: what they look up becomes evidence, which the second look must read again.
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
    /// The setting that keeps the `sweep` that a report prints from deleting its leaks.
    pub spared_by: Option<ModeSource>,
    pub override_index: Option<usize>,
    pub grace: Duration,
    pub external_drivers: bool,
    policy: &'a Policy,
    applied: Option<&'a Override>,
}

impl Policy {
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
                || !self.is_beside_an_enforcer
                    && overrides.all(|entry| entry.mode != Some(Mode::Enforce)))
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

    /// The reason's time in `deleteSuspects`, if it has one.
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
        Some(match flag {
            None => configured?,
            Some((_, Some(wait))) => wait.0,
            // Here the configured time says how long a notebook outside the cluster may run. The flag without a
            // time of its own must not shorten that.
            Some((DeletableSuspect::DriverUnseen, None)) => configured.unwrap_or_default(),
            Some((_, None)) => Duration::ZERO,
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
