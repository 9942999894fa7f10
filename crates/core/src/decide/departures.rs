//! The drivers that a daemon has seen go. Kubernetes records that moment nowhere, and someone may be replacing them.

use foldhash::HashMap;
use itertools::chain;

use crate::model::{Class, Departure, LauncherRef, Namespace, Object, Role, Time, Uid};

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
        let mut last = HashMap::default();
        for Departure { pod, at } in namespace.departures.iter().flatten() {
            let conf_map = pod.pod().and_then(|pod| pod.conf_map.as_deref());
            let launchers = pod.has_role(Role::Driver).then(|| pod.launchers());
            for tie in chain!(
                pod.app_ids.iter().map(|id| Tie::AppId(id)),
                launchers.into_iter().flatten().map(Tie::Launcher),
                conf_map.map(Tie::ConfMap),
                [Tie::Owner(&pod.uid)],
            ) {
                let last = last.entry(tie).or_insert(*at);
                *last = *at.max(last);
            }
        }
        Self(last)
    }

    /// When a pod last went that the object leads to: by its own owners, else its ids, else its launchers or a mount.
    pub fn last_for(&self, object: &'a Object) -> Option<Time> {
        if self.0.is_empty() || object.has_role(Role::Driver) || object.is(Class::Launcher) {
            return None;
        }
        let mut ties = Vec::from_iter(object.pod_owners().map(|owner| Tie::Owner(&owner.uid)));
        if ties.is_empty() {
            ties.extend(object.app_ids.iter().map(|id| Tie::AppId(id)));
        }
        if ties.is_empty() {
            ties.extend(object.launchers().iter().map(Tie::Launcher));
            ties.extend((object.is(Class::ConfigMap)).then(|| Tie::ConfMap(&object.name)));
        }
        ties.iter().filter_map(|tie| self.0.get(tie).copied()).max()
    }
}
