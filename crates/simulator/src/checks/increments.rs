//! Judging only what has changed must give the same verdicts as judging everything. The daemon judges by circles: sets
//! of objects whose verdicts depend on nothing outside the set.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::any;
use sweeper_fixtures::{project_path, scenarios_in};

use super::explore::{explore, is_default_run};
use super::scene::{Scene, dump_of};
use crate::model::{Cluster, timestamp};
use crate::product::{policy, snapshot};
use crate::script::histories;
use crate::tally::Tally;
use sweeper_core::account::items_in_local_queues;
use sweeper_core::config::Policy;
use sweeper_core::decide::{App, Circles, Forecast, decide};
use sweeper_core::model::{Arc, Class, Departure, Namespace, Object, Snapshot, Time};

/// All that a judgement says of each object, by its namespace and UID.
type Verdicts = BTreeMap<(String, String), String>;

fn key(object: &Object) -> (String, String) {
    (object.namespace.to_string(), object.uid.to_string())
}

fn verdicts(namespace: &Namespace, apps: &[App]) -> Verdicts {
    let mut verdicts = Verdicts::new();
    for app in apps {
        let of_app = (
            &app.id,
            &app.name,
            &app.team,
            app.mode,
            app.override_index,
            app.findings.len(),
        );
        verdicts.extend(
            app.findings
                .iter()
                .map(|it| (key(&it.object), format!("{of_app:?} {it:?}"))),
        );
    }
    for (_, item) in
        items_in_local_queues(namespace, apps.iter(), sweeper_core::model::Time::EARLIEST)
    {
        *verdicts.entry(key(&item.object)).or_default() +=
            &format!(" {:?}", (item.state, item.holds, item.wants));
    }
    verdicts
}

/// What a daemon has: the records, their circles, and the verdicts that it has kept up to date.
struct Follower<'a> {
    policy: &'a Policy,
    records: Snapshot,
    circles: Circles<Time>,
    verdicts: Verdicts,
    tally: Tally,
}

impl<'a> Follower<'a> {
    fn new(policy: &'a Policy) -> Self {
        let (records, circles, verdicts, tally) = Default::default();
        Self {
            policy,
            records,
            circles,
            verdicts,
            tally,
        }
    }

    fn change(&mut self, before: Option<Arc<Object>>, after: Option<Arc<Object>>, now: Time) {
        before.iter().for_each(|it| _ = self.records.remove(it));
        after.iter().for_each(|it| _ = self.records.put(it.clone()));
        let mut touched = self.circles.change(before.as_ref(), after.as_ref());
        if before
            .iter()
            .chain(&after)
            .any(|it| it.is(Class::Namespace))
        {
            touched.extend(self.circles.all().map(|(id, _)| id));
        }
        if let Some(pod) =
            before.filter(|it| after.is_none() && it.is(Class::Pod) && !it.is_worker())
        {
            let departure = Departure { pod, at: now };
            let departures = &mut self.records.namespace(&departure.pod.namespace).departures;
            departures.get_or_insert_default().push(departure.clone());
            touched.extend(self.circles.add_departure(departure));
        }
        touched
            .into_iter()
            .for_each(|id| self.circles.judge_at(id, now));
    }

    /// Takes the differences in a random order, as watches of several kinds would bring them.
    fn catch_up(
        &mut self,
        present: &Snapshot,
        now: Time,
        random: &mut fastrand::Rng,
    ) -> Result<(), String> {
        self.records.coverage = present.coverage.clone();
        let mut names = Vec::from_iter(self.records.objects().chain(present.objects()).cloned());
        names.retain(|it| !it.namespace.is_empty());
        random.shuffle(&mut names);
        for named in names {
            match (
                self.records.find(&named).cloned(),
                present.find(&named).cloned(),
            ) {
                (None, None) => continue,
                (Some(old), Some(new))
                    if old.version == new.version && old.says_the_same_as(&new) =>
                {
                    continue;
                }
                (Some(old), Some(new)) if old.uid != new.uid => {
                    self.change(Some(old), None, now);
                    self.change(None, Some(new), now);
                }
                (old, new) => self.change(old, new, now),
            }
            if random.u8(..4) == 0 {
                self.judge_and_compare(now)?;
            }
        }
        self.judge_and_compare(now)?;
        self.compare_an_audit(now)
    }

    /// An audit divides each namespace anew, and not as the daemon does.
    fn compare_an_audit(&self, now: Time) -> Result<(), String> {
        let (coverage, policy) = (&self.records.coverage, self.policy);
        let without_the_forecast = |apps: Vec<App>| {
            let findings = apps
                .iter()
                .flat_map(|app| app.findings.iter().map(move |it| (app, it)));
            BTreeSet::from_iter(findings.map(|(app, it)| {
                let of_app = (&app.id, &app.name, &app.team, app.mode, app.findings.len());
                let ruling = (it.verdict, it.reason, it.due, it.since, it.witness());
                format!(
                    "{} {of_app:?} {ruling:?} {:?}",
                    it.object,
                    (&it.holds, it.takes_along())
                )
            }))
        };
        for namespace in self.records.namespaces.values() {
            let forecast = Forecast {
                coverage,
                policy,
                now,
                warned: None,
            };
            let audited = without_the_forecast(forecast.apps_of(namespace).collect());
            let whole = without_the_forecast(decide(namespace, coverage, policy, now).apps);
            if let Some(it) = audited.symmetric_difference(&whole).next() {
                return Err(format!(
                    "only one of an audit and a judgement of everything has: {it}"
                ));
            }
        }
        Ok(())
    }

    fn judge_and_compare(&mut self, now: Time) -> Result<(), String> {
        let judge =
            |namespace: &Namespace| decide(namespace, &self.records.coverage, self.policy, now);
        while let Some((members, parts)) = self.circles.take_due(now, |_| true) {
            let namespace = members.namespace_in(&self.records);
            let decision = judge(&namespace);
            members
                .objects
                .iter()
                .chain(&members.former)
                .for_each(|it| _ = self.verdicts.remove(&key(it)));
            self.verdicts.extend(verdicts(&namespace, &decision.apps));
            for (id, at) in parts.iter().zip(std::iter::repeat(decision.wake_at)) {
                at.into_iter().for_each(|at| self.circles.judge_at(*id, at));
            }
            if parts.len() > 1 {
                self.tally.add("circles that came apart");
            }
            if members.objects.len() < self.records.namespaces[&members.namespace].objects.len() {
                self.tally.add("parts of a namespace");
            }
        }
        let whole = self
            .records
            .namespaces
            .values()
            .flat_map(|it| verdicts(it, &judge(it).apps));
        let whole = Verdicts::from_iter(whole);
        let mut keys = whole.keys().chain(self.verdicts.keys());
        match keys.find(|key| whole.get(key) != self.verdicts.get(key)) {
            Some(key) => Err(format!(
                "judged with its circle: {:?}\n\njudged with everything: {:?}",
                self.verdicts.get(key),
                whole.get(key)
            )),
            None => Ok(()),
        }
    }
}

#[test]
fn through_any_history() {
    let tally = explore(
        30,
        || (histories(), any::<u64>()),
        async |(history, seed)| {
            let mut scene = Scene {
                cluster: Cluster::new(history),
                config: history.settings.yaml(),
            }
            .with_overrides();
            let (policy, mut random) = (policy(&scene.config), fastrand::Rng::with_seed(*seed));
            let mut follower = Follower::new(&policy);
            for round in &history.rounds {
                for step in round.steps.iter().map(Some).chain([None]) {
                    match step {
                        Some(step) => scene.cluster.play(*step),
                        None => scene.cluster.wait(round.wait),
                    }
                    let dump = dump_of(&scene.items());
                    let mut present = snapshot(dump.as_bytes(), &policy)?;
                    // A kind that a dump lacks counts as unread. That would come and go from step to step, which no
                    // watch event does.
                    present.coverage.clear();
                    let now = timestamp(scene.cluster.now()).parse()?;
                    follower
                        .catch_up(&present, now, &mut random)
                        .map_err(|it| scene.tell_failure(&it))?;
                }
            }
            Ok(follower.tally)
        },
    );
    if is_default_run() {
        tally.assert_seen("parts of a namespace");
        tally.assert_seen("circles that came apart");
    }
}

/// The scenarios have the odd relations that no history makes.
#[test]
fn while_each_scenario_is_built_up_and_taken_down() {
    let policy = policy(
        "kinds: [pods, services, configmaps, secrets, persistentvolumeclaims, ingresses, podgroups, workloads, networkpolicies, launchers]",
    );
    let files = scenarios_in(&project_path("tests/cases"));
    assert!(files.len() > 150, "{files:?}");
    for (seed, file) in (0..).zip(files) {
        let whole = snapshot(&std::fs::read(&file).unwrap(), &policy).unwrap();
        let empty = Snapshot {
            coverage: whole.coverage.clone(),
            ..Snapshot::default()
        };
        let (mut follower, mut random) = (Follower::new(&policy), fastrand::Rng::with_seed(seed));
        for (present, day) in [
            (&whole, "01-15"),
            (&whole, "02-01"),
            (&empty, "02-01"),
            (&whole, "03-01"),
        ] {
            let now = format!("2026-{day}T12:00:00Z").parse().unwrap();
            follower
                .catch_up(present, now, &mut random)
                .unwrap_or_else(|it| panic!("{}\n{it}", file.display()));
        }
    }
}
