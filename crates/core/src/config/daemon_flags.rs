//! The flags of an installed daemon that change its policy, written into its configuration.

use super::{ArchiveUrl, Config, Span};
use crate::model::{Mode, Text};

pub struct DaemonFlags {
    pub mode: Option<Mode>,
    pub grace: Option<Span>,
    pub namespaces: Vec<Text>,
    pub archive: Option<ArchiveUrl>,
}

impl Config {
    /// The configuration that has, without flags, the effect that this one has with them.
    pub fn with_flags(mut self, flags: DaemonFlags) -> Self {
        self.grace = flags.grace.unwrap_or(self.grace);
        self.archive.url = flags.archive.or(self.archive.url);
        if let Some(cap) = flags.mode {
            self.mode = Some(cap);
            for entry in &mut self.overrides {
                entry.mode = entry.mode.map(|mode| mode.min(cap));
            }
        }
        if !flags.namespaces.is_empty() {
            let namespaces = &mut self.namespaces;
            let (within, beyond): (Vec<_>, Vec<_>) =
                flags.namespaces.iter().partition(|it| namespaces.has(it));
            let pattern = |name: &&Text| name.parse().ok();
            // An empty list would include all, so what is beyond it is included and excluded again.
            namespaces.include.patterns =
                within.iter().chain(&beyond).filter_map(pattern).collect();
            namespaces.exclude = beyond.iter().filter_map(pattern).collect();
        }
        self
    }
}
