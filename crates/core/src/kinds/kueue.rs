//! Kueue's Workload.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    intern::Interner,
    pod_json,
    raw::{self, Condition, List, Map, Meta, Str},
    requests,
    spec::{Context, KindSpec},
};
use crate::model::{Arc, Class, Detail, Holding, KUEUE, Kind, Resources, Workload};

/// Set to `false` on a finished pod, it makes Kueue finish the pod's group.
pub const RETRIABLE_ANNOTATION: &str = "kueue.x-k8s.io/retriable-in-group";

/// A counter on a released driver. It means nothing to Kueue, but any change to a pod makes Kueue look at its group again.
pub const NUDGE_ANNOTATION: &str = "spark-sweeper/nudge";
/// The chart's admission policy has the same limit.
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

/// Whether Kueue makes a Workload for this pod.
pub fn manages(pod: &Meta) -> bool {
    pod.labels.get("kueue.x-k8s.io/managed") == Some("true")
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
struct Spec<'a> {
    active: Option<bool>,
    queue_name: Str<'a>,
    pod_sets: List<PodSet<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
struct Status<'a> {
    conditions: List<Condition<'a>>,
    admission: Option<Admission<'a>>,
    reclaimable_pods: List<PodSet<'a>>,
    resource_requests: List<PodSet<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
struct Admission<'a> {
    cluster_queue: Str<'a>,
    pod_set_assignments: List<PodSet<'a>>,
}

/// A pod set as the spec, the admission, the requests or the reclaimable pods describe it.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
struct PodSet<'a> {
    name: Str<'a>,
    count: Option<i64>,
    resource_usage: Map<'a>,
    resources: Map<'a>,
    /// It is large, and is decoded only where nothing else says what a waiting Workload wants.
    template: Option<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound = "'de: 'a")]
struct Template<'a> {
    spec: pod_json::Spec<'a>,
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
    let queueing = reserved.is_none() && !finished;
    let workload = Workload {
        holds: holding
            .then(|| holds(&spec, &status, &mut context.pool))
            .flatten()
            .map(Arc::new),
        reserved: reserved.and_then(|condition| condition.last_transition_time.0),
        queueing,
        local_queue: context.pool.text(&spec.queue_name),
        wants: (queueing && spec.active != Some(false))
            .then(|| wants(&spec, &status, &mut context.pool)),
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

/// Kueue notes the totals once it has tried to admit the Workload. Until then they follow from the pod sets.
fn wants(spec: &Spec, status: &Status, pool: &mut Interner) -> Arc<Resources> {
    let noted = status.resource_requests.iter();
    let mut total = pool.amounts(noted.flat_map(|set| set.resources.iter()));
    for set in spec
        .pod_sets
        .iter()
        .filter(|_| status.resource_requests.is_empty())
    {
        // This only feeds reports, so a template that cannot be read must not fail its Workload.
        let template = set
            .template
            .and_then(|json| serde_json::from_str(json.get()).ok());
        let template: Template = template.unwrap_or_default();
        let pods = u64::try_from(set.count.unwrap_or(1)).unwrap_or(0);
        for (name, amount) in requests::of_template(&template.spec, pool).iter() {
            total.add_one(name, amount.share(pods, 1));
        }
    }
    pool.resources(total)
}
