//! A listing that is kept current, and the namespaces that have changed since they were last asked for.

use std::{
    collections::{HashMap, HashSet},
    mem,
    rc::Rc,
    time::Duration,
};

use tokio::sync::Notify;

use super::change::{Urgency, urgency};
use crate::{
    cluster::{Event, Failure, Items, ListState, Listing},
    config::Policy,
    kinds::POD,
    model::{Arc, Class, Departure, Namespace, Object, Snapshot, Text, Time, Uid},
};

pub struct Cache<'a> {
    policy: &'a Policy,
    listing: Listing,
    changes: HashMap<Text, Urgency>,
    on_change: Rc<Notify>,
    /// The longest that any object waits after its driver has gone.
    remember_departures: Duration,
    /// The pods that the daemon deletes itself. Nobody is replacing those, so their going starts no wait.
    own_deletes: HashSet<Uid>,
}

impl<'a> Cache<'a> {
    /// `earlier` is the cache that this one replaces. A driver that it had, and the listing lacks, went just now.
    pub fn new(
        policy: &'a Policy,
        listing: Listing,
        earlier: Option<&Self>,
        on_change: Rc<Notify>,
    ) -> Self {
        let mut cache = Self {
            policy,
            listing,
            changes: HashMap::new(),
            on_change,
            remember_departures: policy.longest_grace(),
            own_deletes: earlier.map(|it| it.own_deletes.clone()).unwrap_or_default(),
        };
        for namespace in earlier
            .into_iter()
            .flat_map(|it| it.listing.snapshot.namespaces.values())
        {
            let departures = namespace.departures.iter().flatten().cloned();
            departures.for_each(|departure| cache.add_departure(departure));
            // Where the list of pods has failed, this takes them all for gone, which can only delay a delete.
            for pod in namespace.objects.iter().filter(|object| object.kind == POD) {
                let found = cache.listing.snapshot.find(pod);
                match found.filter(|found| found.uid == pod.uid).cloned() {
                    Some(found) => {
                        let found = Object::in_the_light_of(found, pod, cache.listing.now);
                        cache.listing.snapshot.put(found);
                    }
                    None => cache.note_departure(pod.clone(), cache.listing.now),
                }
            }
        }
        cache
    }

    /// The state of each list, in the order of the numbers that other methods take.
    pub fn lists(&self) -> &[ListState] {
        &self.listing.lists
    }

    pub fn listing(&self) -> &Listing {
        &self.listing
    }

    /// Whether every kind that a report needs is being watched.
    pub fn is_current(&self) -> bool {
        let is_needed = |kind| !self.policy.can_do_without(kind);
        !self
            .lists()
            .iter()
            .any(|list| list.failure.is_some() && is_needed(list.endpoint.kind))
            && !self.listing.catalog.undiscovered().any(is_needed)
    }

    /// The record that the cache has of this very version, if it has one. A new list then takes no new memory for it.
    pub fn reuse(&self, object: Arc<Object>) -> Arc<Object> {
        let known = self.listing.snapshot.find(&object);
        let is_same = |known: &&Arc<Object>| {
            (&known.uid, &known.version, known.api_version())
                == (&object.uid, &object.version, object.api_version())
        };
        known.filter(is_same).cloned().unwrap_or(object)
    }

    /// The namespaces whose records are no longer those of an earlier copy.
    pub fn changed_since<'c>(&'c self, copy: &'c Snapshot) -> impl Iterator<Item = &'c Text> {
        let own = &self.listing.snapshot;
        let records = |snapshot: &'c Snapshot, name: &Text| {
            let objects = snapshot
                .namespaces
                .get(name)
                .into_iter()
                .flat_map(|it| &it.objects);
            objects.map(Arc::as_ptr)
        };
        let names = own.namespaces.keys().chain(copy.namespaces.keys());
        names.filter(move |name| records(own, name).ne(records(copy, name)))
    }

    /// Notes that the daemon is about to delete this object, or with `false` that it did not after all. Only finished
    /// pods that may be drivers are remembered.
    pub fn set_own_delete(&mut self, object: &Object, is_own: bool) {
        match is_own && object.is_finished_pod() && !object.is_worker() {
            true => self.own_deletes.insert(object.uid.clone()),
            false => self.own_deletes.remove(&object.uid),
        };
    }

    pub fn take_changes(&mut self) -> HashMap<Text, Urgency> {
        mem::take(&mut self.changes)
    }

    /// A copy to judge, of one namespace or with `None` of all. It leaves out the objects of a kind that is unread.
    pub fn copy(&mut self, only: Option<&Text>, now: Time) -> Listing {
        let own = &mut self.listing.snapshot;
        let names = only.map_or_else(
            || own.namespaces.keys().cloned().collect(),
            |name| vec![name.clone()],
        );
        let mut snapshot = Snapshot {
            coverage: own.coverage.clone(),
            cluster_scoped: own.cluster_scoped.clone(),
            ..Snapshot::default()
        };
        for name in names {
            let namespace = own.namespace(&name);
            let departures = namespace.departures.get_or_insert_default();
            departures.retain(|departure| now <= departure.at.after(self.remember_departures));
            snapshot.namespaces.insert(name.clone(), namespace.clone());
            if is_empty(namespace) {
                own.namespaces.remove(&name);
            }
        }
        for list in self
            .listing
            .lists
            .iter()
            .filter(|list| list.failure.is_some())
        {
            snapshot.retain(|object| !list.covers(object));
        }
        Listing {
            snapshot,
            catalog: self.listing.catalog.clone(),
            lists: Vec::new(),
            now,
            cluster_id: self.listing.cluster_id.clone(),
        }
    }

    pub fn apply(&mut self, list: usize, event: Event, now: Time) {
        let state = &mut self.listing.lists[list];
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
            Ok(object) if event.is_deletion => self.remove(&object, now),
            Ok(object) => self.put(object, now),
            Err(item) => {
                state
                    .undecodable
                    .extend((!event.is_deletion).then_some(item));
                coverage_changed = true;
                let snapshot = &self.listing.snapshot;
                let old = name.and_then(|name| {
                    snapshot
                        .named(kind, &namespace.unwrap_or_default(), &name)
                        .cloned()
                });
                old.into_iter().for_each(|old| self.remove(&old, now));
            }
        }
        if coverage_changed {
            self.update_coverage();
        }
    }

    /// Takes a new list in place of all that it covers.
    pub fn replace(&mut self, list: usize, items: Items) {
        let state = &self.listing.lists[list];
        let mut listed: Vec<_> = items.objects.iter().map(|object| &object.uid).collect();
        listed.sort_unstable();
        let known = self
            .listing
            .snapshot
            .objects()
            .filter(|object| state.covers(object));
        let gone: Vec<_> = known
            .filter(|object| listed.binary_search(&&object.uid).is_err())
            .cloned()
            .collect();
        gone.iter()
            .for_each(|object| self.remove(object, items.date));
        items
            .objects
            .into_iter()
            .for_each(|object| self.put(object, items.date));

        let state = &mut self.listing.lists[list];
        let was_whole = state.failure.take().is_none() && state.undecodable.is_empty();
        (state.version, state.undecodable) = (items.version, items.undecodable);
        if !was_whole || !state.undecodable.is_empty() {
            self.update_coverage();
        }
    }

    /// With a failure the list's kind is unread, and without one it is read again.
    pub fn set_failure(&mut self, list: usize, failure: Option<Failure>) {
        let before = mem::replace(&mut self.listing.lists[list].failure, failure);
        if before.is_some() != self.listing.lists[list].failure.is_some() {
            self.update_coverage();
        }
    }

    /// For a cache that nothing keeps current any more.
    pub fn mark_all_unread(&mut self) {
        let failure = Failure::Invalid(
            "the cluster serves other kinds now, and is being listed again".to_owned(),
        );
        for list in &mut self.listing.lists {
            list.failure.get_or_insert(failure.clone());
        }
        self.update_coverage();
    }

    fn update_coverage(&mut self) {
        self.listing.update_coverage(self.policy);
        self.note_all_changed();
    }

    pub fn note_all_changed(&mut self) {
        let names: Vec<_> = self.listing.snapshot.namespaces.keys().cloned().collect();
        for name in names.into_iter().chain([Text::default()]) {
            self.note_change(name, Urgency::Figures);
        }
    }

    fn put(&mut self, object: Arc<Object>, now: Time) {
        let object = match self.last_record_of(&object) {
            Some(earlier) => Object::in_the_light_of(object, earlier, now),
            None => object,
        };
        let before = self.listing.snapshot.put(object.clone());
        if before
            .as_ref()
            .is_some_and(|before| Arc::ptr_eq(before, &object))
        {
            return;
        }
        if let Some(urgency) = urgency(before.as_deref(), Some(&object)) {
            self.note_change(object.namespace.clone(), urgency);
        }
        if let Some(replaced) = before.filter(|before| before.uid != object.uid) {
            self.note_departure(replaced, now);
        }
    }

    /// Of a finished pod. One that a failed list hid for a while is among the departures.
    fn last_record_of(&self, pod: &Object) -> Option<&Arc<Object>> {
        let snapshot = &self.listing.snapshot;
        let namespace = snapshot.namespaces.get(&pod.namespace);
        let departures = &namespace.filter(|_| pod.is_finished_pod())?.departures;
        let departed = departures.iter().flatten().rev().map(|it| &it.pod);
        let mut records = snapshot.find(pod).into_iter().chain(departed);
        records.find(|record| record.uid == pod.uid)
    }

    fn remove(&mut self, object: &Object, now: Time) {
        let Some(removed) = self.listing.snapshot.remove(object) else {
            return;
        };
        if let Some(urgency) = urgency(Some(&removed), None) {
            self.note_change(removed.namespace.clone(), urgency);
        }
        self.note_departure(removed, now);
    }

    fn note_departure(&mut self, object: Arc<Object>, at: Time) {
        // A driver can run in any pod that is no worker.
        if !self.own_deletes.remove(&object.uid) && object.is(Class::Pod) && !object.is_worker() {
            self.add_departure(Departure { pod: object, at });
        }
    }

    fn add_departure(&mut self, departure: Departure) {
        let namespace = self.listing.snapshot.namespace(&departure.pod.namespace);
        namespace.departures.get_or_insert_default().push(departure);
    }

    /// The empty name stands for what belongs to no namespace.
    fn note_change(&mut self, namespace: Text, urgency: Urgency) {
        let known = self.changes.entry(namespace).or_insert(urgency);
        *known = urgency.max(*known);
        self.on_change.notify_one();
    }
}

fn is_empty(namespace: &Namespace) -> bool {
    let departures = namespace.departures.as_deref().unwrap_or_default();
    namespace.object.is_none() && namespace.objects.is_empty() && departures.is_empty()
}
