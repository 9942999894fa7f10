//! What a person should put right, though nothing failed.

use std::collections::BTreeSet;

use itertools::{Itertools, chain};
use sweeper_core::decide::{App, Witness};
use sweeper_core::model::{Class, KEEP_ANNOTATION, MODE_ANNOTATION, Object, Pin};
use sweeper_core::model::{PinMark, RETENTION_ANNOTATION, RetentionWish, Snapshot};
use sweeper_core::{config::Policy, plan::Plan};

/// The warnings about the configuration itself.
pub fn policy_warnings(policy: &Policy, snapshot: &Snapshot, plan: &Plan) -> Vec<String> {
    let unmatched = policy.unmatched_in(snapshot, plan.applied_overrides());
    policy.warnings().chain(unmatched).collect()
}

pub fn warnings(
    snapshot: &Snapshot,
    policy: &Policy,
    plan: &Plan,
    is_dump: bool,
) -> BTreeSet<String> {
    let mut warnings = BTreeSet::from_iter(policy_warnings(policy, snapshot, plan));
    for entry in &snapshot.coverage {
        if let Some(version) = &entry.unknown_version {
            warnings.insert(format!("This version of spark-sweeper does not know {} at {version}. None is deleted, and the figures may leave them out. Upgrade spark-sweeper.", entry.resource));
        }
    }
    if let Some(Err(cause)) = &snapshot.view {
        warnings.insert(format!(
            "{cause}. Its queues are taken from the pods' labels, and their capacities are unknown."
        ));
    }
    if let Some(Err(cause)) = &snapshot.readings {
        warnings.insert(format!(
            "{cause}. What apps use is unknown, and none is called idle."
        ));
    }
    for holder in plan.apps().iter().flat_map(holders_of_marks) {
        about_marks(holder, &mut warnings);
    }
    for name in plan.apps().iter().map(|app| &app.namespace).dedup() {
        let namespace = snapshot.namespaces.get(name);
        match namespace.and_then(|it| it.object.as_deref()) {
            Some(object) => about_marks(object, &mut warnings),
            None if is_dump && policy.matches_namespace_labels() => {
                warnings.insert("An override matches namespaceLabels, but the dump lacks Namespaces. They count as unlabelled.".to_owned());
            }
            None => {}
        }
        let mode = namespace.and_then(|namespace| namespace.mode());
        if let Some(mode) = mode.filter(|mode| *mode != "audit") {
            warnings.insert(format!("Namespace {name} is only audited, as its {MODE_ANNOTATION} is neither audit nor off: \"{mode}\"."));
        }
    }
    warnings
}

/// The objects whose pins and retentions bear on the app, and so may be warned of.
pub fn holders_of_marks(app: &App) -> impl Iterator<Item = &Object> {
    let objects = app.findings.iter().flat_map(|finding| {
        // The object that keeps this one may not be Spark's. It then has no finding of its own.
        let witness = match finding.witness() {
            Some(Witness::Object(witness)) => Some(witness),
            _ => None,
        };
        chain!(witness, &finding.launcher, [&finding.object])
    });
    let objects = objects.chain(&app.drivers).map(|it| &**it);
    objects.filter(|it| !it.marks().is_empty())
}

/// Warns of pins and retentions that are unreadable or misplaced, since those keep objects for ever.
fn about_marks(holder: &Object, warnings: &mut BTreeSet<String>) {
    let subject = std::fmt::from_fn(|f| match holder.is(Class::Namespace) {
        true => write!(f, "Namespace {}", holder.name),
        false => write!(f, "{holder} in {}", holder.namespace),
    });
    let all = crate::words::only_if(holder.is(Class::Namespace), "Everything in ");
    // On any other kind, a retention is only a copy of the mark on the driver or the launcher, and has no effect.
    let retains = [Class::Pod, Class::Launcher, Class::Namespace].contains(&holder.kind.class);
    for wish in holder.marks().retention_wishes().filter(|_| retains) {
        if let RetentionWish::Unreadable(value) = wish {
            warnings.insert(format!("The finished pods of {subject} are kept for ever, as its {RETENTION_ANNOTATION} is unreadable: \"{value}\". Use a duration such as 7d, or never."));
        }
    }
    for PinMark { place, key, pin } in holder.marks().pins.iter() {
        let cause = match pin {
            Pin::Unreadable(value) => format!(
                "{key} is unreadable: \"{value}\". Use true, false, a date or an RFC 3339 time"
            ),
            Pin::StrayKey => format!(
                "{place} {key} has no meaning there, and may have been meant to keep it. Remove it, or write {KEEP_ANNOTATION}"
            ),
            _ => continue,
        };
        warnings.insert(format!("{all}{subject} is kept, as its {cause}."));
    }
}
