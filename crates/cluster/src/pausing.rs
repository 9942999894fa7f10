//! Sets and lifts the pause on a Lease.

use std::collections::BTreeMap;

use http::StatusCode;
use k8s_openapi::api::coordination::v1::{Lease, LeaseSpec};
use kube::api::{Patch, PatchParams};
use serde_json::json;

use super::{Api, Call, Failure, Pause, lease::LeaseRef, pause::PAUSE_ANNOTATION};

/// The leader writes the Lease every two seconds, so an update can meet a conflict.
const TRIES_BETWEEN_RENEWALS: usize = 10;

/// Keys with their new values, or `None` to remove one.
type Marks = BTreeMap<String, Option<String>>;

impl LeaseRef {
    /// `found` is the Lease as it was just read. If there is none, it is made, so that a daemon which starts later obeys it.
    pub async fn set_pause(
        &self,
        api: &Api,
        found: Option<Lease>,
        value: &str,
    ) -> Result<(), Failure> {
        let pause = [(PAUSE_ANNOTATION, Some(value.to_owned()))];
        match found {
            None => self.write(api, None, LeaseSpec::default(), pause).await,
            Some(_) => {
                self.mark(
                    api,
                    pause.map(|(key, it)| (key.to_owned(), it)).into(),
                    Marks::new(),
                )
                .await
            }
        }
    }

    pub async fn lift(&self, api: &Api, pause: Pause) -> Result<(), Failure> {
        let removed = |keys: Vec<String>| keys.into_iter().map(|key| (key, None)).collect();
        self.mark(api, removed(pause.annotations), removed(pause.labels))
            .await
    }

    /// Sets or removes annotations and labels. It tries a patch first. If that is forbidden, as for the daemon's own
    /// account under `kubectl exec`, it reads and updates the Lease instead.
    #[expect(clippy::disallowed_methods, reason = "it patches a Lease, and no pod")]
    async fn mark(&self, api: &Api, annotations: Marks, labels: Marks) -> Result<(), Failure> {
        let (leases, name) = (self.collection(), &self.name.name);
        let patch =
            Patch::Merge(json!({"metadata": {"annotations": annotations, "labels": labels}}));
        let mut result = api
            .json::<Lease>(&Call::patch(&leases, name, &PatchParams::default(), &patch))
            .await;
        let mut goes_on = result.as_ref().is_err_and(Failure::is_forbidden);
        for _ in 0..TRIES_BETWEEN_RENEWALS {
            if !goes_on {
                break;
            }
            let mut lease = api.json::<Lease>(&Call::get(&leases, name)).await?;
            let metadata = &mut lease.metadata;
            for (present, wanted) in [
                (&mut metadata.annotations, &annotations),
                (&mut metadata.labels, &labels),
            ] {
                let present = present.get_or_insert_default();
                present.retain(|key, _| !wanted.contains_key(key));
                present.extend(
                    wanted
                        .iter()
                        .filter_map(|(key, it)| Some((key.clone(), it.clone()?))),
                );
            }
            result = api.json(&Call::update(&leases, name, &lease)).await;
            goes_on = result.as_ref().is_err_and(|it| it.is(StatusCode::CONFLICT));
        }
        result.map(drop)
    }
}
