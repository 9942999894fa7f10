//! What each object of a namespace holds of a queue's quota, Spark's or not. No core is counted twice.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
};

use super::{
    Arc, Class, Detail, Holding, Namespace, Object, PodGroup, PodGroupPhase, Resources, Text, share,
};

pub const KUEUE: &str = "kueue";
pub const VOLCANO: &str = "volcano";
pub const YUNIKORN: &str = "yunikorn";

pub struct Holdings<'a> {
    /// Volcano's, by name: each one's queue, and what it holds itself.
    groups: HashMap<&'a str, (&'a Text, Option<Arc<Resources>>)>,
    /// Most pods hold the same as many others.
    shared: RefCell<HashSet<Arc<Holding>>>,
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
        let mut amounts = HashSet::new();
        let groups = objects().filter_map(|object| {
            let (name, group) = (object.name.as_str(), object.pod_group()?);
            let reserved = reserved_by(group, placed.get(name)).map(|it| share(&mut amounts, it));
            Some((name, (&group.queue, reserved)))
        });
        Self {
            groups: groups.collect(),
            shared: RefCell::default(),
        }
    }

    pub fn of(&self, object: &Object) -> Option<Arc<Holding>> {
        let (scheduler, queue, resources) = match &object.detail {
            Detail::Workload(workload) => return workload.holds.clone(),
            Detail::PodGroup(group) => (
                VOLCANO,
                &group.queue,
                self.groups.get(object.name.as_str())?.1.clone()?,
            ),
            Detail::Pod(pod) => match pod.yunikorn_queue() {
                Some(queue) => (YUNIKORN, queue, pod.requests.clone()),
                None => (
                    VOLCANO,
                    self.groups.get(charged_to(object)?)?.0,
                    pod.requests.clone(),
                ),
            },
            _ => return None,
        };
        let holding = Holding {
            scheduler,
            queue: queue.clone(),
            resources,
        };
        (!holding.resources.is_empty()).then(|| share(&mut self.shared.borrow_mut(), holding))
    }
}

/// Volcano keeps room for the part of an admitted group's minimum that its pods have not taken yet.
fn reserved_by(group: &PodGroup, placed: Option<&(u32, Resources)>) -> Option<Resources> {
    let is_admitted = match group.phase {
        PodGroupPhase::Inqueue => true,
        PodGroupPhase::Running => placed.map_or(0, |(pods, _)| *pods) >= group.min_member,
        _ => false,
    };
    is_admitted.then(|| match placed {
        Some((_, requests)) => group.min_resources.less(requests),
        None => Resources::clone(&group.min_resources),
    })
}
