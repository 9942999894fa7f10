//! Whose an object is: its drivers, and its launchers. docs/rules.md has this under "Finding the driver".

use super::facts::Facts;
use super::index::{Ids, ObjectId, ended_before};
use super::summary::{Drivers, Due, Ending, Launchers, Summary, sum};
use crate::model::{Class, Kind, LauncherRef, Object, Role, Text, names};

impl<'a> Facts<'a> {
    pub fn drivers_of(&self, id: ObjectId) -> Drivers {
        let object = &**self.object(id);
        if object.is(Class::Launcher) {
            return self.drivers_of_launcher(object.kind, &object.name);
        }
        let memo = &self.memos.drivers_of_worker;
        let drivers = memo.sum_from(&self.recorder, id, |id| self.nearest_drivers(id));
        if object.is(Class::Pod) {
            return drivers;
        }
        // A new run may reuse what an earlier one owns.
        let mounting = self.pods_that_mount(object);
        let mounting = mounting.filter(|&pod| self.object(pod).is_unfinished_pod());
        let with_its_id = object.app_ids.iter().map(|id| self.unfinished_with_id(id));
        drivers.merge(sum(mounting.map(|pod| self.driver(pod)).chain(with_its_id)))
    }

    /// The drivers that the object itself leads to, and the workers among its owners, which stand for their own drivers.
    fn nearest_drivers(&self, id: ObjectId) -> (Drivers, Vec<ObjectId>) {
        let object = self.object(id);
        if object.has_role(Role::Driver) {
            return (self.driver(id), Vec::new());
        }
        if object.pod_owners().next().is_none() {
            return (self.drivers_without_an_owner(id), Vec::new());
        }
        let (mut drivers, mut workers) = (Drivers::default(), Vec::new());
        for owner in object.pod_owners() {
            match self.owner_pod(owner) {
                Some(pod) if self.object(pod).is_worker() => workers.push(pod),
                Some(pod) => drivers = drivers.merge(self.driver(pod)),
                None => drivers.gone = true,
            }
        }
        (drivers, workers)
    }

    fn drivers_without_an_owner(&self, id: ObjectId) -> Drivers {
        let object = &**self.object(id);
        let with_its_id = object.app_ids.iter().map(|app_id| {
            let finished = self.finished_with_id(app_id, object);
            let finished = match finished.is_none() {
                false if self.may_have_an_external_driver(id) => Drivers::default(),
                // Whichever run the object is of, a pin on the id's driver is taken to mean it too.
                false if self.may_be_of_an_external_run(id, app_id) => Drivers {
                    pinned: finished.pinned,
                    // A driver Service, or an executor that names one, cannot be the external run's. So the finished
                    // driver's launcher still counts for it.
                    launchers: match object.shows_a_driver_pod() {
                        true => finished.launchers,
                        false => Launchers::default(),
                    },
                    ..Drivers::default()
                },
                _ => finished,
            };
            self.unfinished_with_id(app_id).merge(finished)
        });
        let mounting = self.pods_that_mount(object);
        let mounting = mounting.filter(|&pod| !ended_before(self.object(pod), object));
        let mut drivers = sum(with_its_id.chain(mounting.map(|pod| self.driver(pod))));
        if drivers.is_none() && object.app_ids.is_empty() {
            let launchers = object.launchers().iter();
            drivers = sum(launchers.map(|it| self.drivers_of_launcher(it.kind, &it.name)));
        }
        drivers.gone |= drivers.is_none() && self.driver_was_a_pod(id);
        drivers
    }

    /// Runs can share an id. While one of them has its driver outside the cluster, an object without an owner may be
    /// that run's, and the finished driver pod of an earlier run says nothing about it.
    fn may_be_of_an_external_run(&self, id: ObjectId, app_id: &'a Text) -> bool {
        // A notebook pod has no app label, so the id leads to it only through the executors that it owns.
        let is_a_live_notebooks = |pod| {
            let pod = &**self.object(pod);
            let is_alive =
                |owner| self.object(owner).is_unfinished_pod() && !self.object(owner).is_worker();
            pod.has_role(Role::Executor)
                && pod.is_unfinished_pod()
                && self.owner_pods(pod).any(is_alive)
        };
        let is_external = |pod| self.may_have_an_external_driver(pod) || is_a_live_notebooks(pod);
        self.object(id).owners.is_empty()
            && !names::is_generated_app_id(app_id)
            && self.unfinished_with_id(app_id).is_none()
            && self.app_of(id).is_some_and(|app| {
                self.app_has(app, "external executor", &[Class::Pod], is_external)
            })
    }

    /// The summary of one pod that a driver runs in.
    fn driver(&self, id: ObjectId) -> Drivers {
        let object = self.object(id);
        let finished = object.pod().filter(|pod| pod.is_finished());
        Drivers {
            unfinished: finished.is_none().then_some(id),
            last_finished: finished.map(|pod| Ending {
                at: pod.ended,
                failed: !pod.succeeded(),
                of: id,
            }),
            pinned: self.has_own_pin(id).then_some(id),
            launchers: self.launchers_named_by(object),
            ..Drivers::default()
        }
    }

    fn drivers(&self, pods: impl Ids) -> Drivers {
        sum(pods.map(|pod| self.driver(pod)))
    }

    fn unfinished_with_id(&self, id: &'a Text) -> Drivers {
        let memo = &self.memos.unfinished_drivers_of_id;
        let drivers = || self.drivers(self.unfinished_drivers_with_id(id));
        self.remember(memo, id, drivers)
    }

    /// Without those that ended before `object` was made.
    fn finished_with_id(&self, id: &'a Text, object: &Object) -> Drivers {
        let memo = &self.memos.finished_drivers_of_id;
        let by_end = self.remember(memo, id, || {
            let pods = self.finished_drivers_with_id(id);
            // Where runs can share the id, one that a watch saw end may have ended before the next began.
            let end_of = |object: &Object| match names::is_generated_app_id(id) {
                true => object.ended(),
                false => object.pod()?.earliest_end(),
            };
            let with_end = |pod| (end_of(self.object(pod)), self.driver(pod));
            let mut by_end = Vec::from_iter(pods.map(with_end));
            // One whose end is not known may have ended at any time, so it comes last and always counts.
            by_end.sort_by_key(|(end, _)| (end.is_none(), *end));
            let mut later = Drivers::default();
            for (_, drivers) in by_end.iter_mut().rev() {
                later = later.merge(*drivers);
                *drivers = later;
            }
            by_end.into()
        });
        let first = by_end.partition_point(|(end, _)| end.is_some() && *end < object.created);
        by_end.get(first).map(|it| it.1).unwrap_or_default()
    }

    fn drivers_of_launcher(&self, kind: &'static Kind, name: &'a Text) -> Drivers {
        let drivers = || self.drivers(self.drivers_that_name(kind, name));
        self.remember(&self.memos.drivers_of_launcher, (kind, name), drivers)
    }

    /// The summary of one launcher, which is looked up by name.
    pub fn launcher(&self, launcher: &LauncherRef) -> Launchers {
        if !self.is_seen(launcher.kind) {
            return Launchers::unread(Some(launcher.kind));
        }
        let mut summary = Launchers::default();
        let found = self.named(launcher.kind, &launcher.name).next();
        match found.map(|id| (id, self.object(id))) {
            Some((id, object)) if object.is_final_launcher() => {
                summary.last_final = Some((object.ended(), id))
            }
            Some((id, _)) => summary.active = Some(id),
            None => summary.gone = !launcher.kind.is_never_final(),
        }
        summary.pinned = found.filter(|&id| self.has_own_pin(id));
        summary.keeps_pods = found.and_then(|id| Some((keeps_pods_until(self.object(id))?, id)));
        summary
    }

    /// One of the launchers that an object names.
    pub fn launcher_of(&self, object: &Object, launcher: &LauncherRef) -> Launchers {
        // An owner reference shows that the kind was served. If discovery lacks it now, as it does while an API server
        // starts, that does not show that the launcher is gone.
        match self.is_absent(launcher.kind) && object.launcher_owners().any(|it| it == *launcher) {
            true => Launchers::unread(Some(launcher.kind)),
            false => self.launcher(launcher),
        }
    }

    fn launchers_named_by(&self, object: &Object) -> Launchers {
        let launchers = object.launchers().iter();
        sum(launchers.map(|launcher| self.launcher_of(object, launcher)))
    }

    /// The launchers that the object names, else those of its drivers. A launcher is its own.
    pub fn launchers_of(&self, id: ObjectId, drivers: &Drivers) -> Launchers {
        match self.object(id) {
            object if object.is(Class::Launcher) => self.launcher(&LauncherRef {
                kind: object.kind,
                name: object.name.clone(),
            }),
            object if object.launchers().is_empty() => drivers.launchers,
            // A label alone cannot tell an unread launcher from a gone one, but the driver's owner reference can.
            object => self
                .launchers_named_by(object)
                .merge(Launchers::unread(drivers.launchers.unread)),
        }
    }

    fn has_own_pin(&self, id: ObjectId) -> bool {
        self.bears_a_pin(self.object(id))
    }

    pub fn bears_a_pin(&self, object: &Object) -> bool {
        let has_come = |end| self.clock.has_reached(end);
        object.marks().pins_that_hold(has_come).next().is_some()
    }

    /// What has the pin that covers the object: itself, a driver or a launcher.
    pub fn pin_holder(&self, id: ObjectId, drivers: &Drivers) -> Option<ObjectId> {
        let own = self.has_own_pin(id).then_some(id);
        own.or(drivers.pinned)
            .or_else(|| self.launchers_of(id, drivers).pinned)
    }

    pub fn is_pinned(&self, id: ObjectId) -> bool {
        self.pin_holder(id, &self.drivers_of(id)).is_some()
    }
}

// Proof that a driver was a pod. Without it a missing driver is not a gone one: it may be alive on a laptop.
impl<'a> Facts<'a> {
    pub fn driver_was_a_pod(&self, id: ObjectId) -> bool {
        let object = &**self.object(id);
        let Some(app) = self.app_of(id) else {
            return false;
        };
        let had_a_driver_pod = |id| self.run_had_a_driver_pod(id, object);
        !self.policy_of(app).external_drivers
            || object.shows_a_driver_pod()
            || self.launcher_has_moved_on(object)
            || object.app_ids.iter().any(had_a_driver_pod)
    }

    /// Only a generated id belongs to one run. With any other, one object proves nothing about another.
    fn run_had_a_driver_pod(&self, id: &'a Text, object: &Object) -> bool {
        if !names::is_generated_app_id(id) {
            return false;
        }
        let last_driver = self.remember(&self.memos.last_driver_of_id, id, || {
            let drivers = self.finished_drivers_with_id(id);
            drivers.max_by_key(|&driver| self.object(driver).ended())
        });
        // A copied configuration can carry the id into a later run, and what the earlier run left proves nothing about that.
        match last_driver {
            Some(driver) => !ended_before(self.object(driver), object),
            None => self.proof_with_id(id, object).is_some(),
        }
    }

    /// A launcher starts only drivers in pods. If it is done with this run, no driver of the run is alive elsewhere.
    fn launcher_has_moved_on(&self, object: &'a Object) -> bool {
        let is_of_a_later_run = |driver| {
            let driver = self.object(driver);
            let shares_an_id = driver.app_ids.iter().any(|id| object.app_ids.contains(id));
            object.created.is_some() && driver.created > object.created && !shares_an_id
        };
        object.launchers().iter().any(|launcher| {
            let state = self.launcher_of(object, launcher);
            let drivers = || self.drivers_that_name(launcher.kind, &launcher.name);
            let is_over = state.gone || state.last_final.is_some();
            match object.launcher_owners().any(|owner| owner == *launcher) {
                true => is_over || state.active.is_some() && drivers().any(is_of_a_later_run),
                // People copy an operator's labels into a notebook's configuration, and Spark puts them on its pods.
                false => is_over && !object.is(Class::Pod),
            }
        })
    }

    /// An unfinished executor that nothing ties to a driver pod.
    pub fn may_have_an_external_driver(&self, id: ObjectId) -> bool {
        let object = self.object(id);
        object.has_role(Role::Executor)
            && object.is_unfinished_pod()
            && object.pod_owners().next().is_none()
            && !self.driver_was_a_pod(id)
    }
}

/// A launcher's own wish for its finished pods.
fn keeps_pods_until(launcher: &Object) -> Option<Due> {
    // A schedule keeps a history of runs, and prunes it by itself.
    match launcher.has_foreign_owner("ScheduledSparkApplication.sparkoperator.k8s.io") {
        true => Some(Due::Never),
        false => launcher.launcher()?.expires.map(Due::At),
    }
}
