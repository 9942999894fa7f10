//! What each object of a namespace holds of a queue's quota, Spark's or not. No core is counted twice.

use std::collections::HashMap;

use super::{Arc, Class, Detail, Holding, Namespace, Object, PodGroup, PodGroupPhase, Resources};

pub const KUEUE: &str = "kueue";
pub const VOLCANO: &str = "volcano";
pub const YUNIKORN: &str = "yunikorn";

pub struct Holdings<'a> {
    /// Volcano's, by name.
    groups: HashMap<&'a str, &'a PodGroup>,
    /// By the name of a group: how many of its pods are on nodes, and what they request together.
    placed: HashMap<&'a str, (u32, Resources)>,
}

/// The name of the Volcano group whose queue is charged for this pod.
fn charged_to(object: &Object) -> Option<&str> {
    let pod = object.pod()?;
    let is_placed = pod.node.is_some() && !pod.is_finished() && object.deleted().is_none();
    pod.volcano_group()
        .filter(|_| is_placed)
        .map(|group| group.name.as_str())
}

impl<'a> Holdings<'a> {
    pub fn new(namespace: &'a Namespace) -> Self {
        let objects = || namespace.objects.iter();
        let mut placed: HashMap<_, (u32, Resources)> = HashMap::new();
        for object in objects().filter(|object| object.is(Class::Pod)) {
            if let Some((group, pod)) = charged_to(object).zip(object.pod()) {
                let (pods, requests) = placed.entry(group).or_default();
                *pods += 1;
                requests.add(&pod.requests);
            }
        }
        let groups =
            objects().filter_map(|object| Some((object.name.as_str(), object.pod_group()?)));
        Self {
            groups: groups.collect(),
            placed,
        }
    }

    pub fn of(&self, object: &Object) -> Option<Arc<Holding>> {
        let (scheduler, queue, resources) = match &object.detail {
            Detail::Workload(workload) => return workload.holds.clone(),
            Detail::PodGroup(group) => (
                VOLCANO,
                &group.queue,
                self.reserved_by(&object.name, group)?,
            ),
            Detail::Pod(pod) => match &pod.yunikorn_queue {
                Some(queue) => (YUNIKORN, queue, pod.requests.clone()),
                None => (
                    VOLCANO,
                    &self.groups.get(charged_to(object)?)?.queue,
                    pod.requests.clone(),
                ),
            },
            _ => return None,
        };
        (!resources.is_empty()).then(|| {
            Arc::new(Holding {
                scheduler,
                queue: queue.clone(),
                resources,
            })
        })
    }

    /// Volcano keeps room for the part of an admitted group's minimum that its pods have not taken yet.
    fn reserved_by(&self, name: &str, group: &PodGroup) -> Option<Arc<Resources>> {
        let placed = self.placed.get(name);
        let is_admitted = match group.phase {
            PodGroupPhase::Inqueue => true,
            PodGroupPhase::Running => placed.map_or(0, |(pods, _)| *pods) >= group.min_member,
            _ => false,
        };
        is_admitted.then(|| match placed {
            Some((_, requests)) => Arc::new(group.min_resources.less(requests)),
            None => group.min_resources.clone(),
        })
    }
}
