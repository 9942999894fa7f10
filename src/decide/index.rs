//! Look-ups into one namespace, built once so that no rule has to scan it. An object is named by its position.

use std::{collections::HashMap, hash::Hash, sync::Arc};

use crate::model::{
    Class, Coverage, Kind, Launcher, LauncherRef, Namespace, Object, OwnerKind, Role, Sight,
    Source, Text, Uid, names,
};

/// Positions by key.
pub struct Lookup<K>(HashMap<K, Vec<u32>>);

impl<K> Default for Lookup<K> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<K: Hash + Eq> Lookup<K> {
    pub fn add(&mut self, key: K, at: usize) {
        self.0.entry(key).or_default().push(at as u32);
    }

    pub fn get(&self, key: K) -> impl ExactSizeIterator<Item = usize> + use<'_, K> {
        let found = self.0.get(&key).map_or(&[][..], Vec::as_slice);
        found.iter().map(|&at| at as usize)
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
    pods: HashMap<&'a Uid, usize>,
    launchers: HashMap<&'a LauncherRef, &'a Arc<Launcher>>,
}

impl<'a> Index<'a> {
    pub fn new(namespace: &'a Namespace, coverage: &'a [Coverage]) -> Self {
        let sights = coverage
            .iter()
            .map(|entry| (entry, entry.sight_in(&namespace.name)));
        let mut index = Self {
            namespace,
            objects: &namespace.objects,
            unseen: sights.filter(|(_, sight)| *sight != Sight::Seen).collect(),
            owned_by: Lookup::default(),
            drivers_by_id: Lookup::default(),
            unfinished_by_id: Lookup::default(),
            drivers_by_launcher: Lookup::default(),
            mounted_by: Lookup::default(),
            pods: HashMap::new(),
            launchers: namespace
                .launchers
                .iter()
                .map(|launcher| (&launcher.id, launcher))
                .collect(),
        };
        for (at, object) in namespace.objects.iter().enumerate() {
            object
                .owners
                .iter()
                .for_each(|owner| index.owned_by.add(&owner.uid, at));
            let Some(pod) = object.pod() else { continue };
            index.pods.insert(&object.uid, at);
            if pod.role == Role::Driver || pod.role == Role::Other && !pod.is_finished() {
                object
                    .app_ids
                    .iter()
                    .for_each(|id| index.drivers_by_id.add(id, at));
            }
            if !object.is_worker() && !pod.is_finished() {
                object
                    .app_ids
                    .iter()
                    .for_each(|id| index.unfinished_by_id.add(id, at));
            }
            if pod.role == Role::Driver {
                object
                    .launchers()
                    .iter()
                    .for_each(|id| index.drivers_by_launcher.add(id, at));
            }
            for used in pod
                .uses
                .iter()
                .filter(|used| names::is_driver_conf_map(&used.name))
            {
                index.mounted_by.add(&used.name, at);
            }
        }
        index
    }

    /// Each owner of kind Pod: its position, or its UID if it is gone.
    pub fn pod_owners(&self, object: &'a Object) -> impl Iterator<Item = Result<usize, &'a Uid>> {
        let owners = object.owners_that_are(OwnerKind::Pod);
        owners.map(|owner| self.pod(&owner.uid).ok_or(&owner.uid))
    }

    pub fn pod(&self, uid: &Uid) -> Option<usize> {
        self.pods.get(uid).copied()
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
