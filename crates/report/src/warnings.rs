//! What a person should put right, though nothing failed.

use std::collections::BTreeSet;

use sweeper_core::{
    config::Policy,
    decide::Witness,
    model::{
        Class, KEEP_ANNOTATION, MODE_ANNOTATION, Namespace, Object, Pin, PinMark,
        RETENTION_ANNOTATION, RetentionWish, Role, Snapshot, Text,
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
        // What keeps an object may not be Spark's, and so have no finding of its own.
        let witnesses = app
            .findings
            .iter()
            .filter_map(|it| match it.witness.as_deref()? {
                Witness::Object(witness) => Some(witness),
                _ => None,
            });
        for holder in judged.chain(&app.drivers).chain(witnesses) {
            warnings.extend(about_marks(holder));
        }
    }
    for name in apps
        .chunk_by(|a, b| a.namespace == b.namespace)
        .map(|apps| &apps[0].namespace)
    {
        let namespace = snapshot.namespaces.get(name);
        let object = namespace.and_then(|it| it.object.as_deref());
        warnings.extend(object.into_iter().flat_map(about_marks));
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

/// The marks that keep more than their author may know.
fn about_marks(holder: &Object) -> impl Iterator<Item = String> {
    let subject = move || match holder.is(Class::Namespace) {
        true => format!("Namespace {}", holder.name),
        false => format!("{holder} in {}", holder.namespace),
    };
    let kept = move || match holder.is(Class::Namespace) {
        true => format!("Everything in {} is kept", subject()),
        false => format!("{} is kept", subject()),
    };
    // On any other object a retention is a copy, and has no effect.
    let retains = matches!(
        holder.kind.class,
        Class::Pod | Class::Launcher | Class::Namespace
    );
    let wishes = holder.marks().retention_wishes().filter_map(move |wish| match wish {
        RetentionWish::Unreadable(value) if retains => Some(format!(
            "The finished pods of {} are kept for ever, as its {RETENTION_ANNOTATION} is unreadable: \"{value}\". Use a duration such as 7d, or never.",
            subject()
        )),
        _ => None,
    });
    let pins = holder.marks().pins.iter();
    wishes.chain(pins.filter_map(move |PinMark { place, key, pin }| match pin {
        Pin::Unreadable(value) => Some(format!(
            "{}, as its {key} is unreadable: \"{value}\". Use true, false, a date or an RFC 3339 time.",
            kept()
        )),
        Pin::StrayKey => Some(format!(
            "{}, as its {place} {key} has no meaning there, and may have been meant to keep it. Remove it, or write {KEEP_ANNOTATION}.",
            kept()
        )),
        _ => None,
    }))
}
