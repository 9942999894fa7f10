//! The only code that deletes an object or changes a pod.

#![expect(
    clippy::disallowed_methods,
    reason = "clippy.toml forbids a delete or a patch everywhere else"
)]

use std::time::Duration;

use http::StatusCode;
use kube::api::{DeleteParams, Patch, PatchParams, Preconditions};
use serde::Deserialize;
use serde_json::json;
use sweeper_archive::Receipt;
use sweeper_cluster::{Call, Collection, Failure, Reader};
use sweeper_core::{
    decide::Finding,
    model::{Object, Outcome, Verdict},
    plan::Attempt,
    schedulers::kueue::{NUDGE_ANNOTATION, RETRIABLE_ANNOTATION},
};
use tokio::time::{Instant, timeout};

use super::{reconcile::Reconciler, second_look::Cleared};

/// How long to wait for the object after a write that the server never answered clearly. It may well be down.
const BRIEF_READ: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    Delete,
    Release,
    /// Sets the driver's count to this.
    Nudge(u8),
}

/// The write that a cleared finding calls for. It can be sent more than once, since its preconditions let it succeed once.
pub struct Write<'a> {
    batch: &'a Reconciler<'a>,
    finding: &'a Finding,
    receipt: &'a Receipt,
    may_have_been_applied: bool,
}

impl<'a> Write<'a> {
    pub fn new(batch: &'a Reconciler<'a>, cleared: &'a Cleared<'a>, receipt: &'a Receipt) -> Self {
        Self {
            batch,
            finding: cleared.finding(),
            receipt,
            may_have_been_applied: false,
        }
    }

    /// The change, and the object that it is sent to. `None` if the receipt is for another object or version.
    fn change(&self) -> Option<(Change, &'a Object)> {
        let finding = Some(self.finding).filter(|it| self.receipt.covers(&it.object))?;
        let change = match finding.verdict {
            Verdict::Delete => return Some((Change::Delete, &finding.object)),
            Verdict::Release => Change::Release,
            _ => Change::Nudge(finding.nudges_since_release()?.checked_add(1)?),
        };
        Some((change, finding.driver.as_deref()?))
    }

    /// The call tries again by itself after an outage, but not after `retry_until`. A conflict is an error with code 409.
    pub async fn send(&mut self, retry_until: Option<Instant>) -> Result<Attempt, Failure> {
        let (batch, Some((change, target))) = (self.batch, self.change()) else {
            return Ok(Outcome::Changed.into());
        };
        let mut call = match change {
            Change::Delete => delete(batch, target)?,
            Change::Release => annotate(batch, target, RETRIABLE_ANNOTATION, "false")?,
            Change::Nudge(count) => {
                annotate(batch, target, NUDGE_ANNOTATION, &count.to_string())?.briefly()
            }
        };
        if let Some(limit) = retry_until {
            call = call.no_retry_after(limit);
        }
        let written = batch.api.write::<Answer>(&call).await;
        self.may_have_been_applied |= written.may_have_been_applied && !batch.engine.setup.dry_run;
        match (written.result, change) {
            (Ok(_), _) if batch.engine.setup.dry_run => Ok(Outcome::DryRun.into()),
            (Ok(Answer { metadata }), Change::Delete) => Ok(deleted(
                metadata.finalizers.is_empty() && metadata.deletion_grace_period_seconds == 0,
            )),
            (Ok(_), _) => Ok(Outcome::Released.into()),
            (Err(Failure::NotFound { .. }), Change::Delete) if self.may_have_been_applied => {
                Ok(deleted(true))
            }
            (Err(Failure::NotFound { .. }), Change::Delete) => Ok(Outcome::AlreadyGone.into()),
            // The driver went, and the Workload may still be there.
            (Err(Failure::NotFound { .. }), _) => Ok(Outcome::Changed.into()),
            (Err(failure), _) if !self.may_have_been_applied => Err(failure),
            // The server carries out a delete, and its reply is lost. The pod is now terminating, which gives it a new
            // version. The retry still names the old version, and gets 409. Only the object can tell whose change that was.
            (Err(failure), _) if failure.is(StatusCode::CONFLICT) => {
                self.read_effect(change, target).await?.ok_or(failure)
            }
            (Err(failure), _) => {
                match timeout(BRIEF_READ, self.read_effect(change, target)).await {
                    Ok(Ok(Some(attempt))) => Ok(attempt),
                    _ => Err(failure),
                }
            }
        }
    }

    /// For a write that is given up after a failure: whether one of its requests went through all the same.
    pub async fn effect_so_far(&self) -> Result<Option<Attempt>, Failure> {
        match self.change().filter(|_| self.may_have_been_applied) {
            Some((change, target)) => self.read_effect(change, target).await,
            None => Ok(None),
        }
    }

    /// `None` if the object does not show the change.
    async fn read_effect(
        &self,
        change: Change,
        target: &Object,
    ) -> Result<Option<Attempt>, Failure> {
        let batch = self.batch;
        let (reader, endpoint) = (
            Reader::new(&batch.api, batch.policy),
            batch.sight.catalog.endpoint(target.kind)?,
        );
        let found = reader
            .get(endpoint, &target.namespace, &target.name)
            .await?;
        let same = found.as_deref().filter(|found| found.uid == target.uid);
        Ok(match (change, same.and_then(Object::pod)) {
            (Change::Delete, _) => same
                .is_none_or(|it| it.deleted().is_some())
                .then(|| deleted(same.is_none())),
            (Change::Release, Some(pod)) if pod.released => Some(Outcome::Released.into()),
            (Change::Nudge(count), Some(pod)) if pod.nudges == count => {
                Some(Outcome::Released.into())
            }
            _ => None,
        })
    }
}

fn deleted(gone: bool) -> Attempt {
    Attempt {
        gone,
        ..Outcome::Deleted.into()
    }
}

/// A `Status`, or the object as the delete left it.
#[derive(Deserialize)]
struct Answer {
    metadata: AnswerMeta,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct AnswerMeta {
    finalizers: Vec<String>,
    deletion_grace_period_seconds: u64,
}

fn delete(batch: &Reconciler, object: &Object) -> Result<Call, Failure> {
    // The UID guards against a reused name, and the version against a pin or any other change since the read.
    let params = DeleteParams {
        dry_run: batch.engine.setup.dry_run,
        preconditions: Some(Preconditions {
            uid: Some(object.uid.to_string()),
            resource_version: Some(object.version.to_string()),
        }),
        ..DeleteParams::background()
    };
    let collection = collection_of(batch, object)?;
    Ok(Call::delete(&collection, &object.name, &params))
}

fn annotate(batch: &Reconciler, driver: &Object, key: &str, value: &str) -> Result<Call, Failure> {
    // In a patch, the UID and the version are preconditions too.
    let patch = Patch::Merge(json!({"metadata": {
        "uid": driver.uid,
        "resourceVersion": driver.version,
        "annotations": {key: value},
    }}));
    let params = PatchParams {
        dry_run: batch.engine.setup.dry_run,
        ..PatchParams::default()
    };
    let pods = collection_of(batch, driver)?;
    Ok(Call::patch(&pods, &driver.name, &params, &patch))
}

fn collection_of(batch: &Reconciler, object: &Object) -> Result<Collection, Failure> {
    let endpoint = batch.sight.catalog.endpoint(object.kind)?;
    Ok(endpoint.collection(Some(&object.namespace)))
}
