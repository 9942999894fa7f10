//! Look-ups into one namespace, built once so that no rule has to scan it. An object is named by its position.

use std::collections::HashMap;

use crate::model::{
    Arc, Class, Coverage, Kind, Launcher, LauncherRef, Namespace, Object, OwnerKind, Role, Sight,
    Source, Text, Uid, names,
};

/// Positions by key. A sorted list, as most keys have one position, and a map of lists would be four times the size.
pub struct Lookup<K>(Vec<(K, usize)>);

impl<K: Ord> Lookup<K> {
    pub fn new(mut entries: Vec<(K, usize)>) -> Self {
        entries.sort_unstable();
        entries.shrink_to_fit();
        Self(entries)
    }

    /// In ascending order.
    pub fn get(&self, key: K) -> impl ExactSizeIterator<Item = usize> + use<'_, K> {
        let rest = &self.0[self.0.partition_point(|(other, _)| *other < key)..];
        let found = &rest[..rest.partition_point(|(other, _)| *other == key)];
        found.iter().map(|(_, at)| *at)
    }
}

#[derive(Clone, Copy)]
pub enum LauncherState<'a> {
    Unread,
    Gone,
    Active(&'a Arc<Launcher>),
    Final(&'a Arc<Launcher>),
}

impl<'a> LauncherState<'a> {
    pub fn record(self) -> Option<&'a Arc<Launcher>> {
        match self {
            Self::Active(launcher) | Self::Final(launcher) => Some(launcher),
            Self::Unread | Self::Gone => None,
        }
    }
}

pub struct Index<'a> {
    pub namespace: &'a Namespace,
    pub objects: &'a [Arc<Object>],
    /// The sources of which this namespace may hold more than the snapshot does.
    pub unseen: Vec<(&'a Coverage, Sight)>,
    pub owned_by: Lookup<&'a Uid>,
    /// By app id: the driver pods, and other unfinished pods that are no workers.
    pub drivers_by_id: Lookup<&'a str>,
    /// The unfinished among those, which are few even where thousands of runs share an id.
    pub unfinished_by_id: Lookup<&'a str>,
    pub drivers_by_launcher: Lookup<&'a LauncherRef>,
    /// By the name of a driver ConfigMap.
    pub mounted_by: Lookup<&'a str>,
    pods: Lookup<&'a Uid>,
    launchers: HashMap<&'a LauncherRef, &'a Arc<Launcher>>,
}

impl<'a> Index<'a> {
    pub fn new(namespace: &'a Namespace, coverage: &'a [Coverage]) -> Self {
        let sights = coverage
            .iter()
            .map(|entry| (entry, entry.sight_in(&namespace.name)));
        let objects = || namespace.objects.iter().enumerate();
        let (mut pods, mut mounted_by, mut unfinished_by_id) = (Vec::new(), Vec::new(), Vec::new());
        let (mut drivers_by_id, mut drivers_by_launcher) = (Vec::new(), Vec::new());
        for (at, object) in objects() {
            let Some(pod) = object.pod() else { continue };
            pods.push((&object.uid, at));
            let by_id = || object.app_ids.iter().map(|id| (id.as_str(), at));
            if pod.role == Role::Driver || pod.role == Role::Other && !pod.is_finished() {
                drivers_by_id.extend(by_id());
            }
            if !object.is_worker() && !pod.is_finished() {
                unfinished_by_id.extend(by_id());
            }
            if pod.role == Role::Driver {
                drivers_by_launcher.extend(object.launchers().iter().map(|id| (id, at)));
            }
            let used = pod.uses.iter().map(|used| used.name.as_str());
            let conf_maps = used.filter(|name| names::is_driver_conf_map(name));
            mounted_by.extend(conf_maps.map(|name| (name, at)));
        }
        let owned_by = objects()
            .flat_map(|(at, object)| object.owners.iter().map(move |owner| (&owner.uid, at)));
        Self {
            namespace,
            objects: &namespace.objects,
            unseen: sights.filter(|(_, sight)| *sight != Sight::Seen).collect(),
            owned_by: Lookup::new(owned_by.collect()),
            drivers_by_id: Lookup::new(drivers_by_id),
            unfinished_by_id: Lookup::new(unfinished_by_id),
            drivers_by_launcher: Lookup::new(drivers_by_launcher),
            mounted_by: Lookup::new(mounted_by),
            pods: Lookup::new(pods),
            launchers: namespace
                .launchers
                .iter()
                .map(|launcher| (&launcher.id, launcher))
                .collect(),
        }
    }

    /// Each owner of kind Pod: its position, or its UID if it is gone.
    pub fn pod_owners(&self, object: &'a Object) -> impl Iterator<Item = Result<usize, &'a Uid>> {
        let owners = object.owners_that_are(OwnerKind::Pod);
        owners.map(|owner| self.pod(&owner.uid).ok_or(&owner.uid))
    }

    pub fn pod(&self, uid: &Uid) -> Option<usize> {
        self.pods.get(uid).last()
    }

    pub fn launcher(&self, id: &LauncherRef) -> LauncherState<'a> {
        let of_its_kind =
            |entry: &Coverage| matches!(&entry.source, Source::Launchers(kind) if *kind == id.kind);
        match self.launchers.get(id) {
            _ if self.unseen.iter().any(|(entry, _)| of_its_kind(entry)) => LauncherState::Unread,
            Some(launcher) if launcher.is_final => LauncherState::Final(launcher),
            Some(launcher) => LauncherState::Active(launcher),
            None => LauncherState::Gone,
        }
    }

    /// The kinds of object that were not seen in full, and why.
    pub fn unseen_kinds(&self) -> impl Iterator<Item = (&'static Kind, Sight)> {
        self.unseen
            .iter()
            .filter_map(|(entry, sight)| match entry.source {
                Source::Objects(kind) => Some((kind, *sight)),
                _ => None,
            })
    }

    /// The resource's name, if objects of this class may exist unseen.
    pub fn unread(&self, class: Class) -> Option<Text> {
        let (kind, _) = self.unseen_kinds().find(|(kind, _)| kind.class == class)?;
        Some(kind.resource().into())
    }

    pub fn is_known_missing(&self, class: Class, name: &str) -> bool {
        // The objects are sorted by class, then kind, then name, and this is only asked of a class with one kind.
        let found = self
            .objects
            .binary_search_by_key(&(class, name), |object| (object.kind.class, &object.name));
        self.unread(class).is_none() && found.is_err()
    }
}
