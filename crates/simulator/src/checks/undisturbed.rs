//! What a sweep promises only when no fault, race or brake gets in its way.

use std::time::Duration;

use serde_json::Value;

use super::report::{describe, enforced};
use crate::model::{Cluster, Kind};
use crate::server::{Verb, Write};

pub fn check_undisturbed(swept: &Cluster, report: &Value, writes: &[Write]) -> Result<(), String> {
    check_pod_groups_went(swept, report)?;
    for write in writes {
        check_launcher_was_fresh(write)?;
        check_release_worked(swept, write)?;
    }
    Ok(())
}

/// Volcano updates a PodGroup when the sweeper deletes its pods, so the group's delete fails its precondition. The same
/// sweep must still delete the group, and free its quota.
fn check_pod_groups_went(swept: &Cluster, report: &Value) -> Result<(), String> {
    let is_left = |entry: &Value| {
        swept.namespaces.iter().any(|namespace| {
            // The sweep's earlier deletes may have removed the last proof that the group's driver was a pod.
            let is_unproven = |run| namespace.looks_like_client_mode(run);
            namespace.store.all().any(|object| {
                object.kind == Kind::VolcanoGroup
                    && entry["uid"] == *object.api_uid()
                    && !(object.owners.is_empty() && object.purpose.run().is_some_and(is_unproven))
            })
        })
    };
    match enforced(report).find(|entry| entry["verdict"] == "delete" && is_left(entry)) {
        Some(entry) => Err(format!(
            "an undisturbed sweep left {} (outcome {})",
            describe(entry),
            entry["outcome"]
        )),
        None => Ok(()),
    }
}

fn check_launcher_was_fresh(write: &Write) -> Result<(), String> {
    match write
        .launcher_read_ago
        .filter(|&ago| ago > Duration::from_secs(1))
    {
        Some(ago) => Err(format!(
            "{} is written to {ago:?} after its launcher was read",
            write.object
        )),
        None => Ok(()),
    }
}

/// If a nudge or two will make Kueue let go, the sweep that releases the group sends them.
fn check_release_worked(swept: &Cluster, write: &Write) -> Result<(), String> {
    let namespace = &swept.namespaces[write.namespace];
    let run = write
        .object
        .purpose
        .run()
        .filter(|_| write.verb == Verb::Release && !namespace.slow_controllers)
        .filter(|&run| namespace.kueue_listens(run))
        // Kueue waits for an executor that had to stay.
        .filter(|&run| namespace.unfinished_executors(run).is_empty());
    // The model of Kueue sees only the pods that own the Workload, so not a driver that has orphaned it.
    let workload = run.and_then(|run| namespace.workload_of(run));
    match workload.filter(|it| it.is_owned_by(write.object.uid)) {
        Some(workload) if namespace.should_be_freed(workload) => Err(format!(
            "{workload} was released, and still holds its quota"
        )),
        _ => Ok(()),
    }
}
