//! How far a launcher has come, read from a few named fields and no others.

use std::{collections::BTreeMap, time::Duration};

use serde_json::value::RawValue;

use super::raw::{Map, Str, or_default};
use super::{intern::Interner, managers::ManagedFields, trouble::one_line};
use crate::config::LauncherKind;
use crate::mask::{AppRegex, mask_with, may_set_a_regex, regexes_in_manifest};
use crate::model::{Kind, Launcher, Time};

/// Where the operators note an end, a submission and a change of state.
const STATUS_TIMES: [&[&str]; 4] = [
    &["status", "terminationTime"],
    &["status", "lastSubmissionAttemptTime"],
    &["status", "currentState", "lastTransitionTime"],
    &["status", "lastTransitionTime"],
];
const APACHE_FAILURES: [&str; 6] = [
    "Failed",
    "SchedulingFailure",
    "DriverEvicted",
    "DriverStartTimedOut",
    "DriverReadyTimedOut",
    "ExecutorsStartTimedOut",
];
const APACHE_TIME_TO_LIVE: [&str; 3] = ["spec", "applicationTolerations", "ttlAfterStopMillis"];

/// With a version that is not known, a launcher is never final: its states may mean something else.
pub fn decode(
    kind: &Kind,
    row: &LauncherKind,
    api_version: &str,
    json: &[u8],
    managed_fields: &ManagedFields,
    pool: &mut Interner,
) -> serde_json::Result<Launcher> {
    let top: Map<&RawValue> = serde_json::from_slice(json)?;
    let state = field(&top, &row.state.0).unwrap_or_default();
    let is_final = kind.knows(api_version) && row.final_states.contains(&state);
    // An operator may leave the end of an earlier attempt in place while it retries.
    let end_time = row.end_time.as_ref().filter(|_| is_final);
    let times = STATUS_TIMES.iter().map(|path| field(&top, path));
    let times = times.chain(row.end_time.iter().map(|path| field(&top, &path.0)));
    let is_suspended = field(&top, &["spec", "suspend"]).is_some_and(|value| value == "true");
    let kubeflow_ttl = field(&top, &["spec", "timeToLiveSeconds"]);
    let apache_ttl = field(&top, &APACHE_TIME_TO_LIVE);
    let expiry = |seconds: &String| {
        let ended: Time = field(&top, &["status", "terminationTime"])?.parse().ok()?;
        Some(ended.after(Duration::from_secs(seconds.parse().ok()?)))
    };
    let expires = kubeflow_ttl.as_ref().and_then(expiry);
    let manifest = may_set_a_regex(json).then(|| serde_json::from_slice(json).unwrap_or_default());
    let regexes = Vec::from_iter(manifest.iter().flat_map(regexes_in_manifest));
    let in_brief = |error: String| {
        let masked = mask_with(&AppRegex::shared(regexes.iter().cloned().collect()), &error);
        // Kubeflow quotes all that spark-submit printed, and the cause comes after its log.
        let cause = masked.split_once("Exception in thread \"main\" ");
        one_line(cause.map_or(&masked, |(_, cause)| cause), pool)
    };
    let attempts = field(&top, &["status", "submissionAttempts"]);
    let failed = attempts.filter(|_| state == "SUBMISSION_FAILED");
    Ok(Launcher {
        failed_submissions: failed.and_then(|it| it.parse().ok()).unwrap_or(0),
        has_fixed_executors: !is_final && has_fixed_executors(&top),
        error: error(&top).map(in_brief).unwrap_or_default(),
        redaction_regexes: regexes.iter().map(|regex| pool.text(regex)).collect(),
        // In Apache's field, a negative number means none.
        has_time_to_live: kubeflow_ttl.is_some()
            || apache_ttl.is_some_and(|it| !it.starts_with('-')),
        is_resting: is_suspended || row.resting.contains(&state),
        last_progress: times.filter_map(|time| time?.parse().ok()).max(),
        last_change: managed_fields.last_change(),
        state: pool.text(&state),
        is_final,
        ended: end_time.and_then(|path| field(&top, &path.0)?.parse().ok()),
        expires: expires.filter(|_| kind.is_kubeflow_launcher()),
    })
}

fn has_fixed_executors(top: &Map<&RawValue>) -> bool {
    let spec: Map<&RawValue> = or_default(top.find("spec").copied());
    let number = field(&spec, &["executor", "instances"])
        .or_else(|| field(&spec, &["sparkConf", "spark.executor.instances"]));
    let switches = [
        ["dynamicAllocation", "enabled"],
        ["sparkConf", "spark.dynamicAllocation.enabled"],
        ["sparkConf", "spark.streaming.dynamicAllocation.enabled"],
    ];
    let mut switches = switches.iter().filter_map(|path| field(&spec, path));
    number.is_some_and(|it| it.trim().parse::<u32>().is_ok_and(|number| number > 0))
        && switches.all(|it| it.trim().eq_ignore_ascii_case("false"))
}

/// Apache's operator has it only in its history, since another state follows each failure at once.
fn error(top: &Map<&RawValue>) -> Option<String> {
    let of_apache = || {
        let status: Map<&RawValue> = or_default(top.find("status").copied());
        let history: BTreeMap<u64, Map<&RawValue>> =
            or_default(status.find("stateTransitionHistory").copied());
        let state_of =
            |entry: &Map<&RawValue>| field(entry, &["currentStateSummary"]).unwrap_or_default();
        let is_an_end = |state: &str| state == "Succeeded" || APACHE_FAILURES.contains(&state);
        let last_end = history.values().rfind(|it| is_an_end(&state_of(it)))?;
        field(last_end, &["message"]).filter(|_| state_of(last_end) != "Succeeded")
    };
    field(top, &["status", "applicationState", "errorMessage"]).or_else(of_apache)
}

/// The scalar at a path. Any other shape is no value, and so no final state.
fn field(top: &Map<&RawValue>, path: &[impl AsRef<str>]) -> Option<String> {
    let (first, rest) = path.split_first()?;
    let mut value = *top.find(first.as_ref())?;
    for name in rest {
        value = *or_default::<Map<&RawValue>>(Some(value)).find(name.as_ref())?;
    }
    let text: Str = or_default(Some(value));
    text.non_empty().map(str::to_owned)
}
