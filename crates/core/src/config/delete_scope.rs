//! Where a policy needs the right to delete.

use super::{
    Policy,
    values::{empty_or_matches, names_in},
};
use crate::model::{Mode, Text};

impl Policy {
    /// The namespaces in which the mode or an override enforces, or `None` if that takes a cluster-wide right.
    /// Where nothing enforces yet, it looks ahead to mode `enforce`.
    ///
    /// The chart's `deleteScope` grants just these, and a test holds the two together.
    pub fn delete_scope(&self) -> Option<Vec<Text>> {
        let allowed = &self.config.enforce_namespaces;
        let mut names = self
            .enforced_by_overrides_alone()
            .or_else(|| names_in(allowed))
            .or_else(|| self.named_namespaces())?;
        names.retain(|name| self.covers(name) && empty_or_matches(allowed, name));
        names.sort();
        names.dedup();
        Some(names)
    }

    /// `None` unless only overrides enforce, and each of them names its namespaces.
    fn enforced_by_overrides_alone(&self) -> Option<Vec<Text>> {
        if self.mode() == Mode::Enforce || !self.may_enforce() {
            return None;
        }
        let overrides = self.config.overrides.iter();
        let enforcing = overrides.filter(|entry| entry.mode == Some(Mode::Enforce));
        let names: Option<Vec<_>> = enforcing
            .map(|entry| names_in(&entry.matcher.namespaces))
            .collect();
        Some(names?.concat())
    }
}
