//! Every kind that is read. Discovery, listing, dumps, the second look, `check` and the chart all follow from this.

use itertools::chain;

use super::{builtin, pod, spec::KindSpec};
use crate::config::{LauncherKind, Policy};
use crate::model::{Class, Kind, Need};
use crate::schedulers::SCHEDULERS;

/// The kinds that are the same under any configuration, which is all but the launchers.
pub fn specs() -> impl Iterator<Item = &'static KindSpec> {
    let of_schedulers = SCHEDULERS.iter().flat_map(|it| it.kinds());
    chain!([&pod::PODS], &builtin::KINDS, of_schedulers)
}

pub(super) fn spec_of(kind: &Kind) -> Option<&'static KindSpec> {
    specs().find(|spec| spec.kind == *kind)
}

/// The built-in and the configured launchers, each with the row that says how to read it.
pub fn launcher_kinds(policy: &Policy) -> impl Iterator<Item = (&'static Kind, &LauncherKind)> {
    policy.launchers.iter().map(|row| {
        let versions: Vec<_> = row.versions.iter().map(|name| name.0.as_str()).collect();
        let need = match row.final_states.is_empty() {
            true => Need::Optional,
            false => Need::Always,
        };
        let kind = Kind::launcher(&row.group.0, &row.kind, &row.plural(), &versions, need);
        (kind, row)
    })
}

/// All that a policy needs to see, in the order of the report's coverage.
pub fn kinds_to_read(policy: &Policy) -> Vec<&'static Kind> {
    let launchers = launcher_kinds(policy).map(|(kind, _)| kind);
    let mut kinds: Vec<_> = specs().map(|spec| &spec.kind).chain(launchers).collect();
    kinds.retain(|kind| kind.need != Need::OnRequest || policy.may_delete(kind));
    kinds.sort_by_key(|kind| kind.class);
    kinds
}

pub fn is_metadata_only(kind: &Kind) -> bool {
    spec_of(kind).is_some_and(|spec| spec.decode.is_none())
}

/// A Service can have its app id in its selector alone, and a PodGroup in its name. No label selector finds those.
pub fn has_ids_outside_labels(class: Class) -> bool {
    matches!(class, Class::Service | Class::PodGroup)
}
