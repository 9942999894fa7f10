//! The trail: one log line for each delete or release. `explain --history` reads it back, so its fields are a format.

use serde::{Deserialize, Serialize};

use crate::{
    decide::{App, Finding},
    model::Outcome,
    plan::Attempt,
};

/// When one is read, fields that a later release adds are ignored, and most may be missing.
#[derive(Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, rename_all(serialize = "camelCase"))]
pub struct Entry {
    /// The logger adds it.
    pub timestamp: String,
    pub event: String,
    pub namespace: String,
    pub kind: String,
    pub name: String,
    pub uid: String,
    pub app: String,
    pub app_name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    pub reason: String,
    pub driver: String,
    pub driver_phase: String,
    pub driver_exit_code: Option<i64>,
    pub driver_ended: Option<String>,
    /// Why the driver failed, such as `OOMKilled`, and its termination message.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub driver_reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub driver_message: Option<String>,
    pub r#override: String,
    pub config_hash: String,
    pub outcome: String,
    pub error: Option<String>,
}

impl Entry {
    pub fn new(app: &App, finding: &Finding, attempt: &Attempt, config_hash: &str) -> Self {
        let object = &finding.object;
        let pod = finding.driver.as_ref().and_then(|driver| driver.pod());
        let owner = object.pod_owners().next().map(|owner| &owner.name);
        let driver = finding.driver.as_ref().map(|driver| &driver.name).or(owner);
        let absent = if finding.driver_gone { "Gone" } else { "None" };
        let ended = pod.and_then(|pod| pod.ended.or(pod.exited_for_good));
        let cause = pod.and_then(|pod| pod.cause_of_death());
        Self {
            timestamp: String::new(),
            event: finding.verdict.to_string(),
            namespace: object.namespace.to_string(),
            kind: object.kind.name.to_owned(),
            name: object.name.to_string(),
            uid: object.uid.to_string(),
            app: app.id.to_string(),
            app_name: app.name.to_string(),
            team: app.team.as_ref().map(ToString::to_string),
            reason: finding.reason.to_string(),
            driver: driver.map(ToString::to_string).unwrap_or_default(),
            driver_phase: pod.map_or(absent, |pod| pod.phase.into()).to_owned(),
            driver_exit_code: pod.and_then(|pod| pod.exit_code).map(i64::from),
            driver_ended: ended.map(|time| time.to_string()),
            driver_reason: cause.and_then(|cause| cause.reason).map(str::to_owned),
            driver_message: cause.and_then(|cause| cause.message).map(str::to_owned),
            r#override: app
                .override_index
                .map_or("none".to_owned(), |index| format!("overrides[{index}]")),
            config_hash: config_hash.to_owned(),
            outcome: attempt.outcome.to_string(),
            error: attempt.error.clone(),
        }
    }

    /// What is deferred leaves no line, as nothing was sent or found for it.
    pub fn log(&self) {
        // Without `..`, a new field does not compile until it is logged too.
        let Self {
            timestamp: _,
            event,
            namespace,
            kind,
            name,
            uid,
            app,
            app_name,
            team,
            reason,
            driver,
            driver_phase,
            driver_exit_code,
            driver_ended,
            driver_reason,
            driver_message,
            r#override,
            config_hash,
            outcome,
            error,
        } = self;
        macro_rules! line {
            ($level:ident) => {
                tracing::$level!(
                    event,
                    namespace,
                    kind,
                    name,
                    uid,
                    app,
                    app_name,
                    team,
                    reason,
                    driver,
                    driver_phase,
                    driver_exit_code,
                    driver_ended,
                    driver_reason,
                    driver_message,
                    "override" = r#override,
                    config_hash,
                    outcome,
                    error,
                    "{event}",
                )
            };
        }
        if outcome == <&str>::from(Outcome::Failed) {
            line!(warn)
        } else if outcome != <&str>::from(Outcome::Deferred) {
            line!(info)
        }
    }

    /// `kubectl logs --prefix` and container runtimes put text before the JSON. Docker wraps it in a `log` field.
    pub fn parse(line: &[u8]) -> Option<Self> {
        let json = &line[memchr::memchr(b'{', line)?..];
        let entry: Self = serde_json::from_slice(json).ok()?;
        if matches!(entry.event.as_str(), "delete" | "release")
            && !entry.uid.is_empty()
            && !entry.outcome.is_empty()
        {
            return Some(entry);
        }
        let wrapper: serde_json::Value = serde_json::from_slice(json).ok()?;
        Self::parse(wrapper["log"].as_str()?.as_bytes())
    }
}
