//! Warns of overrides and entries of `enforceNamespaces` that match nothing. A typing mistake there is valid YAML, and a
//! mistyped override lets a sweep delete what it was meant to keep.

use std::collections::BTreeSet;

use super::{Policy, file::Match, values::NamespacePattern};
use crate::model::{Namespace, Snapshot};

impl Policy {
    /// A warning for each entry that matches nothing in the snapshot. `applied` has the index of each override that some
    /// app got.
    pub fn unmatched_in(&self, snapshot: &Snapshot, applied: &BTreeSet<usize>) -> Vec<String> {
        // What could not be read may have been the match.
        if snapshot.coverage.iter().any(|entry| entry.is_fault()) {
            return Vec::new();
        }
        let namespaces = || (snapshot.namespaces.values()).filter(|it| self.covers(&it.name));
        let sees_all = self.only_namespaces.is_empty();
        let is_idle = |pattern: &NamespacePattern| {
            sees_all && !namespaces().any(|namespace| pattern.matches(&namespace.name))
        };
        let mut warnings = Vec::new();
        for (index, matcher) in self.matchers().enumerate() {
            // An override that matches only on namespaces is no mistake if those exist and merely have no app at the
            // moment.
            let awaits_apps = || {
                let mut fitting = namespaces().filter(|it| matcher.fits(it)).peekable();
                let is_by_namespace = matcher.labels.is_none() && matcher.scheduler.is_none();
                is_by_namespace && fitting.peek().is_some() && !fitting.any(|it| has_an_app(it))
            };
            let is_in_view = sees_all || self.is_within_named_namespaces(matcher);
            if !applied.contains(&index) && is_in_view && !awaits_apps() {
                let taken = match index {
                    0 => "",
                    _ => ", or only those that an earlier override takes",
                };
                warnings.push(format!(
                    "overrides[{index}] ({matcher}) matches no app{taken}, so it has no effect."
                ));
            } else {
                let key = format!("overrides[{index}].match.namespaces");
                warnings.extend(self.idle_entries(&key, &matcher.namespaces, is_idle));
            }
        }
        let enforced = &self.config.enforce_namespaces;
        warnings.extend(self.idle_entries("enforceNamespaces", enforced, is_idle));
        warnings
    }

    /// A warning for each entry that can match nothing on any cluster.
    pub fn unmatchable(&self) -> Vec<String> {
        let is_idle = |pattern: &NamespacePattern| self.leaves_out(pattern);
        let mut warnings = Vec::new();
        for (index, matcher) in self.matchers().enumerate() {
            let mut earlier = self.matchers().take(index);
            if let Some(first) = earlier.position(|it| it.includes(matcher)) {
                warnings.push(format!("overrides[{index}] ({matcher}) has no effect: overrides[{first}] comes first, and takes all its apps."));
            }
            let key = format!("overrides[{index}].match.namespaces");
            warnings.extend(self.idle_entries(&key, &matcher.namespaces, is_idle));
        }
        let enforced = &self.config.enforce_namespaces;
        warnings.extend(self.idle_entries("enforceNamespaces", enforced, is_idle));
        warnings
    }

    fn idle_entries(
        &self,
        key: &str,
        patterns: &[NamespacePattern],
        is_idle: impl Fn(&NamespacePattern) -> bool,
    ) -> Vec<String> {
        let idle = patterns.iter().enumerate().filter(|(_, it)| is_idle(it));
        Vec::from_iter(idle.map(|(index, pattern)| {
            let cause = match self.leaves_out(pattern) {
                true => ": `namespaces` leaves it out",
                false => "",
            };
            format!("{key}[{index}] ({pattern}) matches no namespace{cause}.")
        }))
    }

    fn leaves_out(&self, pattern: &NamespacePattern) -> bool {
        let name = pattern.literal();
        name.is_some_and(|name| !self.config.namespaces.has(&name))
    }

    /// Whether `-n` names every namespace in which the matcher could match an app.
    fn is_within_named_namespaces(&self, matcher: &Match) -> bool {
        let is_named = |name: String| self.only_namespaces.iter().any(|named| *named == name);
        let mut names = matcher.namespaces.iter().map(NamespacePattern::literal);
        !matcher.namespaces.is_empty() && names.all(|name| name.is_some_and(is_named))
    }
}

fn has_an_app(namespace: &Namespace) -> bool {
    namespace.objects.iter().any(|object| object.has_app_label)
}

impl Match {
    /// Whether this surely matches every app that `other` does.
    fn includes(&self, other: &Self) -> bool {
        let has = |theirs: &NamespacePattern| {
            let name = theirs.literal();
            self.namespaces.iter().any(|ours| match &name {
                Some(name) => ours.matches(name),
                None => ours.to_string() == theirs.to_string(),
            })
        };
        let selectors = [
            (&self.namespace_labels, &other.namespace_labels),
            (&self.labels, &other.labels),
        ];
        (self.namespaces.is_empty()
            || !other.namespaces.is_empty() && other.namespaces.iter().all(has))
            && (self.scheduler.is_none() || self.scheduler == other.scheduler)
            && selectors.into_iter().all(|pair| match pair {
                (Some(ours), Some(theirs)) => ours.terms().is_subset(&theirs.terms()),
                (ours, _) => ours.is_none(),
            })
    }
}
