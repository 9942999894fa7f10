//! The decision: one pure function of a snapshot, a policy and a time. No I/O, no clock, no async.
//!
//! `rules` is the table of docs/rules.md. The other files answer the questions that it asks.

mod apps;
mod cascade;
mod case;
mod caution;
mod drivers;
mod index;
mod membership;
mod plan;
mod rules;
mod suspects;
mod usage;
mod world;

pub use plan::{App, Finding, Witness, tally};

use std::collections::BTreeSet;

use crate::{
    config::Policy,
    model::{Arc, Coverage, Namespace, Time},
};
use case::Case;
use world::World;

/// Gives each Spark object of a namespace its verdict, grouped by app.
pub fn decide(
    namespace: &Namespace,
    coverage: &[Coverage],
    policy: &Policy,
    now: Time,
) -> Vec<App> {
    let world = World::new(namespace, coverage, policy, now);
    let mut apps: Vec<App> = world
        .apps
        .all()
        .iter()
        .map(|app| judge(&world, app))
        .collect();

    let members = || world.apps.all().iter().flat_map(|app| &app.members);
    let findings = apps.iter().flat_map(|app| &app.findings);
    let deleted = members()
        .zip(findings)
        .filter(|(_, finding)| finding.is_deleted());
    let collected = cascade::collected(&world.index, deleted.map(|(at, _)| *at));
    for (at, finding) in members().zip(apps.iter_mut().flat_map(|app| &mut app.findings)) {
        if finding.is_deleted() {
            let taken = cascade::descendants(&world.index, *at, |child| collected[child]);
            finding.cascades_to = taken
                .into_iter()
                .map(|at| world.index.objects[at].clone())
                .collect();
        }
    }

    // Sorting takes memory too.
    drop(world);
    apps.sort_by(|a, b| a.id.cmp(&b.id));
    apps
}

fn judge(world: &World, app: &apps::Members) -> App {
    let (mut drivers, mut launchers) = (BTreeSet::new(), BTreeSet::new());
    let mut findings = Vec::with_capacity(app.members.len());
    for &at in &app.members {
        let case = Case::new(world, app, at);
        drivers.extend(&case.drivers.pods);
        launchers.extend(case.launchers.iter().copied());
        findings.push(case.finding());
    }
    let (id, name) = app.identity(&world.index);
    App {
        namespace: world.index.namespace.name.clone(),
        id,
        name,
        mode: app.policy.mode,
        mode_source: app.policy.mode_source,
        enforceable: app.policy.enforceable,
        override_index: app.policy.override_index,
        drivers: drivers
            .iter()
            .map(|&at: &usize| Arc::clone(&world.index.objects[at]))
            .collect(),
        launchers: launchers.into_iter().cloned().collect(),
        findings,
    }
}

#[cfg(test)]
mod scenarios;
#[cfg(test)]
mod tests;
