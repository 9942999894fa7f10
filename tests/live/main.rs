//! The binary against a real kube-apiserver. One test binary, so that its tests share a control plane.

#[path = "../support/mod.rs"]
mod support;

mod archive;
mod audit;
mod backlog;
mod bad_days;
mod bad_input;
mod brakes;
mod clock;
mod compare;
mod deploy;
mod discovery;
mod dump_recipe;
mod empty_lists;
mod evidence;
mod faults;
mod fixtures;
mod gate;
mod ingresses;
mod installed;
mod kubeconfigs;
mod kueue_races;
mod metrics;
mod narrow_rights;
mod nudges;
mod printed;
mod queues;
mod races;
mod real_spark;
mod released;
mod replicas;
mod retries;
mod safety_page;
mod scenarios;
mod schedule;
mod served_report;
mod setup;
mod slow_replies;
mod suspect_events;
mod sweep;
mod test_bed;
mod trail;
mod warnings;
mod watching;
