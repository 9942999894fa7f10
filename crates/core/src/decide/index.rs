//! Look-ups into one namespace, built once so that no rule has to scan it. Rules reach them through `facts` alone.

use std::{
    cmp::{Ordering, Reverse},
    collections::{HashMap, HashSet},
    iter, ops, slice,
};

use super::departures::Departures;
use crate::model::{
    Arc, Detail, Kind, Label, Namespace, Object, PodGroupPhase, Role, Uid, Use, names,
};
use crate::schedulers::volcano;

/// An object's position in its namespace. It orders objects by kind and name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(u32);

/// A value for each object of a namespace.
pub struct PerObject<T>(Vec<T>);

impl<T> ops::Index<ObjectId> for PerObject<T> {
    type Output = T;

    fn index(&self, id: ObjectId) -> &T {
        &self.0[id.0 as usize]
    }
}

impl<T> ops::IndexMut<ObjectId> for PerObject<T> {
    fn index_mut(&mut self, id: ObjectId) -> &mut T {
        &mut self.0[id.0 as usize]
    }
}

/// Objects by key. A sorted list, as most keys have one object, and a map of lists would be four times the size.
pub struct Lookup<K>(Vec<(K, ObjectId)>);

type Found<'a, K> = iter::Map<slice::Iter<'a, (K, ObjectId)>, fn(&(K, ObjectId)) -> ObjectId>;

impl<K: Ord> Lookup<K> {
    fn new<Keys: IntoIterator<Item = K>>(objects: impl Iterator<Item = (ObjectId, Keys)>) -> Self {
        let keyed = objects.flat_map(|(id, keys)| keys.into_iter().map(move |key| (key, id)));
        let mut entries: Vec<_> = keyed.collect();
        entries.sort_unstable();
        entries.shrink_to_fit();
        Self(entries)
    }

    /// In ascending order.
    pub fn get(&self, key: K) -> impl ExactSizeIterator<Item = ObjectId> + use<'_, K> {
        self.get_by(|other| other.cmp(&key))
    }

    /// `order` compares a key with the wanted one.
    pub fn get_by(&self, order: impl Fn(&K) -> Ordering) -> Found<'_, K> {
        let rest = &self.0[self.0.partition_point(|(key, _)| order(key).is_lt())..];
        let found = &rest[..rest.partition_point(|(key, _)| order(key).is_eq())];
        found.iter().map(|(_, id)| *id)
    }
}

pub struct Index<'a> {
    objects: &'a [Arc<Object>],
    pods: Lookup<&'a Uid>,
    /// By the owner's UID.
    pub dependents: Lookup<&'a Uid>,
    pub finished_drivers_by_id: Lookup<&'a str>,
    /// A driver can run in any unfinished pod that is no worker, such as a notebook.
    pub unfinished_drivers_by_id: Lookup<&'a str>,
    /// By the launcher's kind and name.
    pub drivers_by_launcher: Lookup<(&'static Kind, &'a str)>,
    /// For each generated app id, one object that shows that its driver was a pod.
    pub proof_by_id: Lookup<&'a str>,
    pub departures: Departures<'a>,
    /// By the name of a Service.
    pub ingresses_by_backend: Lookup<&'a str>,
    /// By the name of a Completed Volcano group: the newest pod that names it and is not terminating.
    pub newest_in_completed_group: HashMap<&'a str, ObjectId>,
    /// By the name of a driver ConfigMap.
    pub pods_by_conf_map: Lookup<&'a str>,
    pub unfinished_by_use: Lookup<&'a Use>,
    /// Only by the labels that a Service selects.
    pub unfinished_by_label: Lookup<&'a Label>,
    /// Placeholders aside.
    pub unfinished_by_gang: Lookup<&'a str>,
}

impl<'a> Index<'a> {
    pub fn new(namespace: &'a Namespace) -> Self {
        let all = || {
            (0..)
                .map(ObjectId)
                .zip(namespace.objects.iter().map(|object| &**object))
        };
        let pods = || all().filter_map(|(id, object)| Some((id, object, object.pod()?)));
        let unfinished = || pods().filter(|(.., pod)| !pod.is_finished());
        let drivers = || pods().filter(|(.., pod)| pod.role == Role::Driver);
        let app_ids = |(id, object, _): (_, &'a Object, _)| {
            (id, object.app_ids.iter().map(|app_id| app_id.as_str()))
        };
        let proofs = all().filter(|(_, object)| object.shows_a_driver_pod());
        let mut proof_by_id = Lookup::new(proofs.map(|(id, object)| {
            let app_ids = object.app_ids.iter().map(|app_id| app_id.as_str());
            (
                id,
                app_ids.filter(|app_id| names::is_generated_app_id(app_id)),
            )
        }));
        // An executor proves nothing about what was made after its end. So keep one that has no end, or else the last to end.
        let end = |id: &ObjectId| namespace.objects[id.0 as usize].ended();
        let order = |(app_id, id): &(&'a str, ObjectId)| (*app_id, end(id).map(Reverse));
        proof_by_id.0.sort_by_key(order);
        proof_by_id.0.dedup_by_key(|(app_id, _)| *app_id);
        proof_by_id.0.shrink_to_fit();
        let selectors = all().filter_map(|(_, object)| match &object.detail {
            Detail::Service { selector, .. } => Some(selector),
            _ => None,
        });
        let selected: HashSet<_> = selectors.flat_map(|selector| selector.0.iter()).collect();
        Self {
            objects: &namespace.objects,
            proof_by_id,
            departures: Departures::new(namespace),
            ingresses_by_backend: Lookup::new(
                all().map(|(id, object)| (id, object.backends().iter().map(|name| name.as_str()))),
            ),
            newest_in_completed_group: newest_in_completed_groups(all),
            pods: Lookup::new(pods().map(|(id, object, _)| (id, [&object.uid]))),
            dependents: Lookup::new(
                all().map(|(id, object)| (id, object.owners.iter().map(|owner| &owner.uid))),
            ),
            finished_drivers_by_id: Lookup::new(
                drivers().filter(|(.., pod)| pod.is_finished()).map(app_ids),
            ),
            unfinished_drivers_by_id: Lookup::new(
                unfinished()
                    .filter(|(_, object, _)| !object.is_worker())
                    .map(app_ids),
            ),
            drivers_by_launcher: Lookup::new(drivers().map(|(id, object, _)| {
                (
                    id,
                    object
                        .launchers()
                        .iter()
                        .map(|it| (it.kind, it.name.as_str())),
                )
            })),
            pods_by_conf_map: Lookup::new(pods().map(|(id, _, pod)| {
                let used = pod.uses.iter().map(|used| used.name.as_str());
                (id, used.filter(|name| names::is_driver_conf_map(name)))
            })),
            unfinished_by_use: Lookup::new(unfinished().map(|(id, _, pod)| (id, pod.uses.iter()))),
            unfinished_by_label: Lookup::new(unfinished().map(|(id, object, _)| {
                (
                    id,
                    object
                        .labels
                        .0
                        .iter()
                        .filter(|label| selected.contains(label)),
                )
            })),
            unfinished_by_gang: Lookup::new(
                unfinished()
                    .filter(|(.., pod)| pod.role != Role::Placeholder)
                    .map(|(id, _, pod)| (id, pod.gang().map(|app| app.as_str()))),
            ),
        }
    }

    pub fn object(&self, id: ObjectId) -> &'a Arc<Object> {
        &self.objects[id.0 as usize]
    }

    pub fn all(&self) -> impl Iterator<Item = (ObjectId, &'a Object)> + use<'a> {
        (0..)
            .map(ObjectId)
            .zip(self.objects.iter().map(|object| &**object))
    }

    pub fn per_object<T>(&self, value: impl FnMut((ObjectId, &'a Object)) -> T) -> PerObject<T> {
        PerObject(self.all().map(value).collect())
    }

    pub fn pod(&self, uid: &Uid) -> Option<ObjectId> {
        self.pods.get(uid).last()
    }

    /// On a cluster there is at most one. Dumps of different moments can have several.
    pub fn named(&self, kind: &Kind, name: &str) -> impl Iterator<Item = ObjectId> + use<> {
        let order = |object: &Object| (object.kind, object.name.as_str()).cmp(&(kind, name));
        let start = self.objects.partition_point(|object| order(object).is_lt());
        let length = self.objects[start..]
            .iter()
            .take_while(|object| order(object).is_eq());
        (start as u32..(start + length.count()) as u32).map(ObjectId)
    }
}

fn newest_in_completed_groups<'a, Objects: Iterator<Item = (ObjectId, &'a Object)>>(
    all: impl Fn() -> Objects,
) -> HashMap<&'a str, ObjectId> {
    let is_completed = |object: &Object| {
        object
            .pod_group()
            .is_some_and(|it| it.phase == PodGroupPhase::Completed)
    };
    let completed = all().filter(|(_, object)| is_completed(object));
    let mut newest: HashMap<_, _> = completed
        .map(|(_, group)| (group.name.as_str(), None))
        .collect();
    for (id, object) in all().filter(|(_, object)| object.deleted().is_none()) {
        let group = object.pod().and_then(volcano::group_of);
        if let Some(newest) = group.and_then(|group| newest.get_mut(group.name.as_str())) {
            *newest = (*newest).max(Some((object.created, id)));
        }
    }
    newest
        .into_iter()
        .filter_map(|(group, pod)| Some((group, pod?.1)))
        .collect()
}

/// Runs can share an id or a name, so a driver that ended before an object was made is an earlier run's.
pub fn ended_before(driver: &Object, object: &Object) -> bool {
    driver.ended().is_some() && driver.ended() < object.created
}
