//! Kubernetes' own kinds and the launchers: where each is served, and how its JSON becomes a record.

mod builtin;
mod decoder;
pub(crate) mod intern;
mod launcher;
mod managers;
mod marks;
mod needs;
mod pod;
mod pod_end;
pub(crate) mod pod_json;
pub(crate) mod raw;
mod registry;
pub(crate) mod spec;
pub(crate) mod trouble;

pub use builtin::{CLAIM, CONFIG_MAP, NAMESPACE, SECRET, SERVICE};
pub use decoder::{Decoder, Undecodable, group_of};
pub use pod::POD;
pub use registry::{
    has_ids_outside_labels, is_metadata_only, kinds_to_read, launcher_kinds, specs,
};
