//! The only code that deletes an object or changes a pod.

mod permit;

pub use permit::WritePermit;

use http::StatusCode;
use kube::api::{DeleteParams, Patch, PatchParams, Preconditions};
use serde::Deserialize;
use serde_json::json;

use super::{context::Sweep, second_look::Cleared};
use crate::{
    cluster::{Call, Collection, Failure},
    kinds::kueue::RETRIABLE_ANNOTATION,
    model::{Object, Outcome, Verdict},
    plan::Attempt,
};

pub async fn send(sweep: &Sweep<'_>, cleared: &Cleared<'_>) -> Attempt {
    let finding = cleared.finding();
    let sent = match (finding.verdict, &finding.driver) {
        (Verdict::Delete, _) => delete(sweep, &finding.object).await,
        (Verdict::Release, Some(driver)) => release(sweep, driver).await,
        _ => Ok(Outcome::Changed.into()),
    };
    match sent {
        Ok(_) if sweep.options.dry_run => Outcome::DryRun.into(),
        Ok(attempt) => attempt,
        Err(Failure::NotFound { .. }) if finding.verdict == Verdict::Delete => {
            Outcome::AlreadyGone.into()
        }
        // The driver went, and the Workload may still be there.
        Err(Failure::NotFound { .. }) => Outcome::Changed.into(),
        Err(failure) if failure.is(StatusCode::CONFLICT) => Outcome::Changed.into(),
        Err(failure) => Attempt::failed(failure),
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

async fn delete(sweep: &Sweep<'_>, object: &Object) -> Result<Attempt, Failure> {
    // The UID guards against a reused name, and the version against a pin or any other change since the read.
    let params = DeleteParams {
        dry_run: sweep.options.dry_run,
        preconditions: Some(Preconditions {
            uid: Some(object.uid.to_string()),
            resource_version: Some(object.version.to_string()),
        }),
        ..DeleteParams::background()
    };
    let call = Call::delete(
        WritePermit::new(),
        &collection_of(sweep, object)?,
        &object.name,
        &params,
    );
    let Answer { metadata } = sweep.api.json(&call).await?;
    let gone = metadata.finalizers.is_empty() && metadata.deletion_grace_period_seconds == 0;
    Ok(Attempt {
        gone,
        ..Outcome::Deleted.into()
    })
}

async fn release(sweep: &Sweep<'_>, driver: &Object) -> Result<Attempt, Failure> {
    if !driver.pod().is_some_and(|pod| pod.released) {
        let patch = json!({"metadata": {
            "uid": driver.uid,
            "resourceVersion": driver.version,
            "annotations": {RETRIABLE_ANNOTATION: "false"},
        }});
        let params = PatchParams {
            dry_run: sweep.options.dry_run,
            ..PatchParams::default()
        };
        let pods = collection_of(sweep, driver)?;
        let call = Call::patch(
            WritePermit::new(),
            &pods,
            &driver.name,
            &params,
            &Patch::Merge(patch),
        );
        sweep.api.json::<Answer>(&call).await?;
    }
    Ok(Outcome::Released.into())
}

fn collection_of(sweep: &Sweep, object: &Object) -> Result<Collection, Failure> {
    let endpoint = sweep.listing.catalog.endpoint(object.kind)?;
    Ok(endpoint.collection(Some(&object.namespace)))
}
