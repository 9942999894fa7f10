//! A report in which nothing could be judged. It has no leaks, and must not read as good news.

use std::collections::BTreeSet;

use sweeper_core::{
    decide::Witness,
    kinds::POD,
    model::{Coverage, Reason, Visibility},
};

use super::{Report, words};

pub struct Blindness {
    /// Such as `the pods could not be read`.
    pub cause: String,
    pub details: Vec<String>,
}

impl Report {
    pub(super) fn blindness(&self) -> Option<Blindness> {
        let unknown = || {
            self.plan
                .findings()
                .filter(|it| it.reason == Reason::Unknown)
        };
        let pods = self.plan.coverage().iter().find(|entry| entry.kind == POD);
        let unread_pods = pods.filter(|pods| self.is_unreadable_wherever_asked(pods));
        let lacks_pods = pods.is_some_and(|pods| pods.visibility_in("") == Visibility::NotDumped);
        let is_blind = unread_pods.is_some()
            || unknown().next().is_some()
                && (lacks_pods || self.plan.findings().all(|it| it.reason == Reason::Unknown));
        if !is_blind || self.has_leaks() {
            return None;
        }

        let unread = unknown().filter_map(|finding| match finding.witness.as_deref() {
            Some(Witness::Unread(kind)) => Some(words::kind(kind)),
            _ => None,
        });
        let unread = unread.chain(unread_pods.map(|pods| pods.resource.clone()));
        let unread = Vec::from_iter(BTreeSet::from_iter(unread)).join(", ");
        let mut details = Vec::from_iter(self.all_that_failed(unread_pods));
        let cause = if unread.is_empty() {
            "no object has both a known API version and a creation time".to_owned()
        } else if self.origin.is_dump && self.plan.is_complete() {
            details.push("`spark-sweeper audit --help` shows how to save a whole dump.".to_owned());
            format!("the dump has no {unread}")
        } else {
            format!("the {unread} could not be read")
        };
        Some(Blindness { cause, details })
    }

    fn is_unreadable_wherever_asked(&self, entry: &Coverage) -> bool {
        let is_unreadable_in = |name: &str| entry.visibility_in(name) == Visibility::Unreadable;
        let named: Option<Vec<_>> = self
            .policies
            .iter()
            .map(|it| it.named_namespaces())
            .collect();
        let named = named.unwrap_or_default().concat();
        entry.is_unreadable_everywhere()
            || !named.is_empty() && named.iter().all(|name| is_unreadable_in(name))
    }

    /// One line for all the kinds, as they mostly fail for one cause. That of the pods matters most.
    fn all_that_failed(&self, pods: Option<&Coverage>) -> Option<String> {
        let is_pods = |entry: &&Coverage| pods.is_some_and(|pods| pods.kind == entry.kind);
        let first = self.faults_to_tell().find(is_pods);
        let first = first.or(self.faults_to_tell().next())?;
        let others = self.faults_to_tell().filter(|it| it.kind != first.kind);
        let others = match Vec::from_iter(others.map(|entry| entry.resource.as_str())) {
            none if none.is_empty() => String::new(),
            some => format!(" (also unread: {})", some.join(", ")),
        };
        Some(format!(
            "Incomplete: {} {}{others}. {}",
            first.resource,
            first.status,
            first.error.as_deref().unwrap_or_default()
        ))
    }
}
