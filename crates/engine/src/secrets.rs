//! Secrets, which are not listed unless `kinds` has them, but which a driver's delete takes along all the same.
//!
//! So the second look of a driver asks for their metadata, and a pinned or used Secret keeps its owner. Where that is
//! forbidden, as under the chart's rights, an admission policy of the chart protects a pinned one.

use std::collections::HashSet;

use sweeper_cluster::{Endpoint, Failure, Reader};
use sweeper_core::decide::{Finding, Witness};
use sweeper_core::model::{Arc, Kind, Namespace, Object, Outcome, Reason};
use sweeper_core::{config::Policy, kinds::SECRET, plan::Attempt};

use super::engine::Reconciler;

pub fn is_unlisted(kind: &Kind, policy: &Policy) -> bool {
    kind == SECRET && !policy.may_delete(SECRET)
}

/// The Secrets that an object of `part` owns. Empty if they may not be listed.
pub async fn owned_secrets(
    reconciler: &Reconciler<'_>,
    part: &Namespace,
) -> Result<Vec<Arc<Object>>, Failure> {
    let (namespace, forbidden_in) = (
        &reconciler.batch.namespace,
        &reconciler.engine.secrets_forbidden_in,
    );
    if forbidden_in.borrow().contains(namespace) {
        return Ok(Vec::new());
    }
    let _slot = reconciler.slots.acquire().await;
    let (reader, endpoint) = (
        Reader::new(&reconciler.api, reconciler.policy),
        Endpoint::new(SECRET, "v1"),
    );
    let mut list = match reader.list(&endpoint, Some(namespace), None, &|_| {}).await {
        Err(failure) if failure.is_forbidden() => {
            forbidden_in.borrow_mut().insert(namespace.clone());
            return Ok(Vec::new());
        }
        list => list?,
    };
    if let Some(item) = list.undecodable.first() {
        return Err(Failure::Invalid(item.to_string()));
    }
    let known = HashSet::<_>::from_iter(part.objects.iter().map(|it| &it.uid));
    (list.objects).retain(|secret| secret.owners.iter().any(|it| known.contains(&it.uid)));
    Ok(list.objects)
}

/// The plan and the archive know of no such Secret, so it must not count as a cascade that has grown since.
pub fn leave_out_of_the_cascade(finding: &mut Finding, policy: &Policy) {
    let listed = finding
        .takes_along()
        .iter()
        .filter(|it| !is_unlisted(it.object.kind, policy));
    finding.set_takes_along(listed.cloned().collect());
}

/// No report shows such a Secret, so the outcome must say why its owner stays.
pub fn kept_for_a_secret(finding: &Finding, policy: &Policy) -> Option<Attempt> {
    match (finding.reason, finding.witness()?) {
        (Reason::OwnsKept, Witness::Object(secret)) if is_unlisted(secret.kind, policy) => {
            Some(Attempt {
                error: Some(format!(
                    "it owns {secret}, which is pinned or in use, and Kubernetes would delete that with it"
                )),
                ..Outcome::Changed.into()
            })
        }
        _ => None,
    }
}
