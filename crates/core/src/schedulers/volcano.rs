//! Volcano. A pod on a node holds quota itself, and its PodGroup holds the part of `minResources` that no such pod has
//! taken.

use foldhash::{HashMap, HashSet};

use super::fit::{Fit, Question};
use super::hierarchy::Hierarchy;
use super::scheduler::{Lookup, Scheduler};
use crate::kinds::raw::{self, Condition, List, Map, Str, json_parts};
use crate::kinds::spec::{Context, Decoded, KindSpec};
use crate::kinds::trouble::said_by_a_scheduler;
use crate::model::{
    Arc, Capacity, Class, Detail, Holding, Kind, Namespace, Need, Needs, Object, Pod, PodGroup,
    PodGroupPhase, Quantity, Queue, QueueId, Resources, Scope, Text, Use, Wish, share,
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

    fn holds<'a>(&self, namespace: &'a Namespace) -> Option<Lookup<'a, Holding>> {
        let groups = groups_in(namespace)?;
        Some(Box::new(move |object| {
            if let Some(group) = object.pod_group() {
                let state = groups.get(&object.name)?;
                let reserved = Holding::new(NAME, &group.queue, state.reserved.as_ref()?);
                return Some(reserved.of_pods(group.min_pods.saturating_sub(state.placed)));
            }
            let (pod, group) = member(object).filter(|(pod, _)| pod.node.is_some())?;
            Some(Holding::new(NAME, groups.get(group)?.queue, &pod.needs.requests).of_pods(1))
        }))
    }

    /// A group waits for the part of its `minResources` that its pods have not taken. Without `minResources`, it waits for
    /// what its unscheduled pods request.
    fn wants<'a>(&self, namespace: &'a Namespace) -> Option<Lookup<'a, Wish>> {
        let (groups, unscheduled) = (groups_in(namespace)?, pods_by_group(namespace, false));
        Some(Box::new(move |object| {
            let (group, state) = (object.pod_group()?, groups.get(&object.name)?);
            let pods = unscheduled.get(&object.name);
            let minimum = match (group.phase, pods) {
                (PodGroupPhase::Pending, _) => Some(&group.min_resources),
                (PodGroupPhase::Inqueue, Some(_)) => state.reserved.as_ref(),
                _ => return None,
            };
            let (existing, requests) = pods.cloned().unwrap_or_default();
            let minimum = minimum.filter(|it| !it.is_empty()).cloned();
            let wanted = minimum.unwrap_or_else(|| Arc::new(requests.clone()));
            let pods = (group.min_pods.max(group.min_member))
                .saturating_sub(state.placed)
                .max(1);
            let wants = Holding::new(NAME, &group.queue, &wanted).of_pods(pods);
            Some(Wish {
                pods_to_come: roughly(pods.saturating_sub(existing), wanted.less(&requests)),
                is_rough: true,
                ..Wish::new(wants, group.message.clone())
            })
        }))
    }

    fn in_its_hierarchy(&self, queue: &Queue, all: &Hierarchy) -> Queue {
        let inherited = || Some(room_of(queue, all)).filter(|it| !it.is_empty());
        Queue {
            capacity: queue.capacity.clone().or_else(inherited),
            ..queue.clone()
        }
    }

    fn fit(&self, question: &Question, queue: Option<&Queue>) -> Fit {
        let room = |level: &Queue| room_of(level, question.queues);
        queue.map_or(Fit::Unknown, |it| question.at_each_level(it, room))
    }

    fn job_of<'a>(&self, pod: &'a Pod) -> Option<&'a Text> {
        Some(&group_of(pod)?.name)
    }
}

/// What a queue may give out: its own `capability`, but no more than its parent's room less what its siblings are
/// guaranteed.
fn room_of(queue: &Queue, all: &Hierarchy) -> Capacity {
    let mut room = queue.capacity.clone().unwrap_or_default();
    let Some(parent) = queue.parent.as_ref().and_then(|id| all.get(id)) else {
        return room;
    };
    let siblings = all.children(&parent.id).filter(|it| it.id != queue.id);
    let guaranteed: Resources = siblings.map(|it| &it.guarantee).sum();
    for (name, limit) in room_of(parent, all) {
        let left = limit.less(guaranteed.get(&name).unwrap_or_default());
        let own = room.entry(name).or_insert(left);
        *own = left.min(*own);
    }
    room
}

/// Pod sets for a group of which only the number of pods and their total request are known. The first pod requests it all,
/// and the others nothing.
fn roughly(pods: u32, requests: Resources) -> Vec<(u32, Arc<Needs>)> {
    let first = u32::from(pods > 0 || !requests.is_empty());
    let all_of_it = Needs {
        requests: Arc::new(requests),
        ..Needs::default()
    };
    let mut sets = vec![
        (first, Arc::new(all_of_it)),
        (pods.saturating_sub(1), Arc::default()),
    ];
    sets.retain(|(count, _)| *count > 0);
    sets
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
    let mut groups = HashMap::<_, (u32, Resources)>::default();
    let members = namespace.objects.iter().filter_map(|object| member(object));
    for (pod, group) in members.filter(|(pod, _)| pod.node.is_some() == placed) {
        let (pods, requests) = groups.entry(group).or_default();
        *pods += 1;
        requests.add(&pod.needs.requests);
    }
    groups
}

struct Group<'a> {
    queue: &'a Text,
    /// How many of its pods are on nodes.
    placed: u32,
    /// Volcano keeps room for the part of an admitted group's minimum that its pods have not taken yet.
    reserved: Option<Arc<Resources>>,
}

/// The namespace's Volcano PodGroups, by name. `None` if it has none.
fn groups_in(namespace: &Namespace) -> Option<HashMap<&Text, Group<'_>>> {
    let objects = namespace.objects.iter();
    let records = objects.filter_map(|object| Some((&object.name, object.pod_group()?)));
    records.clone().next()?;
    let (placed, mut amounts) = (pods_by_group(namespace, true), HashSet::default());
    let (no_pods, mut groups) = (Default::default(), HashMap::default());
    for (name, group) in records {
        let (queue, (pods, requests)) = (&group.queue, placed.get(name).unwrap_or(&no_pods));
        let is_admitted = group.phase == PodGroupPhase::Inqueue
            || group.phase == PodGroupPhase::Running && *pods >= group.min_member;
        let reserved = is_admitted.then(|| share(&mut amounts, group.min_resources.less(requests)));
        groups.insert(
            name,
            Group {
                queue,
                placed: *pods,
                reserved,
            },
        );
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
        conditions: List<Condition<'a>>,
    }
    struct QueueSpec {
        capability: Map<'a>,
        parent: Str<'a>,
        guarantee: Option<Guarantee<'a>>,
    }
    struct Guarantee {
        resource: Map<'a>,
    }
    struct QueueStatus {
        state: Str<'a>,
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
    let phase = status.phase.parse().unwrap_or(PodGroupPhase::Unknown);
    let may_wait = [PodGroupPhase::Pending, PodGroupPhase::Inqueue].contains(&phase);
    let mut conditions = status.conditions.iter().filter(|_| may_wait);
    let refusal = conditions.rfind(|it| it.r#type == "Unschedulable" && it.status == "True");
    let group = PodGroup {
        message: said_by_a_scheduler(refusal.map_or("", |it| &it.message), pool),
        min_pods: (spec
            .min_resources
            .get("pods")
            .and_then(|it| it.parse().ok()))
        .unwrap_or(0),
        queue: pool.text(spec.queue.non_empty().unwrap_or("default")),
        min_resources: pool.resources(min_resources),
        min_member: spec.min_member.parse().unwrap_or(0),
        phase,
    };
    Ok((meta, Detail::PodGroup(Box::new(group))))
}

fn queue<'a>(json: &'a [u8], Context { pool, .. }: &mut Context) -> Decoded<'a> {
    let (meta, spec, status): (_, QueueSpec, QueueStatus) = raw::parts(json)?;
    let limits = spec.capability.iter().filter_map(|(name, amount)| {
        let amount: Quantity = amount.parse().ok()?;
        // To Volcano, a `cpu` or `memory` of zero means no limit.
        let is_unlimited = amount == Quantity::default() && ["cpu", "memory"].contains(&name);
        (!is_unlimited).then(|| (pool.text(name), amount))
    });
    let parent = spec
        .parent
        .non_empty()
        .or(Some("root"))
        .filter(|_| meta.name != "root");
    let queue = Queue {
        capacity: Some(Capacity::from_iter(limits)).filter(|it| !it.is_empty()),
        id: QueueId::new(NAME, &pool.text(&meta.name)),
        parent: parent.map(|name| QueueId::new(NAME, &pool.text(name))),
        is_closed: status.state.non_empty().is_some_and(|it| it != "Open"),
        guarantee: pool.amounts(spec.guarantee.iter().flat_map(|it| it.resource.iter())),
        ..Queue::default()
    };
    Ok((meta, Detail::Queue(Box::new(queue))))
}
