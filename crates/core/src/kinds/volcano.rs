//! Volcano's PodGroup.

use serde::Deserialize;

use super::{
    raw::{self, Map, Meta, Str},
    spec::{Context, KindSpec},
};
use crate::model::{Class, Detail, Kind, PodGroup, PodGroupPhase, VOLCANO};

pub static POD_GROUPS: KindSpec = KindSpec {
    kind: Kind {
        group: "scheduling.volcano.sh",
        versions: &["v1beta1"],
        scheduler: Some(VOLCANO),
        ..Kind::core(Class::PodGroup, "PodGroup", "podgroups")
    },
    decode: Some(decode),
    joined_by: &[
        "scheduling.k8s.io/group-name",
        "scheduling.volcano.sh/group-name",
    ],
};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
struct Spec<'a> {
    queue: Str<'a>,
    min_member: Str<'a>,
    min_resources: Map<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound = "'de: 'a")]
struct Status<'a> {
    phase: Str<'a>,
}

fn decode<'a>(json: &'a [u8], context: &mut Context) -> serde_json::Result<(Meta<'a>, Detail)> {
    let (meta, spec, status): (_, Spec, Status) = raw::parts(json)?;
    let pool = &mut context.pool;
    // Volcano repeats entries as `requests.*` and `limits.*`, for the sake of ResourceQuotas.
    let entries = spec.min_resources.iter().filter_map(|(name, amount)| {
        match name.strip_prefix("requests.") {
            Some(plain) => spec
                .min_resources
                .get(plain)
                .is_none()
                .then_some((plain, amount)),
            None => (!name.starts_with("limits.")).then_some((name, amount)),
        }
    });
    // These count objects for a ResourceQuota. No queue has a capacity of them.
    let entries = entries.filter(|(name, _)| *name != "pods" && !name.starts_with("count/"));
    let min_resources = pool.amounts(entries);
    let group = PodGroup {
        queue: pool.text(spec.queue.non_empty().unwrap_or("default")),
        min_resources: pool.resources(min_resources),
        min_member: spec.min_member.parse().unwrap_or(0),
        phase: status.phase.parse().unwrap_or(PodGroupPhase::Unknown),
    };
    Ok((meta, Detail::PodGroup(Box::new(group))))
}
