//! The cached records: applies each change to them, and decides how soon that change must be judged.

use std::{collections::HashSet, rc::Rc};

use sweeper_core::model::{Arc, Class, Departure, Object, Snapshot, Text, Time, Uid};
use sweeper_core::{config::Policy, decide::Circles};
use tokio::{sync::Notify, time::Instant};

use super::sight::Sight;
use crate::{Api, Event, Failure, Items, ListState, Listing};

#[derive(Default)]
pub(super) struct Lists {
    /// A `failure` here makes its kind unread.
    pub states: Vec<ListState>,
    /// For each of `states`, why its watch is not current. While `trusts_the_listing`, this does not make the kind
    /// unread.
    pub failures: Vec<Option<Failure>>,
    pub sight: Rc<Sight>,
    pub trusts_the_listing: bool,
    pub last_listing: Option<(Time, Instant)>,
    pub on_sight_change: Rc<Notify>,
}

pub struct Cache {
    pub(super) policy: Policy,
    /// Still has the last records of a kind that cannot be read now. A [`super::Sight`] hides them.
    pub(super) snapshot: Snapshot,
    pub(super) circles: Circles<Instant>,
    pub(super) lists: Lists,
    /// Whether a daemon's watches keep the cache current. Only then is it known when a driver pod disappeared.
    pub is_watched: bool,
    /// Notified when something is to be judged.
    pub on_change: Rc<Notify>,
    /// The pods that the daemon deletes itself. Nothing will replace those, so no grace period starts when they go.
    own_deletes: HashSet<Uid>,
    /// The objects that our deletes have removed. A late watch event about one must not put it back into the cache.
    gone: HashSet<Uid>,
}

impl Cache {
    pub fn new(policy: &Policy) -> Self {
        Self {
            policy: policy.clone(),
            snapshot: Snapshot::default(),
            circles: Circles::default(),
            lists: Lists::default(),
            is_watched: false,
            on_change: Rc::default(),
            own_deletes: HashSet::new(),
            gone: HashSet::new(),
        }
    }

    /// All records, including the possibly outdated ones of kinds that cannot be read now.
    pub fn records(&self) -> &Snapshot {
        &self.snapshot
    }

    /// The cached object with the same kind, namespace and name, whatever its UID.
    pub fn find(&self, object: &Object) -> Option<&Arc<Object>> {
        self.snapshot.find(object)
    }

    pub fn count(&self, namespace: &str, class: Class) -> usize {
        let namespace = self.snapshot.namespaces.get(namespace);
        namespace.map_or(0, |it| it.of_class(class).len())
    }

    /// The server's time.
    pub fn now(&self, api: &Api) -> Time {
        let listed = self.last_listing().map(|(at, _)| at);
        api.clock.now().or(listed).unwrap_or(Time::EARLIEST)
    }

    /// Returns the cached record if it has the same UID and version, so that a new list does not double the memory.
    pub fn reuse(&self, object: Arc<Object>) -> Arc<Object> {
        let is_same = |known: &&Arc<Object>| {
            (&known.uid, &known.version, known.api_version())
                == (&object.uid, &object.version, object.api_version())
        };
        let known = self.find(&object).filter(is_same);
        known.cloned().unwrap_or(object)
    }

    /// Notes that the daemon is about to delete this object, or with `false` that it did not after all. Only finished
    /// pods that may be drivers are remembered.
    pub fn set_own_delete(&mut self, object: &Object, is_own: bool) {
        match is_own && object.is_finished_pod() && !object.is_worker() {
            true => self.own_deletes.insert(object.uid.clone()),
            false => self.own_deletes.remove(&object.uid),
        };
    }

    /// The reply to a delete has shown that the object no longer exists.
    pub fn note_gone(&mut self, object: &Object, api: &Api) {
        if self.remove(object, self.now(api)) {
            self.gone.insert(object.uid.clone());
        }
    }

    /// Replaces the records by a listing of the whole cluster. Until [`Self::stop_trusting_the_listing`], a watch that
    /// fails does not make its kind unread.
    pub fn absorb(&mut self, listing: Listing) {
        self.replace_lists(&listing);
        let (listed, now) = (listing.snapshot, listing.now);
        let sight = self.sight();
        let is_gone = |old: &&Arc<Object>| {
            !sight.hides(old) && listed.find(old).is_none_or(|new| new.uid != old.uid)
        };
        for gone in Vec::from_iter(self.snapshot.objects().filter(is_gone).cloned()) {
            self.remove(&gone, now);
        }
        // A delete during the listing may have removed an object that is in it. Only such UIDs need remembering.
        let uids = listed.objects().map(|it| &it.uid);
        self.gone = uids.filter(|it| self.gone.contains(it)).cloned().collect();
        for object in listed.objects() {
            self.put(object.clone(), now);
        }
        for namespace in self.snapshot.namespaces_mut() {
            namespace.objects.shrink_to_fit();
        }
        self.update_sight();
    }

    pub(super) fn apply(&mut self, list: usize, event: Event, now: Time) {
        let state = &mut self.lists.states[list];
        state.version = Some(event.version);
        let Some(object) = event.object else { return };
        let (namespace, name) = match &object {
            Ok(object) => (Some(object.namespace.clone()), Some(object.name.clone())),
            Err(item) => (item.namespace.clone(), item.name.as_deref().map(Text::from)),
        };
        let (kind, undecodable_before) = (state.endpoint.kind, state.undecodable.len());
        state.undecodable.retain(|item| {
            (&item.namespace, item.name.as_deref()) != (&namespace, name.as_deref())
        });
        let mut coverage_changed = state.undecodable.len() < undecodable_before;
        match object {
            Ok(object) if event.is_deletion => {
                self.gone.remove(&object.uid);
                self.remove(&object, now);
            }
            Ok(object) => self.put(object, now),
            Err(item) => {
                if !event.is_deletion {
                    state.undecodable.push(item);
                }
                coverage_changed = true;
                let namespace = namespace.unwrap_or_default();
                let old = name.and_then(|name| self.snapshot.named(kind, &namespace, &name));
                if let Some(old) = old.cloned() {
                    self.remove(&old, now);
                }
            }
        }
        if coverage_changed {
            self.update_sight();
        }
    }

    /// Replaces the records of one kind and scope by a new list of them.
    pub(super) fn replace(&mut self, list: usize, items: Items) {
        let state = &self.lists.states[list];
        let mut listed = Vec::from_iter(items.objects.iter().map(|object| &object.uid));
        listed.sort_unstable();
        let is_gone =
            |it: &&Arc<Object>| state.covers(it) && listed.binary_search(&&it.uid).is_err();
        for gone in Vec::from_iter(self.snapshot.objects().filter(is_gone).cloned()) {
            self.remove(&gone, items.date);
        }
        for object in items.objects {
            self.put(object, items.date);
        }

        let state = &mut self.lists.states[list];
        let had_undecodable = !state.undecodable.is_empty();
        (state.version, state.undecodable) = (items.version, items.undecodable);
        if had_undecodable || !state.undecodable.is_empty() {
            self.update_sight();
        }
        self.set_failure(list, None);
    }

    fn put(&mut self, object: Arc<Object>, now: Time) {
        let object = match self.find(&object) {
            _ if self.gone.contains(&object.uid) => return,
            Some(earlier) if Arc::ptr_eq(earlier, &object) => return,
            Some(earlier) if earlier.uid == object.uid => {
                Object::in_the_light_of(object, earlier, now)
            }
            Some(predecessor) => {
                self.remove(&predecessor.clone(), now);
                object
            }
            None => object,
        };
        let before = self.snapshot.put(object.clone());
        match (urgency(before.as_deref(), Some(&object)), &before) {
            (None, Some(before)) => self.circles.refresh(before, &object),
            (urgency, _) => {
                let urgency = urgency.unwrap_or(Urgency::Figures);
                self.note_change(before.as_ref(), Some(&object), urgency);
            }
        }
    }

    /// False if the cache did not have it.
    fn remove(&mut self, object: &Object, now: Time) -> bool {
        let Some(removed) = self.snapshot.remove(object) else {
            return false;
        };
        let urgency = urgency(Some(&removed), None).unwrap_or(Urgency::Figures);
        self.note_change(Some(&removed), None, urgency);
        let namespace = self.snapshot.namespaces.get(&removed.namespace);
        if namespace.is_some_and(|it| it.object.is_none() && it.objects.is_empty()) {
            self.snapshot.namespaces.remove(&removed.namespace);
        }
        // In client mode a driver can run in any pod that is not an executor or a placeholder.
        let may_be_a_driver = removed.is(Class::Pod) && !removed.is_worker();
        if !self.own_deletes.remove(&removed.uid) && self.is_watched && may_be_a_driver {
            let (pod, at) = (removed, now);
            let circle = self.circles.add_departure(Departure { pod, at });
            self.judge_soon(circle, urgency);
        }
        true
    }

    fn note_change(
        &mut self,
        before: Option<&Arc<Object>>,
        after: Option<&Arc<Object>>,
        urgency: Urgency,
    ) {
        let Some(object) = before.or(after) else {
            return;
        };
        let circles = match object.kind.class {
            // A ResourceQuota's status changes with each pod, but only a change of its limits or scope affects the
            // sums.
            Class::Quota if limits_of(before) == limits_of(after) => return,
            Class::Namespace | Class::Quota => {
                let all = self.circles.all();
                let inside = all.filter(|(_, it)| it.namespace == object.namespace);
                inside.map(|(id, _)| id).collect()
            }
            // No verdict rests on a queue.
            Class::Queue | Class::LocalQueue => return,
            _ => self.circles.change(before, after),
        };
        self.judge_soon(circles, urgency);
    }
}

fn limits_of(quota: Option<&Arc<Object>>) -> impl PartialEq {
    quota
        .and_then(|it| it.queue())
        .map(|it| (&it.capacity, &it.selector))
}

#[derive(Clone, Copy)]
pub enum Urgency {
    /// It affects the metrics, and perhaps the time of a later delete.
    Figures,
    /// Something may be due this very moment.
    Deletes,
}

/// How soon a change must be judged. `None` if it touches no field that a rule reads, as is common when schedulers
/// rewrite their objects. A wrong guess here only delays a delete, or causes a needless judgement.
fn urgency(before: Option<&Object>, after: Option<&Object>) -> Option<Urgency> {
    let is_over = |object: &Object| {
        object.is_final_launcher() || object.is_finished_pod() && !object.is_worker()
    };
    let is_urgent = match (before, after) {
        (Some(before), Some(after)) if before.says_the_same_as(after) => return None,
        (Some(before), Some(after)) => {
            is_over(before) != is_over(after)
                || before.marks().pins != after.marks().pins
                || after.is(Class::Namespace)
        }
        (None, Some(created)) => is_over(created),
        // A deleted pod or launcher may have been the only reason to keep other objects.
        (Some(deleted), None) => {
            deleted.is(Class::Launcher) || deleted.is_unfinished_pod() && !deleted.is_worker()
        }
        (None, None) => return None,
    };
    match is_urgent {
        true => Some(Urgency::Deletes),
        false => Some(Urgency::Figures),
    }
}
