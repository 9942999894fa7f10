//! What the rules need to know of a launcher: an operator's resource that starts drivers.

use std::fmt;

use super::{Kind, Text, Time};

/// A launcher as others name it. It has no UID, so that a recreated launcher protects its predecessor's objects.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LauncherRef {
    pub kind: &'static Kind,
    pub name: Text,
}

impl fmt::Display for LauncherRef {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.kind.qualified_name(), self.name)
    }
}

#[derive(Debug)]
pub struct Launcher {
    pub state: Text,
    /// It starts no more drivers, unless someone edits it.
    pub is_final: bool,
    /// Known for a final launcher only.
    pub ended: Option<Time>,
    /// When its operator deletes it, and its pods with it, as its own time-to-live asks.
    pub expires: Option<Time>,
}
