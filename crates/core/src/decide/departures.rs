//! The drivers that a daemon has seen go. Kubernetes records that moment nowhere, and someone may be replacing them.

use std::collections::HashMap;

use crate::model::{Class, LauncherRef, Namespace, Object, Role, Time, Uid};

/// The ways in which an object can lead to a driver.
#[derive(PartialEq, Eq, Hash)]
enum Tie<'a> {
    Owner(&'a Uid),
    AppId(&'a str),
    ConfMap(&'a str),
    Launcher(&'a LauncherRef),
}

pub struct Departures<'a>(HashMap<Tie<'a>, Time>);

impl<'a> Departures<'a> {
    pub fn new(namespace: &'a Namespace) -> Self {
        let mut last = HashMap::new();
        for departure in namespace.departures.iter().flatten() {
            let pod = &*departure.pod;
            let conf_map = pod
                .pod()
                .and_then(|pod| pod.conf_map.as_deref())
                .map(Tie::ConfMap);
            let launchers = pod
                .launchers()
                .iter()
                .filter(|_| pod.has_role(Role::Driver))
                .map(Tie::Launcher);
            let ids = pod.app_ids.iter().map(|id| Tie::AppId(id));
            for tie in ids
                .chain(launchers)
                .chain(conf_map)
                .chain([Tie::Owner(&pod.uid)])
            {
                let at = last.entry(tie).or_insert(departure.at);
                *at = departure.at.max(*at);
            }
        }
        Self(last)
    }

    /// When a pod last went that the object leads to: by its own owners, else its ids, else its launchers or a mount.
    pub fn last_for(&self, object: &'a Object) -> Option<Time> {
        if self.0.is_empty() || object.has_role(Role::Driver) || object.is(Class::Launcher) {
            return None;
        }
        let ties: Vec<_> = if object.pod_owners().next().is_some() {
            object
                .pod_owners()
                .map(|owner| Tie::Owner(&owner.uid))
                .collect()
        } else if !object.app_ids.is_empty() {
            object.app_ids.iter().map(|id| Tie::AppId(id)).collect()
        } else {
            let mounted = object
                .is(Class::ConfigMap)
                .then(|| Tie::ConfMap(&object.name));
            object
                .launchers()
                .iter()
                .map(Tie::Launcher)
                .chain(mounted)
                .collect()
        };
        ties.iter().filter_map(|tie| self.0.get(tie).copied()).max()
    }
}
