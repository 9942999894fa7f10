//! Advice on the configuration. Only the rules know what else keeps an object, so they are asked what they would do
//! with a setting changed, and it is offered only where it works.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use itertools::{Itertools, chain};
use strum::VariantNames;
use sweeper_core::config::{DeletableSuspect, KindName, Policy, Span};
use sweeper_core::decide::{App, Finding, Forecast, Prospect, review};
use sweeper_core::model::{Namespace, Reason, Uid, Verdict};

use crate::Report;

/// The policy with every setting turned on that can clear a suspect: all of `deleteSuspects`, and `releaseKueueGroups`.
fn with_every_consent(policy: &Policy) -> Policy {
    let mut policy = policy.clone();
    let reasons = DeletableSuspect::VARIANTS.iter().flat_map(|it| it.parse());
    policy.extra_suspects = reasons.map(|it| (it, Some(Span(Duration::ZERO)))).collect();
    policy.config.release_kueue_groups = true;
    policy
}

/// The whole `kinds` line with `word` added, since a list in the file replaces the default list.
fn kinds_with(policy: &Policy, word: &'static str) -> String {
    let listed = policy.config.kinds.iter().map(<&str>::from);
    format!("kinds: [{}]", chain(listed, [word]).join(", "))
}

fn add_to_delete_suspects(policy: &Policy, app: &App, reason: Reason) -> String {
    // An override's map replaces the general one.
    let has_its_own = |at: &usize| policy.config.overrides[*at].delete_suspects.is_some();
    let place = crate::words::around(
        " of overrides[",
        app.override_index.filter(has_its_own),
        "]",
    );
    // For `driver-unseen` the wait must outlast a notebook session whose driver is outside the cluster.
    let wait = if reason == Reason::DriverUnseen {
        "14d"
    } else {
        "1h"
    };
    format!("add `{reason}: {wait}` to `deleteSuspects`{place}")
}

impl Report {
    fn each_namespace(&self) -> impl Iterator<Item = (&Namespace, &[App])> {
        let apps = self.plan.apps().chunk_by(|a, b| a.namespace == b.namespace);
        apps.filter_map(|apps| Some((&**self.namespaces_to_advise.get(&apps[0].namespace)?, apps)))
    }

    /// The setting that would have a sweep clear this suspect, such as "add `driver-exited: 1h` to `deleteSuspects`".
    pub(crate) fn setting_that_clears(&self, suspect: &Finding) -> Option<&str> {
        let settings = self
            .settings_for_suspects
            .get_or_init(|| self.find_settings());
        settings.get(&suspect.object.uid).map(String::as_str)
    }

    fn find_settings(&self) -> HashMap<Uid, String> {
        let (plan, mut settings) = (&self.plan, HashMap::new());
        for (namespace, apps) in self.each_namespace() {
            let suspects = apps
                .iter()
                .flat_map(|app| std::iter::repeat(app).zip(app.suspects()));
            // A Workload goes with its driver in the end, but holds its quota until then.
            let stays = |it: &Finding| it.goes.is_none() || it.reason == Reason::KueueUnfinished;
            let suspects = Vec::from_iter(suspects.filter(|(_, it)| stays(it)));
            if suspects.is_empty() {
                continue;
            }
            let policy = self.policy_in(&namespace.name);
            let sets = [suspects.iter().map(|(_, it)| &*it.object)].into_iter();
            let reviews = review(
                namespace,
                plan.coverage(),
                &with_every_consent(policy),
                plan.now(),
                sets,
            );
            for (app, suspect) in suspects {
                let uid = &suspect.object.uid;
                let setting = match reviews.iter().find_map(|it| it.findings.get(uid)) {
                    Some((_, it)) if it.verdict == Verdict::Release => {
                        "set `releaseKueueGroups: true`".into()
                    }
                    _ if suspect.reason == Reason::KueueUnfinished => continue,
                    Some((_, it)) if it.is_delete() => {
                        add_to_delete_suspects(policy, app, it.reason)
                    }
                    Some((_, it)) if let Some(consent) = it.consent() => {
                        add_to_delete_suspects(policy, app, consent.reason)
                    }
                    _ => continue,
                };
                settings.insert(uid.clone(), setting);
            }
        }
        settings
    }

    /// For an object whose kind is not swept, the `kinds` line that would have it go sooner.
    pub(crate) fn kinds_that_clear(&self, finding: &Finding) -> Option<String> {
        let object = Some(&finding.object).filter(|_| finding.reason == Reason::KindDisabled)?;
        let cleared = self.cleared_by_their_kind.get_or_init(|| {
            let disabled = self
                .plan
                .findings()
                .filter(|it| it.reason == Reason::KindDisabled);
            let by_kind = disabled.into_group_map_by(|it| it.object.kind.listed_as());
            let hastened = by_kind.into_iter().flat_map(|(word, findings)| {
                self.hastened_by(
                    |policy| policy.config.kinds.extend(word.parse::<KindName>()),
                    findings,
                )
            });
            hastened.map(|it| it.object.uid.clone()).collect()
        });
        let line = || kinds_with(self.policy_in(&object.namespace), object.kind.listed_as());
        cleared.contains(&object.uid).then(line)
    }

    /// The findings whose objects would go sooner if `change` were applied to the policy.
    pub(crate) fn hastened_by<'f>(
        &self,
        change: impl Fn(&mut Policy),
        findings: Vec<&'f Finding>,
    ) -> Vec<&'f Finding> {
        let present = findings.iter().map(|it| (&it.object.uid, it.goes));
        let (present, mut hastened) = (HashMap::<_, _>::from_iter(present), HashSet::new());
        let names = HashSet::<_>::from_iter(findings.iter().map(|it| &it.object.namespace));
        for (namespace, _) in self
            .each_namespace()
            .filter(|it| names.contains(&it.0.name))
        {
            let (mut policy, now) = (self.policy_in(&namespace.name).clone(), self.plan.now());
            change(&mut policy);
            let forecast = Forecast {
                coverage: self.plan.coverage(),
                policy: &policy,
                now,
                warned: None,
            };
            forecast.tell_of(
                namespace,
                |it| present.contains_key(&it.uid),
                |object, prospect| {
                    if let (Prospect::Goes(goes), Some(before)) =
                        (prospect, present.get(&object.uid))
                        && before.is_none_or(|before| goes.at.max(now) < before)
                    {
                        hastened.insert(object.uid.clone());
                    }
                },
            );
        }
        Vec::from_iter(
            findings
                .into_iter()
                .filter(|it| hastened.contains(&it.object.uid)),
        )
    }
}
