//! An app's mode under another policy than the one that judged it. It costs no second decision.

use crate::config::{AppFacts, ModeSource, Policy};
use crate::decide::App;
use crate::model::{Class, Mode, Snapshot, Visibility};

pub fn mode_under(policy: &Policy, app: &App, snapshot: &Snapshot) -> (Mode, ModeSource) {
    let namespace = snapshot.namespaces.get(&app.namespace);
    let Some(namespace) = namespace.filter(|it| policy.covers(&it.name)) else {
        return (Mode::Off, ModeSource::LeftOut);
    };
    let objects = || app.findings.iter().map(|finding| &*finding.object);
    let drivers = || app.drivers.iter().map(|driver| &**driver).collect();
    let subjects = || policy.subjects(drivers(), || objects().collect());
    let applied = policy.for_app(&AppFacts {
        namespace,
        namespace_unreadable: snapshot.coverage.iter().any(|entry| {
            entry.kind.class == Class::Namespace
                && entry.visibility_in(&app.namespace) == Visibility::Unreadable
        }),
        subjects: &subjects,
        has_group_of: &|name| {
            objects().any(|it| it.kind.class.is_group() && it.kind.scheduler == Some(name))
        },
    });
    (applied.mode, applied.mode_source)
}
