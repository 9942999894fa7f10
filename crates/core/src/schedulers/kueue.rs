//! Kueue. A Workload waits in a LocalQueue, and then holds all of its pods' quota in a ClusterQueue.

use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::scheduler::{Lookup, Scheduler};
use crate::kinds::raw::{self, Condition, List, Map, Meta, Str, json_parts};
use crate::kinds::spec::{Context, Decoded, KindSpec};
use crate::model::{Arc, Class, Detail, Holding, Kind, Namespace, Need, Pod};
use crate::model::{Queue, QueueId, RarePodFields, Resources, Scope, Text, Workload};
use crate::{kinds::intern::Interner, kinds::pod_json};

/// Set to `false` on a finished pod, it makes Kueue finish the pod's group.
pub const RETRIABLE_ANNOTATION: &str = "kueue.x-k8s.io/retriable-in-group";
/// A counter on a released driver. It means nothing to Kueue, but any change to a pod makes Kueue look at its group again.
pub const NUDGE_ANNOTATION: &str = "spark-sweeper/nudge";
/// The chart's admission policy has the same limit.
pub const MAX_NUDGES: u8 = 5;

const NAME: &str = "kueue";
const FINALIZER: &str = "kueue.x-k8s.io/resource-in-use";
const WORKLOAD: Kind = Kind {
    group: "kueue.x-k8s.io",
    versions: &["v1beta2", "v1beta1"],
    scheduler: Some(NAME),
    ..Kind::core(Class::Workload, "Workload", "workloads")
};
const LOCAL_QUEUE: Kind = Kind {
    need: Need::Optional,
    ..WORKLOAD.sibling(Class::LocalQueue, "LocalQueue", "localqueues")
};
const CLUSTER_QUEUE: Kind = Kind {
    scope: Scope::Cluster,
    ..LOCAL_QUEUE.sibling(Class::Queue, "ClusterQueue", "clusterqueues")
};
static KINDS: [KindSpec; 3] = [
    KindSpec::new(WORKLOAD, workload),
    KindSpec::new(CLUSTER_QUEUE, cluster_queue),
    KindSpec::new(LOCAL_QUEUE, local_queue),
];

pub(super) struct Kueue;

impl Scheduler for Kueue {
    fn name(&self) -> &'static str {
        NAME
    }

    fn kinds(&self) -> &'static [KindSpec] {
        &KINDS
    }

    fn joined_by(&self) -> &'static [&'static str] {
        &[
            "kueue.x-k8s.io/pod-group-name",
            "kueue.x-k8s.io/prebuilt-workload-name",
            "kueue.x-k8s.io/workload",
        ]
    }

    fn read_pod(&self, meta: &Meta, pod: &mut Pod, _: &mut RarePodFields, _: &mut Interner) {
        pod.queued_by_kueue = meta.labels.get("kueue.x-k8s.io/managed") == Some("true");
        pod.released = meta.annotation_is(RETRIABLE_ANNOTATION, "false");
        let nudges = meta.annotation(NUDGE_ANNOTATION);
        pod.nudges = nudges.map_or(0, |count| count.parse().unwrap_or(u8::MAX));
    }

    fn holds<'a>(&self, _: &'a Namespace) -> Option<Lookup<'a>> {
        Some(Box::new(|object| object.workload()?.holds.clone()))
    }

    fn wants<'a>(&self, _: &'a Namespace) -> Option<Lookup<'a>> {
        Some(Box::new(|object| {
            let workload = object.workload()?;
            let wanted = workload.wants.as_ref()?;
            Some(Holding::new(NAME, &workload.local_queue, wanted))
        }))
    }

    /// Where LocalQueues were not read, the admitted Workloads show some. LocalQueues sort last, so they have the last word.
    fn local_queues<'a>(&self, namespace: &'a Namespace) -> Vec<(&'a Text, &'a Text)> {
        let objects = namespace.objects.iter();
        let pairs = objects.filter_map(|object| match &object.detail {
            Detail::Workload(it) => Some((&it.local_queue, &it.holds.as_ref()?.queue)),
            Detail::LocalQueue { cluster_queue } => Some((&object.name, cluster_queue)),
            _ => None,
        });
        pairs.filter(|(local, _)| !local.is_empty()).collect()
    }

    fn refuses_unnamed_resources(&self) -> bool {
        true
    }
}

json_parts! {
    struct WorkloadSpec {
        active: Option<bool>,
        queue_name: Str<'a>,
        pod_sets: List<PodSet<'a>>,
    }
    struct WorkloadStatus {
        conditions: List<Condition<'a>>,
        admission: Option<Admission<'a>>,
        reclaimable_pods: List<PodSet<'a>>,
        resource_requests: List<PodSet<'a>>,
    }
    struct Admission {
        cluster_queue: Str<'a>,
        pod_set_assignments: List<PodSet<'a>>,
    }
    // As the spec, the admission, the requests or the reclaimable pods describe it.
    struct PodSet {
        name: Str<'a>,
        count: Option<i64>,
        resource_usage: Map<'a>,
        resources: Map<'a>,
        // It is large, and is decoded only where nothing else says what a waiting Workload wants.
        template: Option<&'a RawValue>,
    }
    struct Template {
        spec: pod_json::Spec<'a>,
    }
    struct LocalQueueSpec {
        cluster_queue: Str<'a>,
    }
    struct ClusterQueueSpec {
        cohort_name: Str<'a>,
        // In v1beta1.
        cohort: Str<'a>,
        resource_groups: List<ResourceGroup<'a>>,
    }
    struct ClusterQueueStatus {
        flavors_reservation: List<Flavor<'a>>,
    }
    struct ResourceGroup {
        flavors: List<Flavor<'a>>,
    }
    struct Flavor {
        resources: List<FlavorResource<'a>>,
    }
    // The spec has its quota, and the status its use.
    struct FlavorResource {
        name: Str<'a>,
        nominal_quota: Str<'a>,
        total: Str<'a>,
        borrowed: Str<'a>,
    }
}

fn workload<'a>(json: &'a [u8], Context { pool, .. }: &mut Context) -> Decoded<'a> {
    let (meta, spec, status): (_, WorkloadSpec, WorkloadStatus) = raw::parts(json)?;
    let met = || status.conditions.iter().filter(|it| it.status == "True");
    let reserved = met().find(|it| it.r#type == "QuotaReserved");
    let finished = met().any(|it| it.r#type == "Finished");
    let (active, queueing) = (spec.active != Some(false), reserved.is_none() && !finished);
    let holding = reserved.filter(|_| active && !finished);
    let workload = Workload {
        holds: holding.and_then(|_| held(&spec, &status, pool)),
        reserved: reserved.and_then(|condition| condition.last_transition_time.0),
        queueing,
        local_queue: pool.text(&spec.queue_name),
        wants: (queueing && active).then(|| wanted(&spec, &status, pool)),
        run_by_kueue: !finished && meta.finalizers.iter().any(|name| *name == FINALIZER),
        of_pod_group: meta.annotation_is("kueue.x-k8s.io/is-group-workload", "true"),
    };
    Ok((meta, Detail::Workload(Box::new(workload))))
}

fn held(spec: &WorkloadSpec, status: &WorkloadStatus, pool: &mut Interner) -> Option<Holding> {
    let admission = status.admission.as_ref()?;
    let mut total = Resources::default();
    for assigned in admission.pod_set_assignments.iter() {
        let count_in = |sets: &[PodSet]| {
            let set = sets.iter().find(|set| *set.name == *assigned.name)?;
            u64::try_from(set.count?).ok()
        };
        let pods = count_in(&admission.pod_set_assignments).or(count_in(&spec.pod_sets));
        let pods = pods.unwrap_or(1);
        let left = pods.saturating_sub(count_in(&status.reclaimable_pods).unwrap_or(0));
        for (name, amount) in pool.amounts(assigned.resource_usage.iter()).iter() {
            total.add_one(name, amount.share(left, pods));
        }
    }
    let queue = pool.text(&admission.cluster_queue);
    (!total.is_empty()).then(|| Holding::new(NAME, &queue, &pool.resources(total)))
}

/// Kueue notes the totals once it has tried to admit the Workload. Until then they follow from the pod sets.
fn wanted(spec: &WorkloadSpec, status: &WorkloadStatus, pool: &mut Interner) -> Arc<Resources> {
    let noted = &status.resource_requests;
    let mut total = pool.amounts(noted.iter().flat_map(|set| set.resources.iter()));
    for set in spec.pod_sets.iter().filter(|_| noted.is_empty()) {
        // This only feeds reports, so a template that cannot be read must not fail its Workload.
        let template: Template = raw::or_default(set.template);
        let pods = u64::try_from(set.count.unwrap_or(1)).unwrap_or(0);
        for (name, amount) in template.spec.requests(true, pool).iter() {
            total.add_one(name, amount.share(pods, 1));
        }
    }
    pool.resources(total)
}

fn local_queue<'a>(json: &'a [u8], context: &mut Context) -> Decoded<'a> {
    let (meta, spec, IgnoredAny): (_, LocalQueueSpec, _) = raw::parts(json)?;
    let cluster_queue = context.pool.text(&spec.cluster_queue);
    Ok((meta, Detail::LocalQueue { cluster_queue }))
}

/// The flavors of a resource are summed.
fn cluster_queue<'a>(json: &'a [u8], Context { pool, .. }: &mut Context) -> Decoded<'a> {
    let (meta, spec, status): (_, ClusterQueueSpec, ClusterQueueStatus) = raw::parts(json)?;
    let flavors = || spec.resource_groups.iter().flat_map(|it| it.flavors.iter());
    let quotas = || flavors().flat_map(|flavor| flavor.resources.iter());
    let nominal = pool.amounts(quotas().map(|it| (&*it.name, &*it.nominal_quota)));
    let limit = |name| (pool.text(name), nominal.get(name).unwrap_or_default());
    let reservations = &status.flavors_reservation;
    let uses = || reservations.iter().flat_map(|it| it.resources.iter());
    let cohort = spec.cohort_name.non_empty().or(spec.cohort.non_empty());
    let queue = Queue {
        capacity: Some(quotas().map(|it| &*it.name).map(limit).collect()),
        id: QueueId::new(NAME, &pool.text(&meta.name)),
        cohort: cohort.map(|name| pool.text(name)),
        reserved: pool.amounts(uses().filter_map(|it| Some((&*it.name, it.total.non_empty()?)))),
        borrowed: pool.amounts(uses().filter_map(|it| Some((&*it.name, it.borrowed.non_empty()?)))),
    };
    Ok((meta, Detail::Queue(Box::new(queue))))
}
