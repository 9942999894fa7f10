//! What pods use, and so keep.

use super::{facts::Facts, index::ObjectId};
use crate::model::{Class, Detail, Role, names};
use crate::{kinds::POD, schedulers::volcano};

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

    /// The pod for whose generic ephemeral volume Kubernetes made this claim.
    fn pod_of_ephemeral_claim(&self, id: ObjectId) -> Option<ObjectId> {
        let claim = Some(self.object(id)).filter(|object| object.is(Class::Claim))?;
        self.owner_pods(claim).find(|&owner| {
            let owner = self.object(owner);
            let rest = claim.name.strip_prefix(owner.name.as_str());
            let volume = rest.and_then(|rest| rest.strip_prefix('-'));
            let mut volumes = owner
                .pod()
                .into_iter()
                .flat_map(|it| &it.rare.ephemeral_volumes);
            volumes.any(|name| Some(name.as_str()) == volume)
        })
    }

    /// A PVC that a user named. It may hold data that outlives the app.
    pub fn is_named_claim(&self, id: ObjectId) -> bool {
        let object = self.object(id);
        object.is(Class::Claim)
            && !names::is_scratch_claim(&object.name)
            && self.pod_of_ephemeral_claim(id).is_none()
    }

    /// The Volcano group that is idle only for as long as this pod stays. Volcano takes a Completed group without pods
    /// for a new one, and reserves its `minResources` again. A group of Spark's is deleted, so it does not count.
    pub fn group_kept_idle_by(&self, id: ObjectId) -> Option<ObjectId> {
        let used = volcano::group_of(self.object(id).pod()?)?;
        self.named(used.kind, &used.name).find(|&group| {
            let object = self.object(group);
            (object.pod_group()).is_some_and(|it| !it.min_resources.is_empty())
                && !self.is_sparks(group)
                && self.newest_pod_of(object) == Some(id)
        })
    }

    /// The first live pod that uses the object and that `counts`.
    pub fn user_of(&self, id: ObjectId, counts: impl Fn(ObjectId) -> bool) -> Option<ObjectId> {
        let object = &**self.object(id);
        let is_user = |&pod: &ObjectId| self.is_live(pod) && counts(pod);
        match &object.detail {
            Detail::Service { selector, .. } => {
                self.pods_selected_by(object, selector).find(is_user)
            }
            Detail::Pod(pod) if pod.role == Role::Placeholder => {
                self.pods_awaited_by(object, pod.gang()?).find(is_user)
            }
            Detail::PodGroup(_) | Detail::Workload(_) | Detail::Claim { .. } | Detail::None => {
                // Older Kueue finds a Workload's job by name, and stops it when the Workload goes.
                let owners = object.owners.iter().filter(|_| object.is(Class::Workload));
                let namesakes = owners.flat_map(|owner| self.named(POD, &owner.name));
                let users = self.pods_that_name(object).chain(namesakes);
                users.chain(self.pod_of_ephemeral_claim(id)).find(is_user)
            }
            _ => None,
        }
    }
}
