//! Kueue's Workload.

use serde::Deserialize;

use super::{
    intern::Interner,
    raw::{self, Condition, List, Map, Meta, Str},
    spec::{Context, KindSpec},
};
use crate::model::{Arc, Class, Detail, Holding, KUEUE, Kind, Resources, Workload};

/// Set to `false` on a finished pod, it makes Kueue finish the pod's group.
pub const RETRIABLE_ANNOTATION: &str = "kueue.x-k8s.io/retriable-in-group";

/// A counter on a released driver. It means nothing to Kueue, but any change to a pod makes Kueue look at its group again.
pub const NUDGE_ANNOTATION: &str = "spark-sweeper/nudge";
/// The fence has the same limit.
pub const MAX_NUDGES: u8 = 5;

pub fn nudges(pod: &Meta) -> u8 {
    pod.annotation(NUDGE_ANNOTATION)
        .map_or(0, |count| count.parse().unwrap_or(u8::MAX))
}

pub static WORKLOADS: KindSpec = KindSpec {
    kind: Kind {
        group: "kueue.x-k8s.io",
        versions: &["v1beta2", "v1beta1"],
        scheduler: Some(KUEUE),
        ..Kind::core(Class::Workload, "Workload", "workloads")
    },
    decode: Some(decode),
    joined_by: &[
        "kueue.x-k8s.io/pod-group-name",
        "kueue.x-k8s.io/prebuilt-workload-name",
        "kueue.x-k8s.io/workload",
    ],
};

/// Whether these are the labels of a pod that Kueue makes a Workload for.
pub fn queues(pod: &Meta) -> bool {
    pod.labels.get("kueue.x-k8s.io/managed") == Some("true")
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
struct Spec<'a> {
    active: Option<bool>,
    pod_sets: List<PodSet<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
struct Status<'a> {
    conditions: List<Condition<'a>>,
    admission: Option<Admission<'a>>,
    reclaimable_pods: List<PodSet<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
struct Admission<'a> {
    cluster_queue: Str<'a>,
    pod_set_assignments: List<PodSet<'a>>,
}

/// A pod set as the spec, the admission or the reclaimable pods describe it.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
struct PodSet<'a> {
    name: Str<'a>,
    count: Option<i64>,
    resource_usage: Map<'a>,
}

fn decode<'a>(json: &'a [u8], context: &mut Context) -> serde_json::Result<(Meta<'a>, Detail)> {
    let (meta, spec, status): (_, Spec, Status) = raw::parts(json)?;
    let condition = |name| {
        status
            .conditions
            .iter()
            .find(|c| &*c.r#type == name && &*c.status == "True")
    };
    let reserved = condition("QuotaReserved");
    let finished = condition("Finished").is_some();
    let holding = reserved.is_some() && !finished && spec.active != Some(false);
    let workload = Workload {
        holds: holding
            .then(|| holds(&spec, &status, &mut context.pool))
            .flatten()
            .map(Arc::new),
        reserved: reserved.and_then(|condition| condition.last_transition_time.0),
        queueing: reserved.is_none() && !finished,
        run_by_kueue: !finished
            && meta
                .finalizers
                .iter()
                .any(|name| &**name == "kueue.x-k8s.io/resource-in-use"),
        of_pod_group: meta.annotation_is("kueue.x-k8s.io/is-group-workload", "true"),
    };
    Ok((meta, Detail::Workload(Box::new(workload))))
}

fn holds(spec: &Spec, status: &Status, pool: &mut Interner) -> Option<Holding> {
    let admission = status.admission.as_ref()?;
    let mut total = Resources::default();
    for assigned in admission.pod_set_assignments.iter() {
        let count_in = |sets: &[PodSet]| {
            let set = sets.iter().find(|set| *set.name == *assigned.name)?;
            u64::try_from(set.count?).ok()
        };
        let pods = count_in(&admission.pod_set_assignments)
            .or(count_in(&spec.pod_sets))
            .unwrap_or(1);
        let left = pods.saturating_sub(count_in(&status.reclaimable_pods).unwrap_or(0));
        for (name, amount) in pool.amounts(assigned.resource_usage.iter()).iter() {
            total.add_one(name, amount.share(left, pods));
        }
    }
    (!total.is_empty()).then(|| Holding {
        scheduler: KUEUE,
        queue: pool.text(&admission.cluster_queue),
        resources: pool.resources(total),
    })
}
