//! Look-ups into one namespace, built once so that no rule has to scan it. Rules reach them through `facts` alone.

use std::cmp::{Ordering, Reverse};
use std::{iter, ops, slice};

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::departures::Departures;
use crate::model::{Arc, Detail, Kind, Label, Namespace, Object, PodGroup};
use crate::model::{PodGroupPhase, Role, Text, Uid, Use, names};
use crate::schedulers::volcano;

/// An object's position in its namespace. It orders objects by kind and name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(u32);

impl From<ObjectId> for u32 {
    fn from(id: ObjectId) -> Self {
        id.0
    }
}

/// Some objects, one after the other.
pub trait Ids: Iterator<Item = ObjectId> {}

impl<T: Iterator<Item = ObjectId>> Ids for T {}

/// A value for each object of a namespace.
pub struct PerObject<T>(Vec<T>);

impl<T> ops::Index<ObjectId> for PerObject<T> {
    type Output = T;

    fn index(&self, id: ObjectId) -> &T {
        &self.0[id.0 as usize]
    }
}

/// Objects by key. A sorted list, as most keys have one object, and a map of lists would be four times the size.
pub struct Lookup<K>(Vec<(K, ObjectId)>);

type Found<'a, K> = iter::Map<slice::Iter<'a, (K, ObjectId)>, fn(&(K, ObjectId)) -> ObjectId>;

impl<K: Ord> Lookup<K> {
    fn new<'a, Keys: IntoIterator<Item = K>>(
        objects: impl Iterator<Item = (ObjectId, &'a Object)>,
        keys_of: impl Fn(&'a Object) -> Keys,
    ) -> Self {
        let keyed = objects.flat_map(|(id, it)| keys_of(it).into_iter().map(move |key| (key, id)));
        keyed.collect()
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

impl<K: Ord> FromIterator<(K, ObjectId)> for Lookup<K> {
    fn from_iter<I: IntoIterator<Item = (K, ObjectId)>>(entries: I) -> Self {
        let mut entries = Vec::from_iter(entries);
        entries.sort_unstable();
        entries.shrink_to_fit();
        Self(entries)
    }
}

pub struct Index<'a> {
    objects: &'a [Arc<Object>],
    /// Sorted by UID. It is no `Lookup`, since most objects are pods, and a key for each would take much room.
    pods: Vec<ObjectId>,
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
    pub newest_in_completed_group: HashMap<&'a Text, ObjectId>,
    /// By the values of `runLabels`: the newest unfinished driver that has them and is not terminating.
    pub newest_of_run: HashMap<&'a Text, ObjectId>,
    /// By the name of a driver ConfigMap.
    pub pods_by_conf_map: Lookup<&'a str>,
    pub unfinished_by_use: Lookup<&'a Use>,
    /// Only by the labels that a Service selects.
    pub unfinished_by_label: Lookup<&'a Label>,
    /// By YuniKorn's app id, and without the placeholders.
    pub unfinished_by_gang: Lookup<&'a str>,
}

impl<'a> Index<'a> {
    pub fn new(namespace: &'a Namespace) -> Self {
        let objects = &namespace.objects[..];
        let all = || numbered(objects);
        let having = |test: fn(&Object) -> bool| all().filter(move |(_, object)| test(object));
        let pods = || having(|it| it.pod().is_some());
        let unfinished = || having(Object::is_unfinished_pod);
        let drivers = having(|it| it.has_role(Role::Driver));
        let finished_drivers = having(|it| it.has_role(Role::Driver) && it.is_finished_pod());
        let may_drive = having(|it| it.is_unfinished_pod() && !it.is_worker());
        let awaited = having(|it| it.is_unfinished_pod() && !it.has_role(Role::Placeholder));
        let app_ids = |object: &'a Object| object.app_ids.iter().map(Text::as_str);
        let uses = |object: &'a Object| object.pod().into_iter().flat_map(|pod| &pod.uses);
        let used_names = |it| uses(it).map(|used| used.name.as_str());
        let conf_maps = |it| used_names(it).filter(|name| names::is_driver_conf_map(name));

        let generated_ids = |it| app_ids(it).filter(|id| names::is_generated_app_id(id));
        let mut proofs = Lookup::new(having(Object::shows_a_driver_pod), generated_ids);
        // An executor proves nothing about what was made after its end. So keep one that has no end, or else the last to end.
        let end = |id: ObjectId| objects[id.0 as usize].ended().map(Reverse);
        proofs.0.sort_by_key(|&(app_id, id)| (app_id, end(id)));
        proofs.0.dedup_by_key(|(app_id, _)| *app_id);
        proofs.0.shrink_to_fit();

        let mut by_uid = pods().map(|(id, _)| id).collect_vec();
        by_uid.sort_unstable_by_key(|&id| (&objects[id.0 as usize].uid, id));

        let selectors = all().filter_map(|(_, object)| match &object.detail {
            Detail::Service { selector, .. } => Some(selector),
            _ => None,
        });
        let selected: HashSet<_> = selectors.flat_map(|selector| &selector.0).collect();
        let labels = |it: &'a Object| it.labels.0.iter().filter(|it| selected.contains(it));
        let launchers = |it: &'a Object| it.launchers().iter().map(|it| (it.kind, &*it.name));
        Self {
            objects,
            proof_by_id: proofs,
            departures: Departures::new(namespace),
            ingresses_by_backend: Lookup::new(all(), |it| it.backends().iter().map(Text::as_str)),
            newest_in_completed_group: newest_in_completed_groups(objects),
            newest_of_run: newest_of_each_run(objects),
            pods: by_uid,
            dependents: Lookup::new(all(), |it| it.owners.iter().map(|owner| &owner.uid)),
            finished_drivers_by_id: Lookup::new(finished_drivers, app_ids),
            unfinished_drivers_by_id: Lookup::new(may_drive, app_ids),
            drivers_by_launcher: Lookup::new(drivers, launchers),
            pods_by_conf_map: Lookup::new(pods(), conf_maps),
            unfinished_by_use: Lookup::new(unfinished(), uses),
            unfinished_by_label: Lookup::new(unfinished(), labels),
            unfinished_by_gang: Lookup::new(awaited, |it| Some(it.pod()?.gang()?.as_str())),
        }
    }

    pub fn object(&self, id: ObjectId) -> &'a Arc<Object> {
        &self.objects[id.0 as usize]
    }

    pub fn all(&self) -> impl Iterator<Item = (ObjectId, &'a Object)> + use<'a> {
        numbered(self.objects)
    }

    pub fn per_object<T>(&self, value: impl FnMut((ObjectId, &'a Object)) -> T) -> PerObject<T> {
        PerObject(self.all().map(value).collect())
    }

    pub fn pod(&self, uid: &Uid) -> Option<ObjectId> {
        let up_to_it = (self.pods).partition_point(|&id| self.object(id).uid <= *uid);
        (self.pods[..up_to_it].last().copied()).filter(|&id| self.object(id).uid == *uid)
    }

    /// On a cluster there is at most one. Dumps of different moments can have several.
    pub fn named(&self, kind: &Kind, name: &str) -> impl Iterator<Item = ObjectId> + use<> {
        let order = |object: &Object| (object.kind, object.name.as_str()).cmp(&(kind, name));
        let start = self.objects.partition_point(|object| order(object).is_lt());
        let rest = self.objects[start..].iter();
        let length = rest.take_while(|object| order(object).is_eq());
        (start as u32..(start + length.count()) as u32).map(ObjectId)
    }
}

fn numbered(objects: &[Arc<Object>]) -> impl Iterator<Item = (ObjectId, &Object)> {
    (0..).map(ObjectId).zip(objects.iter().map(|it| &**it))
}

fn newest_in_completed_groups(objects: &[Arc<Object>]) -> HashMap<&Text, ObjectId> {
    let is_completed = |group: &PodGroup| group.phase == PodGroupPhase::Completed;
    let is_one = |it: &&Arc<Object>| it.pod_group().is_some_and(is_completed);
    let completed: HashSet<_> = objects.iter().filter(is_one).map(|it| &it.name).collect();
    let members = numbered(objects).filter_map(|(id, object)| {
        let group = &volcano::group_of(object.pod()?)?.name;
        let counts = completed.contains(group) && object.deleted().is_none();
        counts.then_some((object.created, id, group))
    });
    // Of the pods of one group, the last stays in the map.
    members.sorted().map(|(_, id, group)| (group, id)).collect()
}

fn newest_of_each_run(objects: &[Arc<Object>]) -> HashMap<&Text, ObjectId> {
    let staying = numbered(objects).filter(|(_, it)| it.deleted().is_none());
    let drivers = staying.flat_map(|(id, object)| {
        let runs = object.pod().into_iter().flat_map(|pod| &pod.rare.runs);
        runs.map(move |run| (object.created, id, run))
    });
    drivers.sorted().map(|(_, id, run)| (run, id)).collect()
}

/// Runs can share an id or a name, so a driver that ended before an object was made is an earlier run's.
pub fn ended_before(driver: &Object, object: &Object) -> bool {
    driver.ended().is_some() && driver.ended() < object.created
}
