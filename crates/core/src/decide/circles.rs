//! Divides a namespace into circles: sets of objects whose verdicts rest on nothing outside the set.
//!
//! A circle is usually one app. A change is judged with its circle alone, so that it costs the same in a namespace of
//! ten apps and in one of ten thousand. A change joins circles at once. They come apart when they are next judged.

use std::collections::{BTreeMap, BTreeSet};

use slab::Slab;
use smart_default::SmartDefault;

use super::links::{Link, links_of, users_matter};
use crate::kinds::CONFIG_MAP;
use crate::model::{Arc, Class, Departure, Namespace, Object, Role, Snapshot, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CircleId(u32);

/// The objects of one circle, or of a few.
#[derive(Clone, Default)]
pub struct Members {
    pub namespace: Text,
    pub objects: Vec<Arc<Object>>,
    /// The records that were replaced or removed since it was last judged.
    pub former: Vec<Arc<Object>>,
    pub departures: Vec<Departure>,
}

impl Members {
    pub(super) fn none_in(namespace: &Text) -> Self {
        Self {
            namespace: namespace.clone(),
            ..Self::default()
        }
    }

    pub fn records(&self) -> impl Iterator<Item = &Arc<Object>> {
        let departed = self.departures.iter().map(|it| &it.pod);
        self.objects.iter().chain(&self.former).chain(departed)
    }

    fn size(&self) -> usize {
        self.objects.len() + self.former.len() + self.departures.len()
    }

    fn absorb(&mut self, other: Self) {
        self.objects.extend(other.objects);
        self.former.extend(other.former);
        self.departures.extend(other.departures);
    }

    /// What the rules need in order to judge them. `whole` is the snapshot that the circles divide.
    pub fn namespace_in(&self, whole: &Snapshot) -> Namespace {
        self.as_part_of(whole.namespaces.get(&self.namespace).map(|it| &**it))
    }

    pub(super) fn as_part_of(&self, whole: Option<&Namespace>) -> Namespace {
        let mut objects = self.objects.clone();
        let drivers = self.objects.iter().filter(|it| it.has_role(Role::Driver));
        let drivers = drivers.filter_map(|it| it.pod());
        for pod in drivers.filter(|pod| !pod.is_finished()) {
            // A driver that cannot start may wait for an object that is otherwise of no interest.
            let used = pod.uses.iter().map(|used| (used.kind, &used.name));
            let used = used.chain(pod.conf_map.iter().map(|name| (CONFIG_MAP, name)));
            let found = used.filter_map(|(kind, name)| whole?.named(kind, name));
            objects.extend(found.filter(|it| !users_matter(it)).cloned());
        }
        objects.extend_from_slice(whole.map_or(&[], |it| it.of_class(Class::Quota)));
        let mut namespace = Namespace {
            view: whole.and_then(|it| it.view.clone()),
            readings: whole.and_then(|it| it.readings.clone()),
            name: self.namespace.clone(),
            object: whole.and_then(|it| it.object.clone()),
            objects,
            departures: Some(self.departures.clone()),
        };
        namespace.normalize();
        namespace
    }
}

struct Circle<When> {
    members: Members,
    due: Option<When>,
}

/// The circles of a cluster, kept current as it changes, and when each is to be judged next. `When` is the caller's type for a time.
#[derive(SmartDefault)]
pub struct Circles<When> {
    circles: Slab<Circle<When>>,
    /// By namespace: which circles have a record with which link.
    links: BTreeMap<Text, BTreeSet<(Link, CircleId)>>,
    agenda: BTreeSet<(When, CircleId)>,
}

impl<When: Copy + Ord> Circles<When> {
    /// Notes that an object was added, changed or removed. Returns the circles whose verdicts that may change.
    pub fn change(
        &mut self,
        before: Option<&Arc<Object>>,
        after: Option<&Arc<Object>>,
    ) -> Vec<CircleId> {
        let old = before.and_then(|before| {
            let id = self.holding(before)?;
            let members = &mut self.get_mut(id)?.members;
            let is_it = |it| Arc::ptr_eq(it, before);
            let at = members.objects.iter().position(is_it)?;
            members.former.push(members.objects.swap_remove(at));
            Some(id)
        });
        let new =
            after.and_then(|after| self.join(after, old, |it| it.objects.push(after.clone())));
        let mut changed = Vec::from_iter(new.or(old));
        if let Some(object) = before.or(after) {
            changed.extend(self.with_link(&object.namespace, Link::of_those_that_name(object)));
        }
        changed
    }

    /// For a new record that says the same as the old one. No verdict changes.
    pub fn refresh(&mut self, before: &Arc<Object>, after: &Arc<Object>) {
        let circle = self.holding(before).and_then(|id| self.get_mut(id));
        let mut objects = circle.into_iter().flat_map(|it| &mut it.members.objects);
        if let Some(record) = objects.find(|it| Arc::ptr_eq(it, before)) {
            *record = after.clone();
        }
    }

    pub fn add_departure(&mut self, departure: Departure) -> Option<CircleId> {
        self.join(&departure.pod.clone(), None, |it| {
            it.departures.push(departure)
        })
    }

    /// The circle of an object, by its UID.
    pub fn holding(&self, object: &Object) -> Option<CircleId> {
        let candidates = Vec::from_iter(self.with_link(&object.namespace, Link::of_itself(object)));
        let has_it = |members: &Members| members.records().any(|it| it.uid == object.uid);
        // There are several candidates only where two UIDs have the same hash.
        let is_it = |id: &CircleId| candidates.len() == 1 || self.members(*id).is_some_and(has_it);
        candidates.iter().copied().find(is_it)
    }

    /// All that the verdicts of these objects of one namespace rest on. They need not be in any circle yet.
    pub fn around<'a>(
        &self,
        namespace: &Text,
        objects: impl Iterator<Item = &'a Object>,
    ) -> Members {
        let mut links = BTreeSet::new();
        for object in objects {
            links.extend(links_of(object).into_iter().map(Link::counterpart));
            links.insert(Link::of_itself(object));
        }
        let ids = BTreeSet::from_iter(links.iter().flat_map(|it| self.with_link(namespace, *it)));
        let mut all = Members::none_in(namespace);
        for members in ids.into_iter().filter_map(|id| self.members(id)) {
            all.objects.extend_from_slice(&members.objects);
            all.departures.extend_from_slice(&members.departures);
        }
        all
    }

    /// The circles that have this app id, in any namespace.
    pub fn with_app_id(&self, id: &str) -> impl Iterator<Item = CircleId> + use<'_, When> {
        let link = Link::of_app(id);
        (self.links.keys()).flat_map(move |namespace| self.with_link(namespace, link))
    }

    pub fn all(&self) -> impl Iterator<Item = (CircleId, &Members)> {
        let circles = self.circles.iter();
        circles.map(|(id, circle)| (CircleId(id as u32), &circle.members))
    }

    pub fn size_of(&self, id: CircleId) -> usize {
        self.members(id).map_or(0, Members::size)
    }

    /// Only the earliest time is kept, since each judgement asks again for the later ones that still matter.
    pub fn judge_at(&mut self, id: CircleId, at: When) {
        let is_sooner = |it: &&mut Circle<When>| it.due.is_none_or(|due| at < due);
        let Some(circle) = self.get_mut(id).filter(is_sooner) else {
            return;
        };
        if let Some(later) = circle.due.replace(at) {
            self.agenda.remove(&(later, id));
        }
        self.agenda.insert((at, id));
    }

    pub fn next_due(&self) -> Option<When> {
        self.agenda.first().map(|(at, _)| *at)
    }

    /// The circle that has been due for longest, and the circles that it has now come apart into.
    pub fn take_due(
        &mut self,
        now: When,
        remembers: impl Fn(&Departure) -> bool,
    ) -> Option<(Members, Vec<CircleId>)> {
        self.next_due().filter(|at| *at <= now)?;
        let (_, id) = self.agenda.pop_first()?;
        let circle = self.get_mut(id)?;
        circle.due = None;
        circle.members.objects.shrink_to_fit();
        if circle.members.former.is_empty() && circle.members.departures.iter().all(&remembers) {
            return Some((circle.members.clone(), vec![id]));
        }
        let mut members = self.remove(id)?.members;
        members.departures.retain(remembers);
        let mut parts = BTreeSet::new();
        for object in &members.objects {
            parts.extend(self.join(object, None, |it| it.objects.push(object.clone())));
        }
        for departure in &members.departures {
            parts.extend(self.add_departure(departure.clone()));
        }
        parts.retain(|&id| self.members(id).is_some());
        Some((members, parts.into_iter().collect()))
    }

    fn members(&self, id: CircleId) -> Option<&Members> {
        Some(&self.circles.get(id.0 as usize)?.members)
    }

    fn get_mut(&mut self, id: CircleId) -> Option<&mut Circle<When>> {
        self.circles.get_mut(id.0 as usize)
    }

    fn with_link(&self, name: &str, link: Link) -> impl Iterator<Item = CircleId> + use<'_, When> {
        let range = (link, CircleId(0))..=(link, CircleId(u32::MAX));
        let found = self.links.get(name).map(|links| links.range(range));
        found.into_iter().flatten().map(|(_, id)| *id)
    }

    /// Makes one circle of `also` and of all that the record is linked to, and has `add` put the record there.
    fn join(
        &mut self,
        record: &Object,
        also: Option<CircleId>,
        add: impl FnOnce(&mut Members),
    ) -> Option<CircleId> {
        let mut links = links_of(record);
        links.first()?;
        let namespace = &record.namespace;
        let counterparts = links.iter().map(|link| link.counterpart());
        let linked = counterparts.flat_map(|link| self.with_link(namespace, link));
        let ids: BTreeSet<_> = linked.chain(also).collect();
        // The largest stays, so that a record is moved only a few times, however the circles grow.
        let largest = ids.iter().copied().max_by_key(|&id| self.size_of(id));
        let id = largest.unwrap_or_else(|| self.add_circle(namespace));
        for other in ids.into_iter().filter(|other| *other != id) {
            let Circle { members, due } = self.remove(other)?;
            links.extend(members.records().flat_map(|it| links_of(it)));
            self.get_mut(id)?.members.absorb(members);
            due.into_iter().for_each(|due| self.judge_at(id, due));
        }
        add(&mut self.get_mut(id)?.members);
        let known = self.links.entry(namespace.clone()).or_default();
        known.extend(links.into_iter().map(|link| (link, id)));
        Some(id)
    }

    fn add_circle(&mut self, namespace: &Text) -> CircleId {
        let members = Members::none_in(namespace);
        CircleId(self.circles.insert(Circle { members, due: None }) as u32)
    }

    fn remove(&mut self, id: CircleId) -> Option<Circle<When>> {
        let circle = self.circles.try_remove(id.0 as usize)?;
        if let Some(due) = circle.due {
            self.agenda.remove(&(due, id));
        }
        let namespace = &circle.members.namespace;
        let known = self.links.get_mut(namespace)?;
        for link in circle.members.records().flat_map(|it| links_of(it)) {
            known.remove(&(link, id));
        }
        if known.is_empty() {
            self.links.remove(namespace);
        }
        Some(circle)
    }
}
