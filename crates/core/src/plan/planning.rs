//! The verdicts of a snapshot, which of them a command selected, and whether the breaker lets them through.

use std::collections::BTreeSet;

use super::breaker::{Breaker, RunsByNamespace, runs_among};
use super::{Filter, Reviewed};
use crate::config::{Limits, Policy};
use crate::decide::{App, Finding, Forecast, Warned};
use crate::model::{Coverage, Mode, Object, QueueId, Snapshot, Text, Time};
use crate::schedulers::kueue::MAX_NUDGES;

/// What a command asks for, beyond its policy.
#[derive(Default)]
pub struct Request {
    pub filter: Filter,
    /// `--now`.
    pub now: Option<Time>,
    pub intent: Intent,
    /// The runs that a daemon counts against the breaker from outside this plan.
    pub runs_beside: RunsByNamespace,
    /// Set only by a daemon, which deletes no unfinished driver whose owners it has not warned.
    pub warned: Option<Warned>,
}

impl Request {
    /// The app's leaks, less the drivers whose warning has yet to be sent or to run out.
    fn ripe_leaks<'a>(&self, app: &'a App, now: Time) -> Vec<&'a Finding> {
        let is_ripe = |leak: &&Finding| match (leak.consent(), &self.warned) {
            (Some(consent), Some(warned)) => (warned.get(&leak.object.uid))
                .is_some_and(|(of, from)| of == consent && *from <= now),
            _ => true,
        };
        app.leaks().filter(is_ripe).collect()
    }
}

#[derive(Default)]
pub enum Intent {
    #[default]
    Audit,
    Sweep {
        override_breaker: bool,
        reviewed: Option<Reviewed>,
    },
}

impl Intent {
    /// A sweep that no person has approved.
    pub const UNATTENDED: Self = Self::Sweep {
        override_breaker: false,
        reviewed: None,
    };
}

pub struct Plan {
    now: Time,
    coverage: Vec<Coverage>,
    apps: Vec<App>,
    /// The apps in mode off. They are neither reported nor touched, but what they hold still fills a queue.
    switched_off: Vec<App>,
    request: Request,
    /// Says so if the filter matched nothing.
    unmatched: Option<String>,
    /// The queues that `--queue` stands for, with all below them.
    queues_meant: BTreeSet<QueueId>,
    /// The overrides that some app got, whatever the filter.
    applied_overrides: BTreeSet<usize>,
    breaker: Breaker,
    limits: Limits,
    /// In a plan that spans installations, the namespaces and limits of each but the first.
    other_limits: Vec<(BTreeSet<Text>, Limits)>,
    /// The namespaces in which a pause was set before the sweep began.
    paused_in: BTreeSet<Text>,
    releases_kueue_groups: bool,
}

impl Plan {
    /// `read_at` is the time of the snapshot.
    pub fn new(snapshot: &Snapshot, policy: &Policy, read_at: Time, request: Request) -> Self {
        let now = request.now.unwrap_or(read_at);
        // The snapshot may have been read for another policy, which covers more.
        let covered = (snapshot.namespaces.values()).filter(|it| policy.covers(&it.name));
        let forecast = Forecast {
            coverage: &snapshot.coverage,
            policy,
            now,
            warned: request.warned.as_ref(),
        };
        let apps = covered.flat_map(|namespace| forecast.apps_of(namespace));
        Self::of(apps.collect(), snapshot, policy, now, request)
    }

    /// For apps that were judged from this snapshot, in any order.
    pub fn of(
        mut apps: Vec<App>,
        snapshot: &Snapshot,
        policy: &Policy,
        now: Time,
        request: Request,
    ) -> Self {
        fn order(app: &App) -> impl Ord {
            let first = app.findings.first().map(|it| &it.object);
            (
                &app.namespace,
                &app.id,
                first.map(|it| (it.kind, &it.name, &it.uid)),
            )
        }
        apps.sort_unstable_by(|a, b| order(a).cmp(&order(b)));
        let mut queues_meant = BTreeSet::new();
        Self {
            applied_overrides: apps.iter().filter_map(|app| app.override_index).collect(),
            switched_off: apps.extract_if(.., |app| app.mode == Mode::Off).collect(),
            unmatched: request
                .filter
                .apply(&mut apps, snapshot, &mut queues_meant, now),
            queues_meant,
            breaker: breaker(&apps, &policy.config.limits, &request, now),
            limits: policy.config.limits.clone(),
            other_limits: Vec::new(),
            paused_in: BTreeSet::new(),
            releases_kueue_groups: policy.config.release_kueue_groups,
            now,
            coverage: snapshot.coverage.clone(),
            apps,
            request,
        }
    }

    /// A plan for some of this one's apps.
    pub fn narrowed(mut self, keep: impl FnMut(&App) -> bool) -> Self {
        self.apps.retain(keep);
        self.breaker = self.breakers(self.apps.iter(), |apps, limits| {
            breaker(apps, limits, &self.request, self.now)
        });
        self
    }

    /// A plan that sends nothing in these namespaces.
    pub fn paused_in(self, paused_in: BTreeSet<Text>) -> Self {
        Self { paused_in, ..self }
    }

    /// With the plan of another installation, for other namespaces. It is for a report, and is never swept.
    pub fn beside(mut self, other: Self) -> Self {
        let namespaces = other.apps.iter().map(|app| app.namespace.clone());
        self.other_limits.push((namespaces.collect(), other.limits));
        for (ours, theirs) in [
            (&mut self.apps, other.apps),
            (&mut self.switched_off, other.switched_off),
        ] {
            ours.extend(theirs);
            ours.sort_by(|a, b| a.namespace.cmp(&b.namespace));
        }
        for entry in other.coverage {
            let gravity = |it: &Coverage| (it.is_fault(), it.status);
            match self.coverage.iter_mut().find(|it| it.kind == entry.kind) {
                Some(ours) if gravity(ours) < gravity(&entry) => *ours = entry,
                Some(_) => {}
                None => self.coverage.push(entry),
            }
        }
        self.queues_meant.extend(other.queues_meant);
        self.unmatched = other.unmatched.and(self.unmatched);
        self.breaker = self.breaker.beside(other.breaker);
        self
    }

    /// Each installation's breaker counts its own apps, against its own limits.
    fn breakers<'a>(
        &self,
        apps: impl Iterator<Item = &'a App>,
        make: impl Fn(Vec<&'a App>, &Limits) -> Breaker,
    ) -> Breaker {
        let mut apps = Vec::from_iter(apps);
        let others = Vec::from_iter(self.other_limits.iter().map(|(namespaces, limits)| {
            let theirs = apps.extract_if(.., |app| namespaces.contains(&app.namespace));
            make(theirs.collect(), limits)
        }));
        let first = make(apps, &self.limits);
        others.into_iter().fold(first, Breaker::beside)
    }

    /// The time as of which it was judged.
    pub fn now(&self) -> Time {
        self.now
    }

    pub fn coverage(&self) -> &[Coverage] {
        &self.coverage
    }

    /// By namespace and id.
    pub fn apps(&self) -> &[App] {
        &self.apps
    }

    /// With the apps in mode off, since they too count in a namespace's sums.
    pub fn apps_in<'a>(&'a self, namespace: &'a str) -> impl Iterator<Item = &'a App> + Clone {
        let within = |apps: &'a [App]| {
            let rest = &apps[apps.partition_point(|app| app.namespace.as_str() < namespace)..];
            &rest[..rest.partition_point(|app| app.namespace == namespace)]
        };
        within(&self.apps).iter().chain(within(&self.switched_off))
    }

    pub fn filter(&self) -> &Filter {
        &self.request.filter
    }

    pub fn queues_meant(&self) -> &BTreeSet<QueueId> {
        &self.queues_meant
    }

    pub fn unmatched(&self) -> Option<&str> {
        self.unmatched.as_deref()
    }

    pub fn applied_overrides(&self) -> &BTreeSet<usize> {
        &self.applied_overrides
    }

    pub fn breaker(&self) -> &Breaker {
        &self.breaker
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.apps.iter().flat_map(|app| &app.findings)
    }

    pub fn faults(&self) -> impl Iterator<Item = &Coverage> {
        self.coverage.iter().filter(|entry| entry.is_fault())
    }

    pub fn is_complete(&self) -> bool {
        self.faults().next().is_none()
    }

    /// What a sweep is to send, by app: the leaks that the mode, the breaker and a reviewed plan all allow.
    pub fn targets(&self) -> impl Iterator<Item = (&App, Vec<&Finding>)> {
        let apps = self.apps_to_sweep();
        let targets = apps.map(|app| (app, self.leaks_within_the_review(app)));
        targets.filter(|(_, leaks)| !leaks.is_empty())
    }

    fn review(&self) -> Option<&Reviewed> {
        match &self.request.intent {
            Intent::Audit => None,
            Intent::Sweep { reviewed, .. } => reviewed.as_ref(),
        }
    }

    /// All of the app's leaks, unless `--plan` was given.
    pub fn leaks_within_the_review<'a>(&self, app: &'a App) -> Vec<&'a Finding> {
        match self.review() {
            Some(reviewed) => reviewed.allowed(app),
            None => self.request.ripe_leaks(app, self.now),
        }
    }

    /// The breaker of a later `sweep` of these apps alone, with the same `--plan`.
    pub fn breaker_for_a_sweep_of(&self, apps: &[&App]) -> Breaker {
        let (beside, approved) = (RunsByNamespace::new(), self.review().is_some());
        self.breakers(apps.iter().copied(), |apps, limits| {
            let leaks = apps.into_iter().map(|app| (app, app.leaks().collect()));
            Breaker::new(runs_among(leaks), &beside, limits, approved)
        })
    }

    /// The Kueue pod groups that were released before, are not finished, and may get another nudge.
    pub fn groups_to_nudge(&self) -> impl Iterator<Item = (&App, &Finding)> {
        let apps = self.apps_to_sweep().filter(|_| self.releases_kueue_groups);
        let groups = apps.flat_map(|app| groups_to_nudge(app).map(move |workload| (app, workload)));
        groups.filter(|(_, workload)| self.review().is_none_or(|it| it.has_release_of(workload)))
    }

    /// The namespaces in which a sweep has something to send.
    pub fn namespaces_to_sweep(&self) -> BTreeSet<Text> {
        let apps = self.targets().map(|(app, _)| app);
        let apps = apps.chain(self.groups_to_nudge().map(|(app, _)| app));
        apps.map(|app| app.namespace.clone()).collect()
    }

    fn apps_to_sweep(&self) -> impl Iterator<Item = &App> {
        let is_a_sweep = matches!(self.request.intent, Intent::Sweep { .. });
        self.apps.iter().filter(move |app| {
            let is_braked = || self.breaker.spares(app) || self.paused_in.contains(&app.namespace);
            is_a_sweep && app.mode == Mode::Enforce && !is_braked()
        })
    }
}

fn breaker<'a>(
    apps: impl IntoIterator<Item = &'a App>,
    limits: &Limits,
    request: &Request,
    now: Time,
) -> Breaker {
    let approved = match &request.intent {
        Intent::Audit => false,
        Intent::Sweep {
            override_breaker,
            reviewed,
        } => *override_breaker || reviewed.is_some(),
    };
    let apps = apps.into_iter().filter(|app| match request.intent {
        // An audit looks ahead to the day that enforcement is turned on.
        Intent::Audit => app.enforceable,
        Intent::Sweep { .. } => app.mode == Mode::Enforce,
    });
    let runs = runs_among(apps.map(|app| (app, request.ripe_leaks(app, now))));
    Breaker::new(runs, &request.runs_beside, limits, approved)
}

/// The app's Kueue pod groups that were released before, are not finished, and may get another nudge.
pub fn groups_to_nudge(app: &App) -> impl Iterator<Item = &Finding> {
    app.findings.iter().filter(|finding| {
        (finding.nudges_since_release()).is_some_and(|nudges| nudges < MAX_NUDGES)
            && !keeps_an_unfinished_member(app, &finding.object)
    })
}

/// Whether an unfinished pod of the group stays. No nudge works until that pod has ended, and trying meanwhile would only
/// lengthen the daemon's backoff.
fn keeps_an_unfinished_member(app: &App, workload: &Object) -> bool {
    let staying = app.findings.iter().filter(|finding| !finding.is_delete());
    let pods = staying.filter_map(|finding| finding.object.pod());
    let mut used = pods.filter(|it| !it.is_finished()).flat_map(|it| &it.uses);
    used.any(|used| used.kind == workload.kind && used.name == workload.name)
}
