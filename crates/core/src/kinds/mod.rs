//! One file for each kind and scheduler: where it is served, and how its JSON becomes a record.

mod builtin;
mod coscheduling;
mod decoder;
mod groups;
mod ingress;
mod intern;
pub mod kueue;
mod launcher;
mod managers;
mod marks;
mod pod;
mod pod_end;
mod pod_json;
mod queues;
mod raw;
mod registry;
mod requests;
mod spec;
mod trouble;
mod volcano;
mod yunikorn;

pub use decoder::{Decoder, Undecodable, group_of};
pub use registry::{
    CLAIM, CONFIG_MAP, NAMESPACE, POD, SERVICE, VOLCANO_GROUP, has_ids_outside_labels,
    is_metadata_only, kinds_to_read, launcher_kinds, specs,
};
