//! One log line for each delete or release. `explain --history` reads these back, so the fields are a format.

use super::Done;
use crate::{
    decide::{App, Finding},
    model::{Outcome, OwnerKind},
};

pub fn log(app: &App, finding: &Finding, done: &Done, config_hash: &str) {
    let object = &finding.object;
    let pod = finding.driver.as_ref().and_then(|driver| driver.pod());
    let owner = object
        .owners_that_are(OwnerKind::Pod)
        .next()
        .map(|owner| &owner.name);
    let driver = finding.driver.as_ref().map(|driver| &driver.name).or(owner);
    let absent = if finding.driver_gone { "Gone" } else { "None" };
    macro_rules! line {
        ($level:ident) => {
            tracing::$level!(
                event = <&str>::from(finding.verdict),
                namespace = object.namespace.as_str(),
                kind = object.kind.name,
                name = object.name.as_str(),
                uid = object.uid.to_string(),
                app = app.id.as_str(),
                app_name = app.name.as_str(),
                reason = <&str>::from(finding.reason),
                driver = driver.map_or("", |name| name.as_str()),
                driver_phase = pod.map_or(absent, |pod| pod.phase.into()),
                driver_exit_code = pod.and_then(|pod| pod.exit_code),
                driver_ended = pod
                    .and_then(|pod| pod.ended.or(pod.exited_for_good))
                    .map(|time| time.to_string()),
                "override" = app
                    .override_index
                    .map_or("none".to_owned(), |index| format!("overrides[{index}]")),
                config_hash,
                outcome = <&str>::from(done.outcome),
                error = done.error,
                "{}",
                finding.verdict,
            )
        };
    }
    match done.outcome {
        Outcome::Deferred => {}
        Outcome::Failed => line!(warn),
        _ => line!(info),
    }
}
