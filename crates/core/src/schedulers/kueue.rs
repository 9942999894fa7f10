//! Kueue. A Workload waits in a LocalQueue, and then holds all of its pods' quota in a ClusterQueue.

use serde_json::value::RawValue;

use super::fit::{Fit, Question};
use super::kueue_queues::{CLUSTER_QUEUE, COHORT, COHORT_PREFIX, LOCAL_QUEUE, NAME};
use super::kueue_queues::{cluster_queue, cohort, flavor_key, local_queue};
use super::scheduler::{Lookup, Scheduler};
use super::{hierarchy::Hierarchy, kueue_fit};
use crate::kinds::raw::{self, Condition, List, Map, Meta, StatusTime, Str, json_parts};
use crate::kinds::spec::{Context, Decoded, KindSpec};
use crate::kinds::{intern::Interner, pod_json, trouble::said_by_a_scheduler};
use crate::model::{Class, Detail, Holding, Kind, Namespace, Need, Object, Pod, Queue};
use crate::model::{RarePodFields, Resources, Text, Time, Wait, Wish, Workload, share};

/// Set to `false` on a finished pod, it makes Kueue finish the pod's group.
pub const RETRIABLE_ANNOTATION: &str = "kueue.x-k8s.io/retriable-in-group";
/// A counter on a released driver. It means nothing to Kueue, but any change to a pod makes Kueue look at its group again.
pub const NUDGE_ANNOTATION: &str = "spark-sweeper/nudge";
/// The chart's admission policy has the same limit.
pub const MAX_NUDGES: u8 = 5;

const FINALIZER: &str = "kueue.x-k8s.io/resource-in-use";
const WORKLOAD: Kind = Kind {
    need: Need::Always,
    ..LOCAL_QUEUE.sibling(Class::Workload, "Workload", "workloads")
};
static KINDS: [KindSpec; 4] = [
    KindSpec::new(WORKLOAD, workload),
    KindSpec::new(CLUSTER_QUEUE, cluster_queue),
    KindSpec::new(COHORT, cohort),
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

    fn holds<'a>(&self, _: &'a Namespace) -> Option<Lookup<'a, Holding>> {
        Some(Box::new(|object| object.workload()?.holds.clone()))
    }

    fn wants<'a>(&self, _: &'a Namespace) -> Option<Lookup<'a, Wish>> {
        Some(Box::new(|object| {
            let workload = object.workload()?;
            let wait = workload.wait.as_ref()?;
            let counts = wait.pod_sets.iter().map(|(count, _)| *count);
            let wants = Holding::new(NAME, &workload.local_queue, &wait.wants);
            let wants = wants.of_pods(counts.fold(0, u32::saturating_add));
            // Pods that exist already are held by a scheduling gate, and own the Workload. They are taken off the pods
            // that are still to come.
            let mut existing = u32::try_from(object.pod_owners().count()).unwrap_or(u32::MAX);
            let mut pods_to_come = wait.pod_sets.clone();
            pods_to_come.retain_mut(|(count, _)| {
                (*count, existing) = (
                    count.saturating_sub(existing),
                    existing.saturating_sub(*count),
                );
                *count > 0
            });
            Some(Wish {
                pods_to_come,
                ..Wish::new(wants, wait.message.clone())
            })
        }))
    }

    /// An admitted Workload also shows where its LocalQueue leads, which helps if LocalQueues were not read. LocalQueues
    /// come later among a namespace's objects, so they win where both are known.
    fn local_queues<'a>(&self, namespace: &'a Namespace) -> Vec<(&'a Text, &'a Text)> {
        let objects = namespace.objects.iter();
        let pairs = objects.filter_map(|object| match &object.detail {
            Detail::Workload(it) => Some((&it.local_queue, &it.holds.as_ref()?.queue)),
            Detail::LocalQueue { cluster_queue, .. } => Some((&object.name, cluster_queue)),
            _ => None,
        });
        pairs.filter(|(local, _)| !local.is_empty()).collect()
    }

    /// A cohort has the quota of its members, beside any of its own.
    fn in_its_hierarchy(&self, queue: &Queue, all: &Hierarchy) -> Queue {
        let mut whole = queue.clone();
        let is_a_cohort = queue.id.name.starts_with(COHORT_PREFIX);
        let members = all.within(&queue.id).take_while(|_| is_a_cohort);
        for member in members.filter(|it| it.id != queue.id) {
            whole.reserved.add(&member.reserved);
            for (name, amount) in member.capacity.iter().flatten() {
                let sum = whole
                    .capacity
                    .get_or_insert_default()
                    .entry(name.clone())
                    .or_default();
                *sum = sum.plus(*amount);
            }
        }
        whole
    }

    /// If the admission names no flavors, each resource is counted under the queue's first flavor for it.
    fn in_parts(&self, object: &Object, held: &Holding, queue: &Queue) -> Resources {
        let by_flavor = object.workload().map(|it| &*it.by_flavor);
        by_flavor
            .filter(|it| !it.is_empty())
            .cloned()
            .unwrap_or_else(|| {
                let mut parts = Resources::default();
                for (name, amount) in held.resources.iter() {
                    let first = queue.flavors.iter().find(|it| it.resource == *name);
                    first.inspect(|it| parts.add_one(&it.key, amount));
                }
                parts
            })
    }

    fn fit(&self, question: &Question, queue: Option<&Queue>) -> Fit {
        kueue_fit::fit(question, queue)
    }
}

json_parts! {
    struct WorkloadSpec {
        active: Option<bool>,
        queue_name: Str<'a>,
        priority: Str<'a>,
        pod_sets: List<PodSet<'a>>,
    }
    struct WorkloadStatus {
        conditions: List<Condition<'a>>,
        admission: Option<Admission<'a>>,
        reclaimable_pods: List<PodSet<'a>>,
        resource_requests: List<PodSet<'a>>,
        requeue_state: Option<RequeueState>,
    }
    struct Admission {
        cluster_queue: Str<'a>,
        pod_set_assignments: List<PodSet<'a>>,
    }
    // One type for the pod sets in the spec, the admission, the requests and the reclaimable pods. Each fills only some
    // fields.
    struct PodSet {
        name: Str<'a>,
        count: Option<i64>,
        flavors: Map<'a>,
        resource_usage: Map<'a>,
        resources: Map<'a>,
        // It is large, and is decoded only while the Workload waits.
        template: Option<&'a RawValue>,
    }
    struct Template {
        spec: pod_json::Spec<'a>,
    }
}

#[derive(Default, serde::Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RequeueState {
    requeue_at: StatusTime,
}

impl WorkloadStatus<'_> {
    fn condition(&self, name: &str, status: &str) -> Option<&Condition<'_>> {
        (self.conditions.iter()).find(|it| it.r#type == name && it.status == status)
    }
}

fn workload<'a>(json: &'a [u8], Context { pool, .. }: &mut Context) -> Decoded<'a> {
    let (meta, spec, status): (_, WorkloadSpec, WorkloadStatus) = raw::parts(json)?;
    let reserved = status.condition("QuotaReserved", "True");
    let finished = status.condition("Finished", "True").is_some();
    let (active, queueing) = (spec.active != Some(false), reserved.is_none() && !finished);
    let admission = status.admission.as_ref();
    let admission = admission.filter(|_| reserved.is_some() && active && !finished);
    let (total, by_flavor) = admission
        .map(|it| held(it, &spec, &status, pool))
        .unwrap_or_default();
    let is_in_a_queue = queueing && active && !is_held_back(&meta, &status);
    let workload = Workload {
        holds: admission
            .filter(|_| !total.is_empty())
            .map(|it| Holding::new(NAME, &pool.text(&it.cluster_queue), &pool.resources(total))),
        by_flavor: pool.resources(by_flavor),
        reserved: reserved.and_then(|condition| condition.last_transition_time.0),
        queueing,
        local_queue: pool.text(&spec.queue_name),
        wait: is_in_a_queue.then(|| Box::new(wait(&spec, &status, pool))),
        run_by_kueue: !finished && meta.finalizers.iter().any(|name| *name == FINALIZER),
        of_pod_group: meta.annotation_is("kueue.x-k8s.io/is-group-workload", "true"),
    };
    Ok((meta, Detail::Workload(Box::new(workload))))
}

/// Whether Kueue keeps the Workload out of its queue until some controller lets it go on.
fn is_held_back(meta: &Meta, status: &WorkloadStatus) -> bool {
    let gate = meta.annotation("kueue.x-k8s.io/admission-gated-by");
    gate.is_some_and(|it| !it.is_empty())
        || status
            .condition("WaitingForReplacementPods", "True")
            .is_some()
        || (status.condition("QuotaReserved", "False")).is_some_and(|it| it.reason == "OnHold")
}

/// The quota that an admitted Workload holds, less that of its reclaimable pods: by resource, and by flavor.
fn held(
    admission: &Admission,
    spec: &WorkloadSpec,
    status: &WorkloadStatus,
    pool: &mut Interner,
) -> (Resources, Resources) {
    let (mut total, mut by_flavor) = (Resources::default(), Resources::default());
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
            if let Some(flavor) = assigned.flavors.get(name) {
                by_flavor.add_one(
                    &pool.text(&flavor_key(flavor, name)),
                    amount.share(left, pods),
                );
            }
        }
    }
    (total, by_flavor)
}

fn wait(spec: &WorkloadSpec, status: &WorkloadStatus, pool: &mut Interner) -> Wait {
    let pod_sets = Vec::from_iter(spec.pod_sets.iter().map(|set| {
        // This only feeds reports, so a template that cannot be read must not fail its Workload.
        let template: Template = raw::or_default(set.template);
        let needs = template.spec.needs_as_a_template(pool);
        let count = u32::try_from(set.count.unwrap_or(1)).unwrap_or(0);
        (count, share(&mut pool.needs, needs))
    }));
    // Kueue notes the totals once it has tried to admit the Workload. Until then they follow from the pod sets.
    let noted = &status.resource_requests;
    let mut total = pool.amounts(noted.iter().flat_map(|set| set.resources.iter()));
    for (count, needs) in pod_sets.iter().filter(|_| noted.is_empty()) {
        for (name, amount) in needs.requests.iter() {
            total.add_one(name, amount.times((*count).into()));
        }
    }
    let not_requeued = status.condition("Requeued", "False");
    let requeue_at = status.requeue_state.as_ref().and_then(|it| it.requeue_at.0);
    let refusal = status.condition("QuotaReserved", "False").or(not_requeued);
    Wait {
        wants: pool.resources(total),
        pod_sets,
        priority: spec.priority.parse().unwrap_or(0),
        not_before: not_requeued.map(|_| Time::LATEST).or(requeue_at),
        message: said_by_a_scheduler(refusal.map_or("", |it| &it.message), pool),
    }
}
