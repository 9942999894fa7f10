//! The kinds that a scheduler keeps for a group of pods.

use super::{coscheduling, kueue, spec::KindSpec, volcano};

pub static GROUP_KINDS: [&KindSpec; 3] = [
    &volcano::POD_GROUPS,
    &coscheduling::POD_GROUPS,
    &kueue::WORKLOADS,
];
