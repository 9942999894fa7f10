//! Proof that a driver was a pod. Without it a missing driver is not a gone one: it may be alive on a laptop.

use super::{
    facts::Facts,
    index::{ObjectId, ended_before},
};
use crate::model::{Class, Object, Role, Text, names};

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
