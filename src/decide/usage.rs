//! What live pods use.

use super::{facts::Facts, index::ObjectId};
use crate::{
    kinds::POD,
    model::{Class, Detail, Role},
};

impl Facts<'_> {
    /// An unfinished pod, unless it is an unpinned worker whose drivers are all finished or gone.
    pub fn is_live(&self, id: ObjectId) -> bool {
        let is_orphaned = || {
            let drivers = self.drivers_of(id);
            !drivers.is_none()
                && drivers.unfinished.is_none()
                && self.pin_holder(id, &drivers).is_none()
        };
        let object = self.object(id);
        object.is_unfinished_pod() && !(object.is_worker() && is_orphaned())
    }

    /// The first live pod that uses the object and that `counts`.
    pub fn user_of(&self, id: ObjectId, counts: impl Fn(ObjectId) -> bool) -> Option<ObjectId> {
        let object = &**self.object(id);
        let is_user = |&pod: &ObjectId| self.is_live(pod) && counts(pod);
        match &object.detail {
            Detail::Service { selector, .. } => {
                self.pods_selected_by(object, selector).find(is_user)
            }
            Detail::Pod(pod) if pod.role == Role::Placeholder => self
                .pods_awaited_by(object, pod.yunikorn_app.as_ref()?)
                .find(is_user),
            Detail::Group(_) | Detail::None => {
                // Older Kueue finds a Workload's job by name, and stops it when the Workload goes.
                let owners = object.owners.iter().filter(|_| object.is(Class::Workload));
                let namesakes = owners.flat_map(|owner| self.named(POD, &owner.name));
                self.pods_that_name(object).chain(namesakes).find(is_user)
            }
            _ => None,
        }
    }
}
