//! The binary against a real kube-apiserver. One test binary, so that its tests share a control plane.

#[path = "../support/mod.rs"]
mod support;

mod deploy;
mod test_bed;
