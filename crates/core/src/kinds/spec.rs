//! What the file of a kind provides, and what it is given to decode with.

use super::{
    intern::Interner,
    raw::{Map, Meta},
};
use crate::{
    config::Policy,
    model::{Detail, Kind},
};

type DecodeDetail = for<'a> fn(&'a [u8], &mut Context) -> serde_json::Result<(Meta<'a>, Detail)>;

pub struct KindSpec {
    pub kind: Kind,
    /// `None` where the metadata says it all, and so nothing else is asked of the server.
    pub(super) decode: Option<DecodeDetail>,
    /// The labels and annotations by which a pod names an object of this kind as its group.
    pub(super) joined_by: &'static [&'static str],
}

impl KindSpec {
    pub(super) const fn metadata_only(kind: Kind) -> Self {
        Self {
            kind,
            decode: None,
            joined_by: &[],
        }
    }
}

pub struct Context<'a> {
    pub policy: &'a Policy,
    pub pool: Interner,
}

impl Context<'_> {
    /// The values of the app labels among `labels`.
    pub fn app_ids<'m>(&self, labels: &'m Map) -> impl Iterator<Item = &'m str> {
        self.policy
            .app_labels()
            .filter_map(|key| labels.get(key))
            .filter(|id| !id.is_empty())
    }
}
