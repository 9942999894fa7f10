//! Which kinds could be read. What could not is unknown, never absent.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Kind, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Read,
    Absent,
    Forbidden,
    Failed,
}

/// Whether an object that the snapshot lacks is known not to exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Seen,
    /// The dump has none of the kind, which may mean that nobody asked for it.
    NotDumped,
    Unreadable,
}

/// How the reading of one kind went.
#[derive(Clone, Debug, Serialize)]
pub struct Coverage {
    #[serde(skip)]
    pub kind: &'static Kind,
    pub resource: String,
    pub status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// Whether the report is complete without it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub optional: bool,
    /// An API version at which it was read, and whose meaning this release does not know.
    #[serde(rename = "unknownVersion", skip_serializing_if = "Option::is_none")]
    pub unknown_version: Option<String>,
    #[serde(skip)]
    everywhere: Visibility,
    #[serde(skip)]
    unreadable_in: BTreeSet<Text>,
}

impl Coverage {
    pub fn new(kind: &'static Kind, status: Status, optional: bool) -> Self {
        Self {
            kind,
            resource: kind.resource(),
            status,
            error: None,
            optional,
            unknown_version: None,
            everywhere: Visibility::Seen,
            unreadable_in: BTreeSet::new(),
        }
    }

    pub fn is_unreadable(&self) -> bool {
        matches!(self.status, Status::Forbidden | Status::Failed)
    }

    /// Whether it makes the report incomplete.
    pub fn is_fault(&self) -> bool {
        self.is_unreadable() && !self.optional
    }

    pub fn note_version(&mut self, api_version: &str) {
        if self.unknown_version.is_none() && !self.kind.knows(api_version) {
            self.unknown_version = Some(api_version.to_owned());
        }
    }

    pub fn mark_not_dumped(&mut self) {
        self.everywhere = Visibility::NotDumped;
    }

    /// Records a fault in one namespace, or with `None` in all.
    pub fn mark_unreadable(&mut self, namespace: Option<Text>, status: Status, error: String) {
        self.status = self.status.max(status);
        self.error.get_or_insert(error);
        match namespace {
            Some(namespace) => _ = self.unreadable_in.insert(namespace),
            None => self.everywhere = Visibility::Unreadable,
        }
    }

    pub fn visibility_in(&self, namespace: &str) -> Visibility {
        match self.unreadable_in.contains(namespace) {
            true => Visibility::Unreadable,
            false => self.everywhere,
        }
    }

    pub fn is_unreadable_everywhere(&self) -> bool {
        self.everywhere == Visibility::Unreadable
    }
}
