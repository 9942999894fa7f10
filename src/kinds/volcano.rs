//! Volcano's PodGroup.

use serde::Deserialize;

use super::{
    raw::{self, Map, Meta, Str},
    spec::{Context, KindSpec},
};
use crate::model::{Class, Detail, Group, Holding, Kind};

const SCHEDULER: &str = "volcano";

pub static POD_GROUPS: KindSpec = KindSpec {
    kind: Kind {
        group: "scheduling.volcano.sh",
        versions: &["v1beta1"],
        scheduler: Some(SCHEDULER),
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
    let resources = pool.amounts(entries);
    let admitted = matches!(&*status.phase, "Inqueue" | "Running");
    let holds = (admitted && !resources.is_empty()).then(|| Holding {
        scheduler: SCHEDULER,
        queue: pool.text(spec.queue.non_empty().unwrap_or("default")),
        resources: pool.resources(resources),
    });
    Ok((
        meta,
        Detail::Group(Box::new(Group {
            holds,
            ..Group::default()
        })),
    ))
}
