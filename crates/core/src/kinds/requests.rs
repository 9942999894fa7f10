//! What a scheduler reserves for a pod: its containers and sidecars, or its hungriest init step.

use super::{
    intern::Interner,
    pod_json::{Requirements, Spec},
    raw::Map,
};
use crate::model::Resources;

pub fn of_pod(spec: &Spec, pool: &mut Interner) -> Resources {
    total(spec, pool, |needs, pool| {
        pool.amounts(needs.requests.iter())
    })
}

/// A limit stands in for a missing request. In a pod the API server has filled those in, but not in a template.
pub fn of_template(spec: &Spec, pool: &mut Interner) -> Resources {
    total(spec, pool, |needs, pool| {
        let limits = needs
            .limits
            .and_then(|json| serde_json::from_str(json.get()).ok());
        let limits: Map = limits.unwrap_or_default();
        let missing = limits
            .iter()
            .filter(|(name, _)| needs.requests.get(name).is_none());
        pool.amounts(needs.requests.iter().chain(missing))
    })
}

fn total(
    spec: &Spec,
    pool: &mut Interner,
    amounts: fn(&Requirements, &mut Interner) -> Resources,
) -> Resources {
    let of = |needs: &Option<Requirements>, pool: &mut Interner| {
        needs
            .as_ref()
            .map(|needs| amounts(needs, pool))
            .unwrap_or_default()
    };
    let (mut running, mut starting) = (Resources::default(), Resources::default());
    for container in spec.init_containers.iter() {
        let mut step = of(&container.resources, pool);
        step.add(&running);
        starting.raise_to(&step);
        if &*container.restart_policy == "Always" {
            running = step;
        }
    }
    spec.containers
        .iter()
        .for_each(|container| running.add(&of(&container.resources, pool)));
    running.raise_to(&starting);
    running.raise_to(&of(&spec.resources, pool));
    running.add(&pool.amounts(spec.overhead.iter()));
    running
}
