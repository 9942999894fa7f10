//! Folds an app's alike objects, so that one with thousands of executors fits a screen.

use std::collections::{BTreeMap, HashMap};

use sweeper_core::{
    decide::{App, Finding, tally},
    model::Role,
};

/// Up to this many alike objects are all shown.
const FEW: usize = 3;

#[derive(Default)]
pub struct Alike<'a> {
    pub shown: Vec<&'a Finding>,
    folded: Vec<&'a Finding>,
}

/// The sets of objects with the same kind, role, phase and verdict, in the app's order.
pub fn fold<'a>(app: &'a App, was_asked_for: impl Fn(&Finding) -> bool) -> Vec<Alike<'a>> {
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
    let split = |set: Vec<&'a Finding>| {
        let example = set.iter().position(|it| was_asked_for(it)).unwrap_or(0);
        let mut alike = Alike::default();
        for (position, &finding) in set.iter().enumerate() {
            match set.len() <= FEW || position == example {
                true => alike.shown.push(finding),
                false => alike.folded.push(finding),
            }
        }
        alike
    };
    sets.into_iter().map(split).collect()
}

impl Alike<'_> {
    /// Such as `1999 pods`.
    pub fn folded(&self) -> Option<String> {
        (!self.folded.is_empty()).then(|| tally(self.folded.iter().copied()))
    }

    /// Such as `… and 1999 pods like it (1990 with OOMKilled, exit code 137). -o csv lists each.`
    pub fn summary(&self) -> Option<String> {
        let folded = self.folded()?;
        let mut causes = BTreeMap::<_, usize>::new();
        let pods = self
            .folded
            .iter()
            .filter_map(|finding| finding.object.pod());
        for cause in pods.filter_map(|pod| pod.cause_of_death()) {
            *causes.entry(cause.brief()).or_default() += 1;
        }
        let commonest = causes.iter().max_by_key(|(_, number)| **number);
        let cause = commonest.map(|(cause, number)| format!(" ({number} with {cause})"));
        Some(format!(
            "… and {folded} like it{}. -o csv lists each.",
            cause.unwrap_or_default()
        ))
    }
}
