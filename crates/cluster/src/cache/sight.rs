//! Which kinds count as read.

use std::rc::Rc;

use sweeper_core::model::{Coverage, Kind, Object, Text};

use crate::Catalog;

/// Which kinds could be read at one moment. It hides the cached records of the others, which may be out of date.
#[derive(Default)]
pub struct Sight {
    pub catalog: Rc<Catalog>,
    pub coverage: Vec<Coverage>,
    pub cluster_id: Option<Text>,
    /// The kinds whose records may be out of date, in one namespace or with `None` in all.
    pub(super) unread: Vec<(&'static Kind, Option<Text>)>,
}

impl Sight {
    pub fn hides(&self, object: &Object) -> bool {
        let mut unread = self.unread.iter();
        unread.any(|(kind, scope)| {
            *kind == object.kind && scope.as_ref().is_none_or(|it| *it == object.namespace)
        })
    }

    pub fn is_complete(&self) -> bool {
        !self.coverage.iter().any(Coverage::is_fault)
    }
}
