//! What a person should put right, though nothing failed.

use std::collections::BTreeSet;

use crate::{
    config::Policy,
    model::{
        KEEP_ANNOTATION, MODE_ANNOTATION, Namespace, Pin, RETENTION_ANNOTATION, RetentionWish,
        Role, Snapshot, Text,
    },
    plan::Plan,
};

pub const NARROWED_DUMP: &str = "The dump has executors but no Namespace object, so a selector or a name may have \
    narrowed it, and a driver that it lacks may be alive.";

/// The namespaces whose dump may leave out live drivers. A whole dump has its Namespaces.
pub fn narrowed_namespaces(snapshot: &Snapshot) -> BTreeSet<Text> {
    let is_narrowed = |namespace: &&Namespace| {
        namespace.object.is_none()
            && namespace
                .objects
                .iter()
                .any(|object| object.has_role(Role::Executor))
    };
    snapshot
        .namespaces
        .values()
        .filter(is_narrowed)
        .map(|namespace| namespace.name.clone())
        .collect()
}

/// About the configuration itself.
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
    let apps = plan.apps();
    let mut warnings = BTreeSet::from_iter(policy_warnings(policy, snapshot, plan));
    for entry in &snapshot.coverage {
        warnings.extend(entry.unknown_version.iter().map(|version| {
            format!(
                "This release does not know {} at {version}. None is deleted, and the figures may leave them out. Upgrade spark-sweeper.",
                entry.resource
            )
        }));
    }
    for app in apps {
        let findings = app.findings.iter();
        let judged = findings.flat_map(|finding| finding.launcher.iter().chain([&finding.object]));
        for holder in judged.chain(&app.drivers) {
            if let Some(RetentionWish::Unreadable(value)) = holder.retention_wish() {
                warnings.insert(format!(
                    "The finished pods of {holder} in {} are kept for ever, as its {RETENTION_ANNOTATION} is unreadable: \"{value}\". Use a duration such as 7d, or never.",
                    app.namespace
                ));
            }
            if let Pin::Unreadable(value) = holder.pin() {
                warnings.insert(format!(
                    "{holder} in {} is kept, as its {KEEP_ANNOTATION} is unreadable: \"{value}\". Use true, false, a date or an RFC 3339 time.",
                    app.namespace
                ));
            }
        }
    }
    for name in apps
        .chunk_by(|a, b| a.namespace == b.namespace)
        .map(|apps| &apps[0].namespace)
    {
        let namespace = snapshot.namespaces.get(name);
        let mode = namespace.and_then(|namespace| namespace.mode());
        if let Some(mode) = mode.filter(|mode| *mode != "audit") {
            warnings.insert(format!("Namespace {name} is only audited, as its {MODE_ANNOTATION} is neither audit nor off: \"{mode}\"."));
        }
        if is_dump
            && namespace.is_none_or(|it| it.object.is_none())
            && policy.matches_namespace_labels()
        {
            warnings.insert("An override matches namespaceLabels, but the dump lacks Namespaces. They count as unlabelled.".to_owned());
        }
    }
    warnings
}
