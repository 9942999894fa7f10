//! Folds an app's alike objects, so that one with thousands of executors fits a screen.

use std::collections::HashMap;

use itertools::Itertools;
use sweeper_core::{
    decide::{App, Finding},
    model::Role,
};

use crate::Query;

/// Up to this many alike objects are all shown.
const FEW: usize = 3;

/// The objects to show, in the app's order, each with those that it stands for. They have its kind, role, phase and verdict.
pub fn fold<'a>(app: &'a App, query: &Query) -> Vec<(&'a Finding, Vec<&'a Finding>)> {
    let (mut sets, mut positions) = (Vec::<Vec<&Finding>>::new(), HashMap::new());
    for finding in &app.findings {
        let object = &finding.object;
        let pod = object.pod().map(|pod| (pod.role as u8, pod.phase as u8));
        let likeness = (object.kind, pod, finding.verdict as u8, finding.reason);
        let position = *positions.entry(likeness).or_insert(sets.len());
        match sets.get_mut(position) {
            Some(set) => set.push(finding),
            None => sets.push(vec![finding]),
        }
    }
    // The driver is the subject of every other object's sentences.
    sets.sort_by_key(|set| !set[0].object.has_role(Role::Driver));
    let shown = sets.into_iter().flat_map(|mut set| {
        let asked_for = set.iter().position(|it| query.fits_object(&it.object));
        match set.len() <= FEW {
            true => set.into_iter().map(|it| (it, Vec::new())).collect_vec(),
            false => vec![(set.remove(asked_for.unwrap_or(0)), set)],
        }
    });
    shown.collect()
}
