//! The objects of one namespace, and the writes that an API server allows on them.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};

use super::job::{Revision, Uid};
use super::kind::Kind;
use super::object::{Ending, Object, timestamp};

#[derive(Clone)]
pub struct Store {
    pub namespace: &'static str,
    pub now: i64,
    pub revision: Revision,
    /// Shared, so that a copy of the store is cheap, and each version is turned into JSON once.
    objects: BTreeMap<Uid, Arc<Object>>,
    removals: BTreeMap<Uid, Removal>,
    /// The changes that the server's watches have yet to collect. `None` until a server holds this store.
    pub journal: Option<Vec<Change>>,
}

#[derive(Clone)]
pub struct Removal {
    pub at: i64,
    pub revision: Revision,
    pub object: Arc<Object>,
}

/// One write, as a watch shows it.
#[derive(Clone)]
pub struct Change {
    /// `ADDED`, `MODIFIED` or `DELETED`.
    pub event_type: &'static str,
    pub object: Arc<Object>,
}

impl Store {
    pub fn new(namespace: &'static str, now: i64) -> Self {
        Self {
            namespace,
            now,
            revision: 0,
            objects: BTreeMap::new(),
            removals: BTreeMap::new(),
            journal: None,
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Object> {
        self.objects.values().map(|object| &**object)
    }

    pub fn uids(&self, wanted: impl Fn(&Object) -> bool) -> Vec<Uid> {
        self.all()
            .filter(|object| wanted(object))
            .map(|object| object.uid)
            .collect()
    }

    pub fn get(&self, uid: Uid) -> Option<&Object> {
        self.objects.get(&uid).map(|object| &**object)
    }

    pub fn shared(&self, uid: Uid) -> Option<&Arc<Object>> {
        self.objects.get(&uid)
    }

    pub fn removal_of(&self, uid: Uid) -> Option<&Removal> {
        self.removals.get(&uid)
    }

    pub fn named(&self, kind: Kind, name: &str) -> Option<&Object> {
        self.all()
            .find(|object| object.kind == kind && object.name == name)
    }

    pub fn create(&mut self, mut object: Object) -> Uid {
        assert!(
            self.named(object.kind, &object.name).is_none(),
            "the simulator made {object} twice"
        );
        self.revision += 1;
        let uid = self.revision;
        (object.uid, object.revision) = (uid, uid);
        (object.namespace, object.created) = (self.namespace, self.now);
        object.forget_json();
        self.objects.insert(uid, Arc::new(object));
        self.note_in_journal("ADDED", uid);
        uid
    }

    fn note_in_journal(&mut self, event_type: &'static str, uid: Uid) {
        if let Some(journal) = &mut self.journal {
            let object = self.objects[&uid].clone();
            journal.push(Change { event_type, object });
        }
    }

    /// Changes the object, if it still exists. When `change` runs, the object already has its new revision.
    pub fn edit(&mut self, uid: Uid, change: impl FnOnce(&mut Object)) {
        if let Some(object) = self.objects.get_mut(&uid).map(Arc::make_mut) {
            self.revision += 1;
            object.revision = self.revision;
            object.forget_json();
            change(object);
            self.note_in_journal("MODIFIED", uid);
        }
    }

    /// As the API server does it: a finalizer, or a node that has yet to stop the pod, leaves the object terminating.
    pub fn delete(&mut self, uid: Uid) {
        let Some(object) = self.get(uid) else { return };
        let runs_on_a_node = object.is_unfinished_pod() && object.is_on_a_node();
        if object.finalizer.is_none() && !runs_on_a_node {
            self.remove(uid);
        } else if object.deleted.is_none() {
            let grace = runs_on_a_node.then_some(30);
            let deadline = self.now + grace.unwrap_or(0);
            self.edit(uid, |object| {
                (object.deleted, object.deletion_grace) = (Some(deadline), grace)
            });
        }
    }

    /// Removes the object at once, in spite of any finalizer or running container.
    pub fn remove(&mut self, uid: Uid) -> Option<Arc<Object>> {
        self.revision += 1;
        let (at, revision) = (self.now, self.revision);
        let mut object = self.objects.remove(&uid)?;
        if let Some(journal) = &mut self.journal {
            let last = Arc::make_mut(&mut object);
            last.revision = revision;
            last.forget_json();
            journal.push(Change {
                event_type: "DELETED",
                object: object.clone(),
            });
        }
        self.removals.insert(
            uid,
            Removal {
                at,
                revision,
                object: object.clone(),
            },
        );
        Some(object)
    }

    /// Removes this owner from its dependents, as `kubectl delete --cascade=orphan` does before it deletes the owner.
    pub fn orphan_dependents(&mut self, uid: Uid) {
        for dependent in self.uids(|object| object.is_owned_by(uid)) {
            self.edit(dependent, |object| {
                object.owners.retain(|owner| owner.uid != uid)
            });
        }
    }

    /// Marks a pod, launcher or Workload as ended now, and lets `show` write that into its status.
    pub fn end(&mut self, uid: Uid, succeeded: bool, show: impl FnOnce(&mut Object, String)) {
        let at = self.now;
        self.edit(uid, |object| {
            object.ended = Some(Ending {
                at,
                succeeded,
                revision: object.revision,
            });
            object.unscheduled_since = None;
            show(object, timestamp(at));
        });
    }

    pub fn finish_pod(&mut self, uid: Uid, succeeded: bool) {
        self.end(uid, succeeded, |pod, now| {
            let phase = if succeeded { "Succeeded" } else { "Failed" };
            pod.status =
                json!({"phase": phase, "containerStatuses": [exited_container(succeeded, &now)]});
        });
    }
}

pub fn exited_container(succeeded: bool, at: &str) -> Value {
    json!({"name": "main", "state": {"terminated": {"exitCode": i32::from(!succeeded), "finishedAt": at}}})
}
