//! The closed vocabularies that reports, logs, metrics, events and docs share.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, Serialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Delete,
    Release,
    Wait,
    Keep,
    Suspect,
}

impl Verdict {
    /// Whether a sweep acts on it.
    pub fn is_leak(self) -> bool {
        matches!(self, Self::Delete | Self::Release)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[derive(Display, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    DriverSucceeded,
    DriverFailed,
    DriverGone,
    ExecutorEnded,
    LauncherEnded,

    Terminating,
    Retention,
    Grace,
    GoesWithOwner,

    Pinned,
    ForeignOwner,
    DriverLive,
    Unknown,
    LauncherActive,
    ExternalDriver,
    Queued,
    InUse,
    OwnsKept,
    KindDisabled,
    LastOfGroup,

    DriverExited,
    SubmissionAbandoned,
    LauncherFinished,
    LauncherGone,
    DriverUnseen,
    KueueUnfinished,
    StuckTerminating,
    DriverCannotStart,
    Starved,
    ExecutorsFailing,
    ContextStopped,
    OverMaxAge,
    LauncherStalled,
    NoExecutors,
    ExecutorCannotStart,
    Duplicate,
    Idle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, Serialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    Deleted,
    Released,
    AlreadyGone,
    DryRun,
    Changed,
    Deferred,
    Failed,
}

impl Outcome {
    /// Whether the leak needs no further sweep.
    pub fn is_settled(self) -> bool {
        matches!(self, Self::Deleted | Self::Released | Self::AlreadyGone)
    }
}

/// What may be done to an app.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(Display, EnumString, JsonSchema)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    /// Neither reported nor touched.
    Off,
    /// Reported, and not touched.
    Audit,
    /// Reported, and its leaks deleted.
    Enforce,
}
