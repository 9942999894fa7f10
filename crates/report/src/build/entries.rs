//! Puts the document together, and makes its entry for each app and each object.

use std::io::{self, Write};
use std::{cmp::Reverse, collections::HashMap};

use itertools::Itertools;
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::Role;

use crate::document::{
    AppEntry, Document, GoesEntry, ObjectDetails, ObjectEntry, Rows, Suspect, SuspectsOfAReason,
    lazy,
};
use crate::wording::{Story, remedy};
use crate::{Format, Report};

impl Report {
    /// `all` lifts the table's limit on rows. The other formats have none.
    pub fn write(&self, format: Format, all: bool, out: &mut dyn Write) -> io::Result<()> {
        self.document().write(format, all, out)
    }

    pub fn document(&self) -> Document<'_> {
        let (plan, notices) = (&self.plan, &self.notices);
        let apps = plan.apps().iter().map(|app| {
            let story = Story::new(self, app);
            let entry = |it| object_entry(it, self.details(&story, it));
            app_entry(app, app.findings.iter().map(entry))
        });
        Document {
            version: 1,
            generated_at: plan.now(),
            cluster: &self.origin.cluster,
            cluster_id: self.origin.cluster_id.as_deref(),
            complete: plan.is_complete(),
            coverage: plan.coverage(),
            apps: Rows::new(apps),
            totals: &self.totals,
            cost: self.money(),
            breaker: plan.breaker(),
            paused: self.outcomes.as_ref().and_then(|it| it.paused.as_deref()),
            daemons: notices.daemons(),
            enforced_leaks: notices.enforced_leaks.as_ref().map(|(number, _)| *number),
            warnings: notices.all().chain(self.warnings.clone()).collect(),
            recent: self.recent.as_deref(),
            app_count: plan.apps().len(),
            preface: &notices.preface,
            summary: lazy(|| self.summary()),
            tables: lazy(|| self.tables()),
            suspects: lazy(|| self.suspects()),
            page: lazy(|| self.page()),
        }
    }

    pub(crate) fn details<'a>(&'a self, story: &Story, finding: &'a Finding) -> ObjectDetails<'a> {
        let held = finding.holds.first();
        ObjectDetails {
            due: finding.due,
            goes: finding.goes.map(|at| GoesEntry {
                at,
                with: finding.goes_with().map(ToString::to_string),
            }),
            fate: Some(lazy(|| self.fate(finding))),
            scheduler: held.map(|held| held.scheduler),
            queue: held.map(|held| &*held.queue),
            holds: held.map(|held| &*held.resources),
            cascades_to: finding.cascades_to().map(ToString::to_string).collect(),
            outcome: self.outcome_of(finding),
            error: self.error_of(finding),
            advice: story.advice(finding),
            why: self.explains_an_app.then(|| story.why(finding)),
            cause: finding.object.pod().and_then(|pod| pod.cause_of_death()),
            size: finding.object.size(),
        }
    }

    fn suspects(&self) -> Vec<SuspectsOfAReason> {
        let mut by_reason = Vec::<SuspectsOfAReason>::new();
        let apps = self.apps_with_suspects();
        for app in apps.sorted_by_cached_key(|app| Reverse(self.size_as_a_suspect(app))) {
            let (story, mut firsts) = (Story::new(self, app), HashMap::new());
            for finding in app.suspects() {
                let (reason, object) = (finding.reason, &finding.object);
                let known = by_reason.iter().position(|((it, _), _)| *it == reason);
                let at = known.unwrap_or(by_reason.len());
                by_reason.extend(
                    known
                        .is_none()
                        .then(|| ((reason, remedy(reason)), Vec::new())),
                );
                let rows = &mut by_reason[at].1;
                // A short list folds an app's suspects of one reason and kind into the first. Drivers are never folded.
                let driver = object.has_role(Role::Driver).then_some(&object.uid);
                let likeness = (reason, object.kind, driver);
                let first = *firsts.entry(likeness).or_insert(rows.len());
                rows.push(Suspect {
                    namespace: object.namespace.to_string(),
                    object: object.to_string(),
                    fate: self.fate_in_brief(finding),
                    seen: story.seen(finding),
                    step: self.step_for(finding).unwrap_or_default(),
                    stands_for: 0,
                });
                rows[first].stands_for += 1;
            }
        }
        by_reason
    }
}

pub fn app_entry<'a>(app: &'a App, objects: impl Iterator<Item = ObjectEntry<'a>>) -> AppEntry<'a> {
    AppEntry {
        namespace: &app.namespace,
        id: &app.id,
        name: &app.name,
        team: app.team.as_deref(),
        mode: app.mode,
        r#override: app.override_index,
        objects: objects.collect(),
    }
}

pub fn object_entry<'a>(finding: &'a Finding, details: ObjectDetails<'a>) -> ObjectEntry<'a> {
    ObjectEntry {
        api_version: finding.object.api_version(),
        kind: finding.object.kind.name,
        name: &finding.object.name,
        uid: &finding.object.uid,
        verdict: finding.verdict,
        reason: finding.reason.into(),
        details,
        change: None,
    }
}
