//! What was seen of a cluster. Looking up, putting and removing by name need a normalized snapshot, and keep it so.

use std::{cmp::Reverse, collections::BTreeMap, mem};

use itertools::chain;

use super::{Arc, Class, Coverage, Kind, Object, Queue, Readings, SchedulerView, Text, Time};

pub const MODE_ANNOTATION: &str = "spark-sweeper/mode";

#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    /// A copy of the snapshot shares each of these until it changes.
    pub namespaces: BTreeMap<Text, Arc<Namespace>>,
    /// The objects that belong to no namespace, Namespaces aside.
    pub cluster_scoped: Vec<Arc<Object>>,
    pub coverage: Vec<Coverage>,
    /// YuniKorn's queues, or why it did not answer. `None` if it was not asked.
    pub view: Option<Result<Arc<SchedulerView>, String>>,
    /// The same for Prometheus.
    pub readings: Option<Result<Arc<Readings>, String>>,
}

/// No rule looks across namespaces, so this is the unit that is judged.
#[derive(Clone, Debug, Default)]
pub struct Namespace {
    pub name: Text,
    /// The Namespace object itself, if it was seen.
    pub object: Option<Arc<Object>>,
    /// After [`Self::normalize`], sorted by kind and name.
    pub objects: Vec<Arc<Object>>,
    /// `None` unless a daemon keeps track of them.
    pub departures: Option<Vec<Departure>>,
    /// `view` and `readings` are shared with the snapshot.
    pub view: Option<Arc<SchedulerView>>,
    pub readings: Option<Arc<Readings>>,
}

/// A pod that may have been a driver, and when it was seen to go.
#[derive(Clone, Debug)]
pub struct Departure {
    pub pod: Arc<Object>,
    pub at: Time,
}

impl Snapshot {
    pub fn add(&mut self, object: Arc<Object>) {
        if object.namespace.is_empty() {
            return self.cluster_scoped.push(object);
        }
        self.namespace(&object.namespace).add(object);
    }

    /// It is added if it is missing.
    pub fn namespace(&mut self, name: &Text) -> &mut Namespace {
        let namespace = Arc::make_mut(self.namespaces.entry(name.clone()).or_default());
        if namespace.name.is_empty() {
            namespace.name = name.clone();
            namespace.view = self.view.clone().and_then(Result::ok);
            namespace.readings = self.readings.clone().and_then(Result::ok);
        }
        namespace
    }

    pub fn namespaces_mut(&mut self) -> impl Iterator<Item = &mut Namespace> {
        self.namespaces.values_mut().map(Arc::make_mut)
    }

    pub fn set_view(&mut self, view: Result<Arc<SchedulerView>, String>) {
        for namespace in self.namespaces_mut() {
            namespace.view = view.clone().ok();
        }
        self.view = Some(view);
    }

    pub fn set_readings(&mut self, readings: Result<Arc<Readings>, String>) {
        for namespace in self.namespaces_mut() {
            namespace.readings = readings.clone().ok();
        }
        self.readings = Some(readings);
    }

    pub fn normalize(&mut self) {
        self.namespaces_mut().for_each(Namespace::normalize);
        // Of the copies that dumps may have, the newest counts.
        let objects = &mut self.cluster_scoped;
        objects.sort_by(|a, b| (a.kind, &a.name, &b.version).cmp(&(b.kind, &b.name, &a.version)));
        objects.dedup_by(|a, b| (a.kind, &a.name) == (b.kind, &b.name));
    }

    pub fn queues(&self) -> impl Iterator<Item = &Queue> {
        let namespaces = || self.namespaces.values();
        let quotas = namespaces().flat_map(|it| it.of_class(Class::Quota));
        let objects = chain(&self.cluster_scoped, quotas).filter_map(|it| it.queue());
        // An annotation tells of no parent, so it counts only where there is nobody to ask.
        let annotated = namespaces().filter(|_| self.view.is_none());
        let told = self.view.iter().flatten().flat_map(|view| &view.queues);
        chain!(objects, annotated.filter_map(|it| it.own_queue()), told)
    }

    pub fn objects(&self) -> impl Iterator<Item = &Arc<Object>> {
        let namespaces = self.namespaces.values();
        let namespaced = namespaces.flat_map(|it| it.object.iter().chain(&it.objects));
        namespaced.chain(&self.cluster_scoped)
    }

    pub fn named(&self, kind: &Kind, namespace: &str, name: &str) -> Option<&Arc<Object>> {
        let objects = match kind.class {
            Class::Namespace => return self.namespaces.get(name)?.object.as_ref(),
            _ if namespace.is_empty() => &self.cluster_scoped,
            _ => &self.namespaces.get(namespace)?.objects,
        };
        objects.get(position(objects, kind, name).ok()?)
    }

    /// What has this object's name, whatever its UID.
    pub fn find(&self, object: &Object) -> Option<&Arc<Object>> {
        self.named(object.kind, &object.namespace, &object.name)
    }

    /// Returns what had the name before.
    pub fn put(&mut self, object: Arc<Object>) -> Option<Arc<Object>> {
        if object.is(Class::Namespace) {
            return self.namespace(&object.name).object.replace(object);
        }
        let objects = self.neighbours_of(&object);
        match position(objects, object.kind, &object.name) {
            Ok(at) => Some(mem::replace(&mut objects[at], object)),
            Err(at) => {
                objects.insert(at, object);
                None
            }
        }
    }

    /// Leaves a successor with another UID in place.
    pub fn remove(&mut self, object: &Object) -> Option<Arc<Object>> {
        self.find(object).filter(|found| found.uid == object.uid)?;
        if object.is(Class::Namespace) {
            return self.namespace(&object.name).object.take();
        }
        let objects = self.neighbours_of(object);
        Some(objects.remove(position(objects, object.kind, &object.name).ok()?))
    }

    pub fn retain(&mut self, keep: impl Fn(&Object) -> bool) {
        self.cluster_scoped.retain(|object| keep(object));
        let loses_some =
            |it: &&mut Arc<Namespace>| !chain(&it.object, &it.objects).all(|it| keep(it));
        for namespace in self
            .namespaces
            .values_mut()
            .filter(loses_some)
            .map(Arc::make_mut)
        {
            namespace.object.take_if(|object| !keep(object));
            namespace.objects.retain(|object| keep(object));
        }
    }

    fn neighbours_of(&mut self, object: &Object) -> &mut Vec<Arc<Object>> {
        match object.namespace.is_empty() {
            true => &mut self.cluster_scoped,
            false => &mut self.namespace(&object.namespace).objects,
        }
    }
}

fn position(objects: &[Arc<Object>], kind: &Kind, name: &str) -> Result<usize, usize> {
    objects.binary_search_by(|it| (it.kind, it.name.as_str()).cmp(&(kind, name)))
}

fn mode_of(namespace: &Object) -> Option<&Text> {
    namespace.detail.try_as_namespace_ref()?.mode.as_ref()
}

impl Namespace {
    pub fn add(&mut self, object: Arc<Object>) {
        // A dump may have two copies. The one with marks counts, as those of a Namespace can only hold deletes back.
        fn restraint(it: &Object) -> impl Ord {
            (it.marks().pins.len(), mode_of(it), !it.marks().is_empty())
        }
        if !object.is(Class::Namespace) {
            self.objects.push(object);
        } else if self.object.as_deref().map(restraint) <= Some(restraint(&object)) {
            self.object = Some(object);
        }
    }

    pub fn named(&self, kind: &Kind, name: &str) -> Option<&Arc<Object>> {
        self.objects.get(position(&self.objects, kind, name).ok()?)
    }

    pub fn of_class(&self, class: Class) -> &[Arc<Object>] {
        let rest = &self.objects[self.objects.partition_point(|it| it.kind.class < class)..];
        &rest[..rest.partition_point(|it| it.is(class))]
    }

    /// The queue that its annotations give it.
    pub fn own_queue(&self) -> Option<&Queue> {
        self.object.as_ref()?.queue()
    }

    /// The value of its [`MODE_ANNOTATION`].
    pub fn mode(&self) -> Option<&Text> {
        mode_of(self.object.as_ref()?)
    }

    /// Sorts, so that the order of reading changes nothing, and keeps one copy of what was read twice:
    /// the newest or, among equals, the one that keeps more.
    pub fn normalize(&mut self) {
        // A launcher is looked up by name, so a recreated one is a newer copy of its predecessor.
        fn identity(object: &Object) -> impl Ord {
            let uid = (!object.is(Class::Launcher)).then_some(&object.uid);
            (object.kind, &object.name, uid)
        }
        fn preference(object: &Object) -> impl Ord {
            let is_over = object.is_finished_pod() || object.is_final_launcher();
            let is_unmarked = object.marks().is_empty()
                && object.deleted().is_none()
                && object.manager().is_none()
                && object.launchers().is_empty();
            (Reverse(&object.version), is_over, is_unmarked)
        }
        self.objects.sort_unstable_by(|a, b| {
            let by_identity = identity(a).cmp(&identity(b));
            by_identity.then_with(|| preference(a).cmp(&preference(b)))
        });
        self.objects.dedup_by(|a, b| identity(a) == identity(b));
        self.objects.shrink_to_fit();
    }
}
