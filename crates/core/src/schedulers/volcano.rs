//! Volcano. Its placed pods hold quota themselves, and their PodGroup holds the rest of its minimum.

use std::collections::{HashMap, HashSet};

use serde::de::IgnoredAny;

use super::scheduler::{Lookup, Scheduler};
use crate::kinds::raw::{self, Map, Str, json_parts};
use crate::kinds::spec::{Context, Decoded, KindSpec};
use crate::model::{
    Arc, Capacity, Class, Detail, Holding, Kind, Namespace, Need, Object, Pod, PodGroup,
    PodGroupPhase, Quantity, Queue, QueueId, Resources, Scope, Text, Use, share,
};

const NAME: &str = "volcano";
const POD_GROUP: Kind = Kind {
    group: "scheduling.volcano.sh",
    versions: &["v1beta1"],
    scheduler: Some(NAME),
    ..Kind::core(Class::PodGroup, "PodGroup", "podgroups")
};
const QUEUE: Kind = Kind {
    scope: Scope::Cluster,
    need: Need::Optional,
    ..POD_GROUP.sibling(Class::Queue, "Queue", "queues")
};
static KINDS: [KindSpec; 2] = [
    KindSpec::new(POD_GROUP, pod_group),
    KindSpec::new(QUEUE, queue),
];

pub(super) struct Volcano;

impl Scheduler for Volcano {
    fn name(&self) -> &'static str {
        NAME
    }

    fn kinds(&self) -> &'static [KindSpec] {
        &KINDS
    }

    fn joined_by(&self) -> &'static [&'static str] {
        &[
            "scheduling.k8s.io/group-name",
            "scheduling.volcano.sh/group-name",
        ]
    }

    fn holds<'a>(&self, namespace: &'a Namespace) -> Option<Lookup<'a>> {
        let groups = groups_in(namespace)?;
        Some(Box::new(move |object| {
            if let Some(group) = object.pod_group() {
                let reserved = groups.get(&object.name)?.reserved.as_ref()?;
                return Some(Holding::new(NAME, &group.queue, reserved));
            }
            let (pod, group) = member(object).filter(|(pod, _)| pod.node.is_some())?;
            Some(Holding::new(NAME, groups.get(group)?.queue, &pod.requests))
        }))
    }

    /// The part of a group's minimum that it still lacks pods for or, with none, what its unscheduled pods request.
    fn wants<'a>(&self, namespace: &'a Namespace) -> Option<Lookup<'a>> {
        let (groups, unscheduled) = (groups_in(namespace)?, pods_by_group(namespace, false));
        Some(Box::new(move |object| {
            let (group, pods) = (object.pod_group()?, unscheduled.get(&object.name));
            let minimum = match (group.phase, pods) {
                (PodGroupPhase::Pending, _) => Some(&group.min_resources),
                (PodGroupPhase::Inqueue, Some(_)) => groups.get(&object.name)?.reserved.as_ref(),
                _ => return None,
            };
            let requests = || Arc::new(pods.map(|(_, sum)| sum.clone()).unwrap_or_default());
            let minimum = minimum.filter(|it| !it.is_empty()).cloned();
            let wanted = minimum.unwrap_or_else(requests);
            Some(Holding::new(NAME, &group.queue, &wanted))
        }))
    }

    fn job_of<'a>(&self, pod: &'a Pod) -> Option<&'a Text> {
        Some(&group_of(pod)?.name)
    }
}

/// The Volcano group that a pod names.
pub fn group_of(pod: &Pod) -> Option<&Use> {
    pod.uses.iter().find(|it| it.kind.scheduler == Some(NAME))
}

/// A pod that is neither finished nor terminating, and the name of its group.
fn member(object: &Object) -> Option<(&Pod, &Text)> {
    let pod = object.pod().filter(|pod| !pod.is_finished())?;
    Some((pod, &group_of(pod)?.name)).filter(|_| object.deleted().is_none())
}

/// How many members of each group are placed on a node, or are not, and what they request together.
fn pods_by_group(namespace: &Namespace, placed: bool) -> HashMap<&Text, (u32, Resources)> {
    let mut groups = HashMap::<_, (u32, Resources)>::new();
    let members = namespace.objects.iter().filter_map(|object| member(object));
    for (pod, group) in members.filter(|(pod, _)| pod.node.is_some() == placed) {
        let (pods, requests) = groups.entry(group).or_default();
        *pods += 1;
        requests.add(&pod.requests);
    }
    groups
}

struct Group<'a> {
    queue: &'a Text,
    /// Volcano keeps room for the part of an admitted group's minimum that its pods have not taken yet.
    reserved: Option<Arc<Resources>>,
}

/// By name. `None` if there is none.
fn groups_in(namespace: &Namespace) -> Option<HashMap<&Text, Group<'_>>> {
    let objects = namespace.objects.iter();
    let records = objects.filter_map(|object| Some((&object.name, object.pod_group()?)));
    records.clone().next()?;
    let (placed, mut amounts) = (pods_by_group(namespace, true), HashSet::new());
    let (no_pods, mut groups) = (Default::default(), HashMap::new());
    for (name, group) in records {
        let (queue, (pods, requests)) = (&group.queue, placed.get(name).unwrap_or(&no_pods));
        let is_admitted = group.phase == PodGroupPhase::Inqueue
            || group.phase == PodGroupPhase::Running && *pods >= group.min_member;
        let reserved = is_admitted.then(|| share(&mut amounts, group.min_resources.less(requests)));
        groups.insert(name, Group { queue, reserved });
    }
    Some(groups)
}

json_parts! {
    struct GroupSpec {
        queue: Str<'a>,
        min_member: Str<'a>,
        min_resources: Map<'a>,
    }
    struct GroupStatus {
        phase: Str<'a>,
    }
    struct QueueSpec {
        capability: Map<'a>,
    }
}

fn pod_group<'a>(json: &'a [u8], Context { pool, .. }: &mut Context) -> Decoded<'a> {
    let (meta, spec, status): (_, GroupSpec, GroupStatus) = raw::parts(json)?;
    // For the sake of ResourceQuotas, Volcano repeats entries as `requests.*` and `limits.*`, and counts objects.
    let entries = spec.min_resources.iter().filter_map(|(name, amount)| {
        let plain = name.strip_prefix("requests.");
        let is_repeat = plain.is_some_and(|plain| spec.min_resources.get(plain).is_some());
        (!is_repeat && !name.starts_with("limits.")).then_some((plain.unwrap_or(name), amount))
    });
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

fn queue<'a>(json: &'a [u8], Context { pool, .. }: &mut Context) -> Decoded<'a> {
    let (meta, spec, IgnoredAny): (_, QueueSpec, _) = raw::parts(json)?;
    let limits = spec.capability.iter().filter_map(|(name, amount)| {
        let amount: Quantity = amount.parse().ok()?;
        // Volcano reads no cores and no memory as no limit. And no holding counts `pods`.
        let is_unlimited = amount == Quantity::default() && ["cpu", "memory"].contains(&name);
        (!is_unlimited && name != "pods").then(|| (pool.text(name), amount))
    });
    let queue = Queue {
        capacity: Some(Capacity::from_iter(limits)).filter(|it| !it.is_empty()),
        id: QueueId::new(NAME, &pool.text(&meta.name)),
        ..Queue::default()
    };
    Ok((meta, Detail::Queue(Box::new(queue))))
}
