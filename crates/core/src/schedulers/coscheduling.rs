//! The coscheduling plugin. Its PodGroup holds no quota and its phase misleads, so only the metadata is read.

use super::scheduler::Scheduler;
use crate::kinds::spec::KindSpec;
use crate::model::{Class, Kind};

static KINDS: [KindSpec; 1] = [KindSpec::metadata_only(Kind {
    group: "scheduling.x-k8s.io",
    versions: &["v1alpha1"],
    ..Kind::core(Class::PodGroup, "PodGroup", "podgroups")
})];

pub struct Coscheduling;

impl Scheduler for Coscheduling {
    fn name(&self) -> &'static str {
        "coscheduling"
    }

    fn kinds(&self) -> &'static [KindSpec] {
        &KINDS
    }

    fn joined_by(&self) -> &'static [&'static str] {
        &["scheduling.x-k8s.io/pod-group"]
    }
}
