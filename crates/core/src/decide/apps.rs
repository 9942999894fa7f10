//! Groups Spark's objects into apps.

use std::num::NonZeroU32;

use foldhash::HashMap;

use super::index::{Index, Lookup, ObjectId, PerObject, ended_before};
use super::{disjoint_sets::DisjointSets, membership::is_sparks};
use crate::model::{Class, Kind, Role, Uid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AppId(NonZeroU32);

pub struct Apps {
    count: u32,
    /// Spark's objects.
    pub members: Lookup<AppId>,
    /// The pods that its drivers run in, Spark's or not.
    pub driver_pods: Lookup<AppId>,
    /// Each object's app. A pod that is not Spark's, such as a notebook, has the app whose driver runs in it.
    app_of: PerObject<Option<AppId>>,
}

fn nth_app(n: u32) -> AppId {
    AppId(NonZeroU32::MIN.saturating_add(n))
}

impl Apps {
    pub fn new(index: &Index) -> Self {
        let is_sparks = index.per_object(|(_, object)| {
            let owners = || object.pod_owners().filter_map(|it| index.pod(&it.uid));
            is_sparks(object, || owners().map(|owner| &**index.object(owner)))
        });
        let mut sets = link(index, &is_sparks);
        let mut by_root = HashMap::default();
        let members = index.all().filter(|(id, _)| is_sparks[*id]).map(|(id, _)| {
            let next = nth_app(by_root.len() as u32);
            (*by_root.entry(sets.root(id)).or_insert(next), id)
        });
        let members = members.collect();
        let app_of = index.per_object(|(id, _)| by_root.get(&sets.root(id)).copied());
        let pods = (index.all()).filter(|(_, it)| it.is(Class::Pod) && !it.is_worker());
        Self {
            count: by_root.len() as u32,
            members,
            driver_pods: pods.filter_map(|(id, _)| Some((app_of[id]?, id))).collect(),
            app_of,
        }
    }

    pub fn all(&self) -> impl Iterator<Item = AppId> + use<> {
        (0..self.count).map(nth_app)
    }

    pub fn of(&self, id: ObjectId) -> Option<AppId> {
        self.app_of[id]
    }
}

/// What two objects of one app can have in common, beside a driver pod.
#[derive(PartialEq, Eq, Hash)]
enum Link<'a> {
    Id(&'a str),
    GoneDriver(&'a Uid),
    Launcher((&'static Kind, &'a str)),
}

/// Joins the objects that share an app id or a driver. A launcher, and what has only a launcher, joins that
/// launcher's newest app.
fn link(index: &Index, is_sparks: &PerObject<bool>) -> DisjointSets {
    let mut sets = DisjointSets::new(index.all().count());
    let mut first_with = HashMap::default();
    let mut newest_of_launcher = HashMap::default();
    let mut launcher_only = Vec::new();
    for (id, object) in index.all().filter(|(id, _)| is_sparks[*id]) {
        if object.is(Class::Launcher) {
            launcher_only.push((id, (object.kind, object.name.as_str())));
            continue;
        }
        let mut related = Vec::new();
        for app_id in object.app_ids.iter() {
            let first = *first_with.entry(Link::Id(app_id)).or_insert(id);
            related.push(first);
            if first == id {
                related.extend(index.unfinished_drivers_by_id.get(app_id));
            }
        }
        for owner in object.pod_owners() {
            let sibling = || *first_with.entry(Link::GoneDriver(&owner.uid)).or_insert(id);
            related.push(index.pod(&owner.uid).unwrap_or_else(sibling));
        }
        if related.is_empty() && object.is(Class::ConfigMap) {
            let mounting = index.pods_by_conf_map.get(&object.name);
            related.extend(mounting.filter(|&pod| !ended_before(index.object(pod), object)));
        }
        for launcher in object.launchers().iter().map(|it| (it.kind, &*it.name)) {
            if related.is_empty() {
                launcher_only.push((id, launcher));
            } else {
                let age = (object.has_role(Role::Driver), object.created, id);
                let newest = newest_of_launcher.entry(launcher).or_insert(age);
                *newest = age.max(*newest);
            }
        }
        related.into_iter().for_each(|other| sets.join(id, other));
    }
    for (id, launcher) in launcher_only {
        let first = *first_with.entry(Link::Launcher(launcher)).or_insert(id);
        let newest = newest_of_launcher.get(&launcher);
        sets.join(id, newest.map_or(first, |&(.., newest)| newest));
    }
    sets
}
