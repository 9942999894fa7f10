//! Kubernetes' own reactions: kubelets stop pods, and the garbage collector follows owner references.

use serde_json::json;

use super::job::{Stage, Uid};
use super::kind::Kind;
use super::namespace::Namespace;
use super::object::Object;

impl Namespace {
    /// Must be called after any change. Slow controllers do not act here, but wait for a call of `catch_up`.
    pub fn react(&mut self) {
        if self.slow_controllers {
            self.close_runs_without_a_driver();
        } else {
            self.catch_up();
        }
    }

    pub fn catch_up(&mut self) {
        loop {
            let before = self.store.revision;
            self.finish_terminating();
            self.reconcile_kueue();
            self.reconcile_volcano();
            self.collect_garbage();
            if self.store.revision == before {
                return self.close_runs_without_a_driver();
            }
        }
    }

    fn finish_terminating(&mut self) {
        for pod in self
            .store
            .uids(|pod| pod.deleted.is_some() && pod.is_unfinished_pod() && !pod.on_lost_node)
        {
            match self.store.get(pod).is_some_and(Object::is_on_a_node) {
                true => self.store.finish_pod(pod, false),
                // A pod that is on no node never had a container, so Kubernetes only marks it as failed.
                false => self.store.end(pod, false, |pod, now| {
                    pod.status = json!({"phase": "Failed"});
                    pod.managed_fields = json!([{"manager": "kube-controller-manager", "subresource": "status", "time": now}]);
                }),
            }
        }
        for uid in self.store.uids(|object| object.deleted.is_some()) {
            self.store.delete(uid);
        }
    }

    fn collect_garbage(&mut self) {
        for uid in self.store.uids(|object| {
            object
                .owners
                .iter()
                .any(|owner| self.store.get(owner.uid).is_none())
        }) {
            let mut owners = self
                .store
                .get(uid)
                .map(|object| object.owners.clone())
                .unwrap_or_default();
            owners.retain(|owner| self.store.get(owner.uid).is_some());
            if owners.is_empty() {
                self.store.delete(uid);
            } else {
                self.store.edit(uid, |object| object.owners = owners);
            }
        }
    }

    fn close_runs_without_a_driver(&mut self) {
        for job in self.job_ids() {
            let Some(run) = self.live_run(job) else {
                continue;
            };
            let lost_its_pod = self[run].driver.is_some()
                && !self.driver_of(run).is_some_and(Object::is_unfinished_pod);
            let lost_its_operator = self.launcher_is_gone(job);
            let submitting = matches!(self[run].stage, Stage::Preparing | Stage::DriverCreated);
            if lost_its_pod || (lost_its_operator && submitting) {
                self.close(run);
            }
        }
    }

    /// Everything else that would go because `target` is deleted. What is already on its way out does not count.
    pub fn collateral(&self, target: &Object) -> Vec<&Object> {
        let mut going = vec![target.uid];
        if target.kind == Kind::Workload {
            going.extend(self.stopped_with(target));
        }
        let is_left =
            |uid: Uid, going: &[Uid]| !going.contains(&uid) && self.store.get(uid).is_some();
        while let Some(next) = self.store.all().find(|object| {
            !going.contains(&object.uid)
                && object.owners.iter().any(|owner| going.contains(&owner.uid))
                && !object.owners.iter().any(|owner| is_left(owner.uid, &going))
        }) {
            going.push(next.uid);
        }
        going[1..]
            .iter()
            .filter_map(|&uid| self.store.get(uid))
            .filter(|object| !self.is_doomed(object))
            .collect()
    }

    fn is_doomed(&self, object: &Object) -> bool {
        let owner_is_doomed = |uid| {
            self.store
                .get(uid)
                .is_none_or(|owner| self.is_doomed(owner))
        };
        object.deleted.is_some()
            || (!object.owners.is_empty()
                && object.owners.iter().all(|owner| owner_is_doomed(owner.uid)))
    }
}
