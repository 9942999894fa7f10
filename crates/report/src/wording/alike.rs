//! Folds an app's similar objects into one, so that an app with thousands of executors fits a screen.

use std::{collections::HashMap, hash::Hash};

use itertools::Itertools;
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::Role;

use crate::Query;

/// Up to this many alike objects are all shown.
const FEW: usize = 3;

/// Groups the app's objects by `likeness`, and keeps their order. Drivers come first, though, since
/// the sentences about the other objects refer to them.
pub fn alike<L: Eq + Hash>(
    app: &App,
    likeness: impl Fn(&Finding) -> L,
) -> impl Iterator<Item = (L, Vec<&Finding>)> {
    let (findings, mut sets) = (app.findings.iter(), HashMap::new());
    let findings = findings.sorted_by_key(|it| !it.object.has_role(Role::Driver));
    for (position, finding) in findings.enumerate() {
        let set = sets.entry(likeness(finding));
        set.or_insert((position, Vec::new())).1.push(finding);
    }
    let sets = sets.into_iter().sorted_by_key(|(_, (first, _))| *first);
    sets.map(|(likeness, (_, set))| (likeness, set))
}

/// The objects to show, each with the objects folded into it. Those have the same kind, role, phase, verdict and reason.
pub fn fold<'a>(app: &'a App, query: &Query) -> Vec<(&'a Finding, Vec<&'a Finding>)> {
    let sets = alike(app, |it| {
        let pod = it.object.pod().map(|pod| (pod.role as u8, pod.phase as u8));
        (it.object.kind, pod, it.verdict as u8, it.reason)
    });
    Vec::from_iter(sets.flat_map(|(_, mut set)| {
        let asked_for = set.iter().position(|it| query.fits_object(&it.object));
        match set.len() <= FEW {
            true => set.into_iter().map(|it| (it, Vec::new())).collect_vec(),
            false => vec![(set.remove(asked_for.unwrap_or(0)), set)],
        }
    }))
}
