//! The PodGroup of the coscheduling plugin. It holds no quota and its phase misleads, so only its metadata is read.

use super::KindSpec;
use crate::model::{Class, Kind};

pub static POD_GROUPS: KindSpec = KindSpec {
    kind: Kind {
        class: Class::PodGroup,
        group: "scheduling.x-k8s.io",
        name: "PodGroup",
        plural: "podgroups",
        versions: &["v1alpha1"],
        scheduler: None,
    },
    decode: None,
    joined_by: &["scheduling.x-k8s.io/pod-group"],
};
