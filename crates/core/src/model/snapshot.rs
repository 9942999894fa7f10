//! What was seen of a cluster.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Arc, Class, Coverage, Detail, Object, Queue, Text, Time};

pub const MODE_ANNOTATION: &str = "spark-sweeper/mode";

#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    pub namespaces: BTreeMap<Text, Namespace>,
    /// The objects that belong to no namespace, Namespaces aside.
    pub cluster_scoped: Vec<Arc<Object>>,
    pub coverage: Vec<Coverage>,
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
        self.namespaces
            .entry(name.clone())
            .or_insert_with(|| Namespace {
                name: name.clone(),
                ..Namespace::default()
            })
    }

    pub fn normalize(&mut self) {
        self.namespaces.values_mut().for_each(Namespace::normalize);
        // Of the copies that dumps may have, the newest counts.
        let objects = &mut self.cluster_scoped;
        objects.sort_by(|a, b| (a.kind, &a.name, &b.version).cmp(&(b.kind, &b.name, &a.version)));
        objects.dedup_by(|a, b| (a.kind, &a.name) == (b.kind, &b.name));
    }

    pub fn queues(&self) -> impl Iterator<Item = &Queue> {
        self.cluster_scoped
            .iter()
            .filter_map(|object| match &object.detail {
                Detail::Queue(queue) => Some(&**queue),
                _ => None,
            })
    }
}

fn mode_of(namespace: &Object) -> Option<&Text> {
    match &namespace.detail {
        Detail::Namespace { mode } => mode.as_ref(),
        _ => None,
    }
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
