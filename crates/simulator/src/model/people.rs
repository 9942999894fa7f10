//! What users and admins do by hand.

use serde_json::json;

use super::job::Uid;
use super::kind::Kind;
use super::namespace::{Borrower, Namespace};
use super::object::{Object, Pin, Purpose};
use super::schedulers::VOLCANO_GROUP;

impl Namespace {
    pub fn delete_by_hand(&mut self, uid: Option<Uid>, orphan: bool) {
        let Some(object) = uid.and_then(|uid| self.store.get(uid)) else {
            return;
        };
        let (uid, how) = (
            object.uid,
            if orphan {
                " and orphans what it owns"
            } else {
                ""
            },
        );
        self.tell(format!("a user deletes {object}{how}"));
        if orphan {
            self.store.orphan_dependents(uid);
        }
        self.store.delete(uid);
    }

    pub fn pin(&mut self, index: usize, lasts: Option<i64>) {
        let Some(object) = self.pick(index, |object| object.pin.is_none()) else {
            return;
        };
        let (uid, until) = (object.uid, lasts.map(|seconds| self.store.now + seconds));
        let how_long = lasts.map_or(String::new(), |seconds| format!(" for {seconds}s"));
        self.tell(format!("a user pins {object}{how_long}"));
        self.store.edit(uid, |object| {
            object.pin = Some(Pin {
                until,
                revision: object.revision,
            })
        });
    }

    pub fn borrow(&mut self, index: usize) {
        let usable = |object: &Object| {
            matches!(
                object.kind,
                Kind::ConfigMap | Kind::Secret | Kind::Pvc | Kind::VolcanoGroup
            )
        };
        let Some(object) = self.pick(index, usable) else {
            return;
        };
        let (kind, name) = (object.kind, object.name.clone());
        self.tell(format!("a stranger's pod starts to use {object}"));
        let mut pod = Object::running_pod(
            format!("borrower-{}", self.store.revision),
            Purpose::Stranger,
        );
        match kind {
            Kind::ConfigMap => pod.mount(json!({"name": "v", "configMap": {"name": name}})),
            Kind::Secret => {
                pod.spec["containers"][0]["envFrom"] = json!([{"secretRef": {"name": name}}])
            }
            Kind::Pvc => {
                pod.mount(json!({"name": "v", "persistentVolumeClaim": {"claimName": name}}))
            }
            _ => pod = pod.annotation(VOLCANO_GROUP, &name),
        }
        let pod = self.store.create(pod);
        self.borrowers.push(Borrower { pod, kind, name });
    }

    pub fn opt_out(&mut self) {
        if self.opted_out.is_some() {
            return;
        }
        self.tell("an admin sets spark-sweeper/mode=audit".into());
        let uid = self.store.uids(|object| object.kind == Kind::Namespace)[0];
        self.store.edit(uid, |object| {
            object.annotations = [("spark-sweeper/mode", "audit".into())].into()
        });
        self.opted_out = Some((uid, self.store.revision));
    }

    pub fn relent(&mut self) {
        let before = self.store.revision;
        for uid in self.store.uids(|object| object.pin.is_some()) {
            self.store.edit(uid, |object| object.pin = None);
        }
        for borrower in std::mem::take(&mut self.borrowers) {
            self.store.finish_pod(borrower.pod, true);
        }
        if let Some((uid, _)) = self.opted_out.take() {
            self.store.edit(uid, |object| object.annotations.clear());
        }
        if self.store.revision != before {
            self.tell("all pins, borrowers and opt-outs end".into());
        }
    }
}
