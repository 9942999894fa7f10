//! With an archive, checks before each delete that the store has a record of all that the delete removes.

use serde_json::Value;

use super::ApiServer;
use crate::model::{Kind, Namespace, Object};
use crate::server::request::Request;

impl ApiServer {
    pub(super) fn check_record(&mut self, request: &Request, index: usize) -> Result<(), String> {
        let Some(vault) = &self.vault else {
            return Ok(());
        };
        let options: Value = serde_json::from_slice(&request.body).unwrap_or_default();
        let (target, stored) = (&options["preconditions"], vault.contents());
        let uid = target["uid"].as_str().unwrap_or_default();
        let mut versions = stored.manifests.get(uid).into_iter().flatten();
        if !stored.entries.contains(uid) || !versions.any(|it| target["resourceVersion"] == **it) {
            return Err(format!(
                "a delete is sent for {target}, which is not on record"
            ));
        }
        self.tally.add("deletes on record");
        let namespace = &self.cluster.namespaces[index];
        for object in self.known_collateral(request, index, uid) {
            if namespace.settings.all_kinds || object.kind != Kind::Secret {
                if !stored.manifests.contains_key(&object.api_uid()) {
                    return Err(format!("{object} goes with {uid}, and is not on record"));
                }
                self.tally.add("cascades on record");
            }
        }
        Ok(())
    }

    /// What goes along with the object `uid`, as far as the sweeper could know. It cannot know of a kind that it could
    /// not list, nor of an owner reference that it has not been shown.
    fn known_collateral(&self, request: &Request, index: usize, uid: &str) -> Vec<Object> {
        let mut lost = collateral(&self.cluster.namespaces[index], uid);
        if let Some(listed) = &self.listed {
            let known = collateral(&listed.namespaces[index], uid);
            lost.retain(|object| known.iter().any(|it| it.uid == object.uid));
        } else {
            let began = request.caller.expect("a batch sends it").since;
            let is_known = |it: &&Object| it.revision <= self.watches.sent_before(it.kind, began);
            if !lost.iter().all(is_known) {
                lost.clear();
            }
        }
        let lost = lost.into_iter().cloned();
        lost.filter(|_| !self.session.a_list_has_failed).collect()
    }
}

fn collateral<'a>(namespace: &'a Namespace, uid: &str) -> Vec<&'a Object> {
    let target = namespace.store.all().find(|it| it.api_uid() == uid);
    target.map_or_else(Vec::new, |it| namespace.collateral(it))
}
