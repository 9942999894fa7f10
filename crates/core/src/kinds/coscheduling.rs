//! The PodGroup of the coscheduling plugin. It holds no quota and its phase misleads, so only its metadata is read.

use super::spec::KindSpec;
use crate::model::{Class, Kind};

pub static POD_GROUPS: KindSpec = KindSpec {
    kind: Kind {
        group: "scheduling.x-k8s.io",
        versions: &["v1alpha1"],
        ..Kind::core(Class::PodGroup, "PodGroup", "podgroups")
    },
    decode: None,
    joined_by: &["scheduling.x-k8s.io/pod-group"],
};
