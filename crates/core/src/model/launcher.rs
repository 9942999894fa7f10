//! What the rules need to know of a launcher: an operator's resource that starts drivers.

use super::{Kind, SharedList, Text, Time, names};

/// A launcher as others name it. It has no UID, so that a recreated launcher protects its predecessor's objects.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("{}/{name}", kind.qualified_name())]
pub struct LauncherRef {
    pub kind: &'static Kind,
    pub name: Text,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Launcher {
    pub state: Text,
    /// It starts no more drivers, unless someone edits it.
    pub is_final: bool,
    /// Known for a final launcher only.
    pub ended: Option<Time>,
    /// When its operator deletes it, and its pods with it, as its own time-to-live asks.
    pub expires: Option<Time>,
    /// It has a time-to-live of its own, so its operator deletes it.
    pub has_time_to_live: bool,
    /// It rightly has no driver, as when it is suspended.
    pub is_resting: bool,
    /// The latest of the times in its status.
    pub last_progress: Option<Time>,
    /// The latest time in its `managedFields`. After an edit its status says for a while that it is still final.
    pub last_change: Option<Time>,
    /// How often it has been submitted, if the last time failed.
    pub failed_submissions: u32,
    /// It asks for a number of executors, and dynamic allocation is off.
    pub has_fixed_executors: bool,
    /// What its operator says went wrong, masked and cut to one short line. It may be empty.
    pub error: Text,
    /// Its `spark.redaction.regex`, which covers the messages of its pods.
    pub redaction_regexes: SharedList<Text>,
}

impl Launcher {
    /// Each failed submission updates the times in its status, so by those alone it would never look stalled.
    pub fn keeps_failing_to_submit(&self) -> bool {
        self.failed_submissions >= 10
    }

    /// Apache's operator has ended the app, and was asked to leave all that it made.
    pub fn is_retained(&self) -> bool {
        self.state == names::APACHE_RETAINED_STATE
    }
}
