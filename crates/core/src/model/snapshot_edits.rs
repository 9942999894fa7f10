//! Changes to a normalized snapshot, one object at a time, that keep it normalized. A name has one object here.

use std::mem;

use super::{Arc, Class, Kind, Namespace, Object, Snapshot};

fn position(objects: &[Arc<Object>], kind: &Kind, name: &str) -> Result<usize, usize> {
    objects.binary_search_by(|it| (it.kind, it.name.as_str()).cmp(&(kind, name)))
}

impl Namespace {
    pub fn named(&self, kind: &Kind, name: &str) -> Option<&Arc<Object>> {
        self.objects.get(position(&self.objects, kind, name).ok()?)
    }

    pub fn count(&self, class: Class) -> usize {
        let rest = &self.objects[self.objects.partition_point(|it| it.kind.class < class)..];
        rest.partition_point(|it| it.is(class))
    }
}

impl Snapshot {
    pub fn objects(&self) -> impl Iterator<Item = &Arc<Object>> {
        let namespaces = self.namespaces.values();
        namespaces
            .flat_map(|it| it.object.iter().chain(&it.objects))
            .chain(&self.cluster_scoped)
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
        for namespace in self.namespaces.values_mut() {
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
