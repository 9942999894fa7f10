//! The only code that deletes an object or changes a pod.

use http::StatusCode;
use serde::Deserialize;
use serde_json::json;

use super::{Done, Sweep, second_look::Cleared};
use crate::{
    cluster::{Call, Failure},
    kinds::kueue::RETRIABLE_ANNOTATION,
    model::{Object, Outcome, Source, Verdict},
};

pub async fn send(sweep: &Sweep<'_>, cleared: &Cleared<'_>) -> Done {
    let finding = cleared.finding();
    let sent = match (finding.verdict, &finding.driver) {
        (Verdict::Delete, _) => delete(sweep, &finding.object).await,
        (Verdict::Release, Some(driver)) => release(sweep, driver).await,
        _ => Ok(Outcome::Changed.into()),
    };
    match sent {
        Ok(_) if sweep.dry_run => Outcome::DryRun.into(),
        Ok(done) => done,
        Err(Failure::NotFound { .. }) if finding.verdict == Verdict::Delete => {
            Outcome::AlreadyGone.into()
        }
        // The driver went, and the Workload may still be there.
        Err(Failure::NotFound { .. }) => Outcome::Changed.into(),
        Err(failure) if failure.is(StatusCode::CONFLICT) => Outcome::Changed.into(),
        Err(failure) => Done::failed(failure),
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

async fn delete(sweep: &Sweep<'_>, object: &Object) -> Result<Done, Failure> {
    // The UID guards against a reused name, and the version against a pin or any other change since the read.
    let mut options = json!({
        "apiVersion": "v1",
        "kind": "DeleteOptions",
        "preconditions": {"uid": object.uid, "resourceVersion": object.version},
        "propagationPolicy": "Background",
    });
    if sweep.dry_run {
        // With a body, the server ignores the query.
        options["dryRun"] = json!(["All"]);
    }
    let Answer { metadata } = sweep
        .api
        .json(&call(sweep, "delete", object)?.with_body(&options))
        .await?;
    let gone = metadata.finalizers.is_empty() && metadata.deletion_grace_period_seconds == 0;
    Ok(Done {
        gone,
        ..Outcome::Deleted.into()
    })
}

async fn release(sweep: &Sweep<'_>, driver: &Object) -> Result<Done, Failure> {
    if !driver.pod().is_some_and(|pod| pod.released) {
        let patch = json!({"metadata": {
            "uid": driver.uid,
            "resourceVersion": driver.version,
            "annotations": {RETRIABLE_ANNOTATION: "false"},
        }});
        sweep
            .api
            .json::<Answer>(&call(sweep, "patch", driver)?.with_body(&patch))
            .await?;
    }
    Ok(Outcome::Released.into())
}

fn call(sweep: &Sweep, verb: &'static str, object: &Object) -> Result<Call, Failure> {
    let path = sweep
        .listing
        .catalog
        .endpoint(&Source::Objects(object.kind))?
        .object(&object.namespace, &object.name);
    let query = if sweep.dry_run { "?dryRun=All" } else { "" };
    Ok(Call::new(verb, path + query))
}
