//! Groups Spark's objects into apps, and finds each app's policy.

use std::collections::HashMap;

use super::{drivers, index::Index, membership};
use crate::{
    config::{AppFacts, AppPolicy, Policy},
    model::{Class, LauncherRef, Object, OwnerKind, Role, Sight, Source, Text, Uid, names},
};

pub struct Apps<'a> {
    apps: Vec<Members<'a>>,
    /// By position. A pod that is not Spark's has the app that it drives.
    app_of: Vec<Option<u32>>,
}

/// One app, and what the rules ask of it as a whole.
pub struct Members<'a> {
    pub members: Box<[usize]>,
    pub policy: AppPolicy<'a>,
    pub has_driver_pod: bool,
    pub has_unfinished_executor: bool,
    /// A ConfigMap or PVC with `spark-role=executor`.
    pub has_executor_storage: bool,
    /// A driver Service, or an executor that points at one.
    pub driver_was_a_pod: bool,
}

impl<'a> Apps<'a> {
    pub fn new(index: &Index<'a>, policy: &'a Policy) -> Self {
        let is_sparks: Vec<bool> = index
            .objects
            .iter()
            .map(|object| membership::is_sparks(index, object))
            .collect();
        let mut sets = link(index, &is_sparks);
        let mut numbers = HashMap::new();
        let mut groups: Vec<(Vec<usize>, Vec<&Object>)> = Vec::new();
        for at in (0..is_sparks.len()).filter(|&at| is_sparks[at]) {
            let number = *numbers.entry(sets.root(at)).or_insert(groups.len());
            groups.resize_with(groups.len().max(number + 1), Default::default);
            groups[number].0.push(at);
        }
        let mut app_of = Vec::with_capacity(is_sparks.len());
        for (at, object) in index.objects.iter().enumerate() {
            let number = numbers.get(&sets.root(at)).copied();
            if let Some(number) = number.filter(|_| object.is(Class::Pod) && !object.is_worker()) {
                groups[number].1.push(object);
            }
            app_of.push(number.map(|number| number as u32));
        }
        let apps = groups
            .into_iter()
            .map(|(members, drivers)| Members::new(index, policy, members, &drivers));
        Self {
            apps: apps.collect(),
            app_of,
        }
    }

    pub fn all(&self) -> &[Members<'a>] {
        &self.apps
    }

    pub fn of(&self, at: usize) -> Option<&Members<'a>> {
        self.apps.get(self.app_of[at]? as usize)
    }

    pub fn share_an_app(&self, one: usize, other: usize) -> bool {
        self.app_of[one] == self.app_of[other]
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Shared<'a> {
    Id(&'a str),
    GoneDriver(&'a Uid),
    Launcher(&'a LauncherRef),
}

/// Joins the objects that share an app id or a driver. What has only a launcher joins that launcher's newest app.
fn link(index: &Index, is_sparks: &[bool]) -> DisjointSets {
    let mut sets = DisjointSets((0..is_sparks.len() as u32).collect());
    let mut first_with = HashMap::new();
    let mut newest_of_launcher = HashMap::new();
    let mut launcher_only = Vec::new();
    for (at, object) in index
        .objects
        .iter()
        .enumerate()
        .filter(|(at, _)| is_sparks[*at])
    {
        let mut related = Vec::new();
        for id in object.app_ids.iter() {
            let first = *first_with.entry(Shared::Id(id)).or_insert(at);
            related.push(first);
            if first == at {
                related.extend(index.drivers_by_id.get(id));
            }
        }
        for owner in index.pod_owners(object) {
            related
                .push(owner.unwrap_or_else(|uid| {
                    *first_with.entry(Shared::GoneDriver(uid)).or_insert(at)
                }));
        }
        if related.is_empty() {
            related.extend(drivers::mounting(index, object));
        }
        for launcher in object.launchers() {
            if related.is_empty() {
                launcher_only.push((at, launcher));
            } else {
                let age = (object.has_role(Role::Driver), object.created, at);
                let newest = newest_of_launcher.entry(launcher).or_insert(age);
                *newest = age.max(*newest);
            }
        }
        related.into_iter().for_each(|other| sets.join(at, other));
    }
    for (at, launcher) in launcher_only {
        let first = *first_with.entry(Shared::Launcher(launcher)).or_insert(at);
        sets.join(
            at,
            newest_of_launcher
                .get(launcher)
                .map_or(first, |&(.., newest)| newest),
        );
    }
    sets
}

struct DisjointSets(Vec<u32>);

impl DisjointSets {
    fn root(&mut self, mut at: usize) -> usize {
        while self.0[at] as usize != at {
            self.0[at] = self.0[self.0[at] as usize];
            at = self.0[at] as usize;
        }
        at
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.root(one), self.root(other));
        self.0[one] = other as u32;
    }
}

impl<'a> Members<'a> {
    fn new(index: &Index, policy: &'a Policy, members: Vec<usize>, drivers: &[&Object]) -> Self {
        let objects: Vec<&Object> = members.iter().map(|&at| &*index.objects[at]).collect();
        let schedulers: Vec<_> = objects
            .iter()
            .filter_map(|object| object.kind.scheduler)
            .collect();
        let facts = AppFacts {
            namespace: index.namespace,
            namespace_unreadable: index.unseen.iter().any(|(entry, sight)| {
                entry.source == Source::Namespaces && *sight == Sight::Unreadable
            }),
            subjects: if drivers.is_empty() {
                &objects
            } else {
                drivers
            },
            schedulers: &schedulers,
        };
        let any = |test: fn(&Object) -> bool| objects.iter().any(|object| test(object));
        Self {
            policy: policy.for_app(&facts),
            has_driver_pod: !drivers.is_empty(),
            has_unfinished_executor: any(|object| {
                object.has_role(Role::Executor) && object.is_unfinished_pod()
            }),
            has_executor_storage: any(|object| {
                (object.is(Class::ConfigMap) || object.is(Class::Claim))
                    && object
                        .labels
                        .get(names::ROLE_LABEL)
                        .is_some_and(|role| role == "executor")
            }),
            driver_was_a_pod: any(|object| {
                object.is_driver_service() || object.pod().is_some_and(|pod| pod.driver_was_a_pod)
            }),
            members: members.into(),
        }
    }

    /// Its id and its name, from its newest driver if it has one. An app with no id goes by its launcher, owner or object.
    pub fn identity(&self, index: &Index) -> (Text, Text) {
        let objects = || self.members.iter().map(|&at| &*index.objects[at]);
        let newest_driver = objects()
            .filter(|object| object.has_role(Role::Driver))
            .max_by_key(|pod| pod.created);
        let first = |find: fn(&Object) -> Option<&Text>| {
            newest_driver.into_iter().chain(objects()).find_map(find)
        };
        let launcher = first(|object| Some(&object.launchers().first()?.name));
        let id = first(|object| object.app_ids.first())
            .or(launcher)
            .or_else(|| first(|object| Some(&object.owners_that_are(OwnerKind::Pod).next()?.name)))
            .or_else(|| first(|object| Some(&object.name)))
            .cloned()
            .unwrap_or_default();
        let name = first(|object| object.labels.get(names::APP_NAME_LABEL)).or(launcher);
        let name = name.unwrap_or(&id).clone();
        (id, name)
    }
}
