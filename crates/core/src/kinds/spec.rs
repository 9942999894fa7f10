//! What the file of a kind provides, and what it is given to decode with.

use super::intern::Interner;
use super::raw::{Map, Meta};
use crate::config::Policy;
use crate::model::{Detail, Kind};

pub type Decoded<'a> = serde_json::Result<(Meta<'a>, Detail)>;
type Decode = for<'a> fn(&'a [u8], &mut Context) -> Decoded<'a>;

pub struct KindSpec {
    pub kind: Kind,
    /// `None` where the metadata says it all, and so nothing else is asked of the server.
    pub(super) decode: Option<Decode>,
}

impl KindSpec {
    pub(crate) const fn new(kind: Kind, decode: Decode) -> Self {
        let decode = Some(decode);
        Self { kind, decode }
    }

    pub(crate) const fn metadata_only(kind: Kind) -> Self {
        Self { kind, decode: None }
    }
}

pub struct Context<'a> {
    pub policy: &'a Policy,
    pub pool: Interner,
}

impl Context<'_> {
    /// The values of the app labels among `labels`.
    pub fn app_ids<'m>(&self, labels: &'m Map) -> impl Iterator<Item = &'m str> {
        let keys = self.policy.app_labels();
        keys.filter_map(|key| labels.find(key)?.non_empty())
    }
}
