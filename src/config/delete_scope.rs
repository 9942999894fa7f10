//! Where a policy needs the right to delete.

use super::{Policy, values::NamespacePattern};
use crate::model::{Mode, Text};

/// `None` is every namespace. RBAC knows no globs, so one glob means all, as an empty list does.
fn names_in(patterns: &[NamespacePattern]) -> Option<Vec<Text>> {
    let names = patterns.iter().map(|name| name.literal().map(Text::from));
    names
        .collect::<Option<_>>()
        .filter(|_| !patterns.is_empty())
}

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
        names.retain(|name| {
            self.covers(name) && (allowed.is_empty() || allowed.iter().any(|one| one.matches(name)))
        });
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
