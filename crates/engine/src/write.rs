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
use sweeper_cluster::{Call, Failure, Reader};
use sweeper_core::model::{Object, Outcome, Verdict};
use sweeper_core::schedulers::kueue::{NUDGE_ANNOTATION, RETRIABLE_ANNOTATION};
use sweeper_core::{decide::Finding, plan::Attempt};
use tokio::time::{Instant, timeout};

use super::{engine::Reconciler, second_look::Cleared};

/// How long to wait for the object after a write that the server never answered clearly. It may well be down.
const BRIEF_READ: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    Delete,
    Release,
    /// Sets the driver's count to this.
    Nudge(u8),
}

/// The change that a finding calls for, and the object that it is sent to. `None` if the receipt is for another object
/// or version.
fn change_for<'f>(finding: &'f Finding, receipt: &Receipt) -> Option<(Change, &'f Object)> {
    let change = match finding.verdict {
        _ if !receipt.covers(&finding.object) => return None,
        Verdict::Delete => return Some((Change::Delete, &finding.object)),
        Verdict::Release => Change::Release,
        _ => Change::Nudge(finding.nudges_since_release()?.checked_add(1)?),
    };
    Some((change, finding.driver.as_deref()?))
}

/// The write of a cleared finding. It can be sent more than once, since its preconditions let it succeed once.
pub struct Write<'a> {
    reconciler: &'a Reconciler<'a>,
    change: Change,
    target: &'a Object,
    pub may_have_been_applied: bool,
}

impl<'a> Write<'a> {
    pub fn new(
        reconciler: &'a Reconciler,
        cleared: &'a Cleared,
        receipt: &Receipt,
    ) -> Option<Self> {
        let (change, target) = change_for(cleared.finding(), receipt)?;
        Some(Self {
            reconciler,
            change,
            target,
            may_have_been_applied: false,
        })
    }

    fn call(&self, dry_run: bool) -> Result<Call, Failure> {
        let (uid, version) = (&self.target.uid, &self.target.version);
        let endpoint = self.reconciler.sight.catalog.endpoint(self.target.kind)?;
        let collection = endpoint.collection(Some(&self.target.namespace));
        let annotate = |key: &str, value: &str| {
            // In a patch, the UID and the version are preconditions too.
            let meta = json!({"uid": uid, "resourceVersion": version, "annotations": {key: value}});
            let params = PatchParams {
                dry_run,
                ..PatchParams::default()
            };
            let patch = Patch::Merge(json!({"metadata": meta}));
            Call::patch(&collection, &self.target.name, &params, &patch)
        };
        // The UID guards against a reused name, and the version against a pin or any other change since the read.
        let guarded = DeleteParams {
            dry_run,
            preconditions: Some(Preconditions {
                uid: Some(uid.to_string()),
                resource_version: Some(version.to_string()),
            }),
            ..DeleteParams::background()
        };
        Ok(match self.change {
            Change::Delete => Call::delete(&collection, &self.target.name, &guarded),
            Change::Release => annotate(RETRIABLE_ANNOTATION, "false"),
            Change::Nudge(count) => annotate(NUDGE_ANNOTATION, &count.to_string()).briefly(),
        })
    }

    /// The call tries again by itself after an outage, but not after `retry_until`. A conflict is an error with code 409.
    pub async fn send(&mut self, retry_until: Option<Instant>) -> Result<Attempt, Failure> {
        let dry_run = self.reconciler.engine.setup.dry_run;
        let mut call = self.call(dry_run)?;
        if let Some(limit) = retry_until {
            call = call.no_retry_after(limit);
        }
        let written = self.reconciler.api.write::<Answer>(&call).await;
        self.may_have_been_applied |= written.may_have_been_applied && !dry_run;
        match (written.result, self.change) {
            (Ok(_), _) if dry_run => Ok(Outcome::DryRun.into()),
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
            // The server carries out a delete, and its reply is lost. The pod is now terminating, which gives it a new
            // version. The retry still names the old version, and gets 409. Only the object can tell whose change that was.
            (Err(failure), _) if failure.is(StatusCode::CONFLICT) => {
                self.effect_so_far().await?.ok_or(failure)
            }
            (Err(failure), _) => match timeout(BRIEF_READ, self.effect_so_far()).await {
                Ok(Ok(Some(attempt))) => Ok(attempt),
                _ => Err(failure),
            },
        }
    }

    /// After a failure: whether one of the requests went through all the same, as far as the object shows.
    pub async fn effect_so_far(&self) -> Result<Option<Attempt>, Failure> {
        if !self.may_have_been_applied {
            return Ok(None);
        }
        let (reconciler, target) = (self.reconciler, self.target);
        let endpoint = reconciler.sight.catalog.endpoint(target.kind)?;
        let reader = Reader::new(&reconciler.api, reconciler.policy);
        let found = reader
            .get(endpoint, &target.namespace, &target.name)
            .await?;
        let same = found.as_deref().filter(|found| found.uid == target.uid);
        Ok(match (self.change, same.and_then(Object::pod)) {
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

#[cfg(test)]
#[test]
fn a_receipt_for_another_uid_or_version_lets_no_delete_through() {
    let finding_of = |uid: &str, version: &str| {
        let metadata = json!({
            "namespace": "etl", "name": "report-driver", "uid": uid, "resourceVersion": version,
            "creationTimestamp": "2026-01-01T00:00:00Z",
            "labels": {"spark-app-selector": "spark-1", "spark-role": "driver"},
        });
        let ended = json!({"terminated": {"exitCode": 0, "finishedAt": "2026-01-01T01:00:00Z"}});
        let status = json!({"phase": "Succeeded", "containerStatuses": [{"name": "driver", "state": ended}]});
        let pod =
            json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "status": status});
        let policy = sweeper_fixtures::policy("");
        let snapshot = sweeper_fixtures::snapshot(pod.to_string().as_bytes(), &policy).unwrap();
        let now = "2026-02-01T00:00:00Z".parse().unwrap();
        let plan = sweeper_core::plan::Plan::new(&snapshot, &policy, now, Default::default());
        plan.apps()[0].findings[0].clone()
    };
    let receipt = Receipt::of(None, &finding_of("one", "7")).ok().unwrap();
    let change = |uid, version| change_for(&finding_of(uid, version), &receipt).map(|it| it.0);

    assert!(change("one", "7") == Some(Change::Delete));
    assert!(change("one", "8").is_none());
    assert!(change("another", "7").is_none());
}
