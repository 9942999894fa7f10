//! Whose an object is.

use std::collections::HashSet;

use super::{
    apps::Apps,
    index::{Index, LauncherState},
};
use crate::model::{Class, LauncherRef, Object, Role};

#[derive(Default)]
pub struct Drivers {
    pub pods: Vec<usize>,
    /// At least one driver was a pod that no longer exists.
    pub gone: bool,
}

impl Drivers {
    /// Not even a gone one: the driver may be alive outside the cluster.
    pub fn is_none(&self) -> bool {
        self.pods.is_empty() && !self.gone
    }

    pub fn unfinished(&self, index: &Index) -> Option<usize> {
        self.pods
            .iter()
            .copied()
            .find(|&at| index.objects[at].is_unfinished_pod())
    }

    /// Of two that ended in the same second, the failure counts.
    pub fn last_to_end(&self, index: &Index) -> Option<usize> {
        self.pods.iter().copied().max_by_key(|&at| {
            let pod = index.objects[at].pod();
            pod.map(|pod| (pod.ended, !pod.succeeded()))
        })
    }

    /// The launchers that the object names, else those of its drivers.
    pub fn launchers<'a>(&self, index: &Index<'a>, object: &'a Object) -> Vec<&'a LauncherRef> {
        match object.launchers() {
            [] => self
                .pods
                .iter()
                .flat_map(|&at| index.objects[at].launchers())
                .collect(),
            own => own.iter().collect(),
        }
    }
}

pub fn drivers_of(index: &Index, apps: &Apps, at: usize) -> Drivers {
    let object = &*index.objects[at];
    let mut drivers = Drivers::default();
    // A worker that owns the object stands for its own drivers. Owners can form a cycle.
    let (mut pending, mut seen) = (vec![at], HashSet::new());
    while let Some(at) = pending.pop() {
        let object = &*index.objects[at];
        let owners: Vec<_> = index.pod_owners(object).collect();
        if object.has_role(Role::Driver) {
            drivers.pods.push(at);
        } else if owners.is_empty() {
            let found = without_an_owner(index, apps, at);
            drivers.pods.extend(found.pods);
            drivers.gone |= found.gone;
        } else {
            for owner in owners {
                match owner {
                    Ok(worker) if index.objects[worker].is_worker() => {
                        pending.extend(seen.insert(worker).then_some(worker));
                    }
                    Ok(pod) => drivers.pods.push(pod),
                    Err(_) => drivers.gone = true,
                }
            }
        }
    }
    // A new run may reuse what an earlier one owns.
    if !object.is(Class::Pod) {
        let same_id = object
            .app_ids
            .iter()
            .flat_map(|id| index.unfinished_by_id.get(id));
        let mounters = mounting(index, object).filter(|&at| index.objects[at].is_unfinished_pod());
        drivers.pods.extend(same_id.chain(mounters));
    }
    drivers.pods.sort_unstable();
    drivers.pods.dedup();
    drivers
}

fn without_an_owner(index: &Index, apps: &Apps, at: usize) -> Drivers {
    let object = &*index.objects[at];
    let proven = driver_was_a_pod(index, apps, at);
    // Runs can share an id, so a finished driver may be an earlier run's, while this one's is on a laptop.
    let may_be_external = object.has_role(Role::Executor) && object.is_unfinished_pod() && !proven;
    let counts = |&driver: &usize| !may_be_external || index.objects[driver].is_unfinished_pod();
    let mut pods: Vec<_> = with_its_id(index, object)
        .chain(mounting(index, object))
        .filter(counts)
        .collect();
    if pods.is_empty() && object.app_ids.is_empty() {
        pods.extend(
            object
                .launchers()
                .iter()
                .flat_map(|launcher| index.drivers_by_launcher.get(launcher)),
        );
    }
    Drivers {
        gone: pods.is_empty() && proven,
        pods,
    }
}

fn with_its_id<'a>(index: &'a Index, object: &'a Object) -> impl Iterator<Item = usize> {
    let candidates = object
        .app_ids
        .iter()
        .flat_map(|id| index.drivers_by_id.get(id));
    candidates.filter(|&driver| !ended_before(&index.objects[driver], object))
}

/// The pods that mount the object, if it is a driver ConfigMap.
pub fn mounting<'a>(index: &'a Index, object: &'a Object) -> impl Iterator<Item = usize> {
    let candidates = index
        .mounted_by
        .get(&object.name)
        .filter(|_| object.is(Class::ConfigMap));
    candidates.filter(|&driver| !ended_before(&index.objects[driver], object))
}

fn ended_before(driver: &Object, object: &Object) -> bool {
    driver.ended().is_some() && driver.ended() < object.created
}

/// The proof without which a missing driver is not a gone one.
fn driver_was_a_pod(index: &Index, apps: &Apps, at: usize) -> bool {
    let object = &index.objects[at];
    let Some(app) = apps.of(at) else { return false };
    let by_its_traces = match object.pod() {
        Some(executor) if executor.role == Role::Executor => executor.driver_was_a_pod,
        _ => app.driver_was_a_pod,
    };
    let launcher_is_over = object.launchers().iter().any(|launcher| {
        matches!(
            index.launcher(launcher),
            LauncherState::Final(_) | LauncherState::Gone
        )
    });
    by_its_traces || launcher_is_over || !app.policy.external_drivers
}
