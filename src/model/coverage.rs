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

impl Status {
    pub fn is_fault(self) -> bool {
        matches!(self, Self::Forbidden | Self::Failed)
    }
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
    #[serde(skip)]
    everywhere: Visibility,
    #[serde(skip)]
    unreadable_in: BTreeSet<Text>,
}

impl Coverage {
    pub fn new(kind: &'static Kind, status: Status) -> Self {
        Self {
            kind,
            resource: kind.resource(),
            status,
            error: None,
            everywhere: Visibility::Seen,
            unreadable_in: BTreeSet::new(),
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
        if self.unreadable_in.contains(namespace) {
            Visibility::Unreadable
        } else {
            self.everywhere
        }
    }

    pub fn is_unreadable_everywhere(&self) -> bool {
        self.everywhere == Visibility::Unreadable
    }
}
