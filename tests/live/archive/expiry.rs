//! Who removes old records, and whose.

use std::path::PathBuf;

use super::bed::{Archived, unpack};
use crate::support::*;

/// Copies of a real record in a day long past: one of this namespace, and one of another.
fn old_records(bed: &Archived) -> [PathBuf; 2] {
    bed.leak("etl");
    bed.sweep(&[]).exits(0);
    bed.configure("retention: 30d", "");
    let file = &bed.files("entries")[0];
    [("2020-01-02", &*bed.namespace), ("2020-01-01", "another")].map(|(day, namespace)| {
        let day = file.parent().unwrap().with_file_name(day);
        std::fs::create_dir(&day).unwrap();
        let copy = day.join(file.file_name().unwrap());
        std::fs::write(&copy, unpack(file).replace(&bed.namespace, namespace)).unwrap();
        copy
    })
}

#[test]
fn only_an_enforcing_daemon_expires_records_and_only_of_its_own_namespaces() {
    let bed = Archived::new();
    let [ours, theirs] = old_records(&bed);
    let count = bed.files("entries").len();

    bed.sweep(&["--mode", "audit"]).exits(0);
    bed.sweep(&[]).exits(0);
    bed.daemon(&["--mode", "audit"]).wait_for_sweeps(2);
    let annotate = |mode| {
        bed.api
            .annotate(&bed.namespace_object(), "spark-sweeper/mode", mode)
    };
    annotate(Some("audit"));
    bed.daemon(&["--mode", "enforce"]).wait_for_sweeps(2);
    assert!(ours.exists());

    annotate(None);
    let _daemon = bed.daemon(&["--mode", "enforce"]);
    wait_until("the expiry", || !ours.exists());
    assert!(theirs.exists());
    assert_eq!(bed.files("entries").len(), count - 1);
}

#[test]
fn a_paused_daemon_expires_nothing_until_the_pause_is_lifted() {
    let bed = Archived::new();
    let [ours, _] = old_records(&bed);
    let lease = new_object("coordination.k8s.io/v1", "Lease", &bed.namespace, "pause");
    bed.api
        .create(&lease.clone().annotation("spark-sweeper/paused", "why"));

    let daemon = bed.daemon(&[
        "--mode",
        "enforce",
        "--lease",
        &format!("{}/pause", bed.namespace),
    ]);
    daemon.wait_for_sweeps(3);
    assert!(ours.exists());

    bed.api.annotate(&lease, "spark-sweeper/paused", None);
    wait_until("the expiry", || !ours.exists());
}
