//! Where two policies would treat an object differently. Layout, order and defaults that are spelled out do not count.

use std::{collections::BTreeSet, fmt::Debug};

use super::file::{KindName, Override};
use super::values::{NamespaceList, NamespacePattern};
use super::{Config, Policy};

impl Policy {
    /// The keys that give another verdict, time or mode, or that set a brake differently.
    pub fn differences(&self, other: &Self) -> Vec<&'static str> {
        let pairs = self.settings().into_iter().zip(other.settings());
        let different = pairs.filter(|(ours, theirs)| ours != theirs);
        different.map(|((key, _), _)| key).collect()
    }

    /// Each key with its value as text, written so that two values with the same effect are equal.
    fn settings(&self) -> [(&'static str, String); 19] {
        // No `..`, so that a new key does not compile until someone decides here whether it is compared.
        let Config {
            mode: _,
            grace,
            quota_grace,
            retention,
            stuck_after,
            max_age,
            finished_executors,
            launcher_retention,
            namespaces,
            enforce_namespaces,
            app_labels: _,
            external_drivers,
            kinds,
            delete_suspects,
            release_kueue_groups,
            limits,
            overrides,
            launchers: _,
            run_labels: _,
            // The rest is not compared: it says when a sweep runs, and what is recorded and reported.
            schedule: _,
            watch: _,
            team_labels: _,
            archive: _,
            yunikorn: _,
            usage: _,
            prices: _,
            currency: _,
            notify: _,
        } = &self.config;
        let has_one_grace = overrides.iter().all(|entry| entry.grace.is_none());
        let quota_grace = quota_grace.filter(|it| it != grace || !has_one_grace);
        let retention = [true, false].map(|succeeded| retention.or_default(succeeded));
        let launcher_retention = kinds
            .contains(&KindName::Launchers)
            .then_some(launcher_retention);
        let namespaces = (all_if_empty(&namespaces.include), set(&namespaces.exclude));
        let kinds = BTreeSet::from_iter(kinds.iter().map(<&str>::from));
        let brakes = (
            limits.deletes_per_sweep,
            limits.breaker_apps,
            limits.breaker_scope,
        );
        let overrides = Vec::from_iter(overrides.iter().map(|it| self.override_settings(it)));
        let settings: [(_, &dyn Debug); _] = [
            ("mode", &self.mode()),
            ("enforceNamespaces", &all_if_empty(enforce_namespaces)),
            ("namespaces", &namespaces),
            ("grace", grace),
            ("quotaGrace", &quota_grace),
            ("retention", &retention),
            ("stuckAfter", stuck_after),
            ("maxAge", max_age),
            ("finishedExecutors", finished_executors),
            ("launcherRetention", &launcher_retention),
            ("appLabels", &BTreeSet::from_iter(self.app_labels())),
            ("externalDrivers", external_drivers),
            ("kinds", &kinds),
            ("deleteSuspects", delete_suspects),
            ("releaseKueueGroups", release_kueue_groups),
            ("limits", &brakes),
            ("overrides", &overrides),
            ("launchers", &self.launchers),
            ("runLabels", &Vec::from_iter(self.lists_of_run_labels())),
        ];
        settings.map(|(key, value)| (key, format!("{value:?}")))
    }

    fn override_settings(&self, entry: &Override) -> String {
        let settings = Override {
            matcher: Default::default(),
            mode: (entry.mode).map(|mode| mode.min(self.mode_flag.unwrap_or(mode))),
            ..entry.clone()
        };
        format!("{} {settings:?}", entry.matcher)
    }
}

fn set(patterns: &[NamespacePattern]) -> BTreeSet<String> {
    patterns.iter().map(ToString::to_string).collect()
}

fn all_if_empty(list: &NamespaceList) -> BTreeSet<String> {
    match list.is_empty() && !list.is_null {
        true => BTreeSet::from(["*".to_owned()]),
        false => set(list),
    }
}
