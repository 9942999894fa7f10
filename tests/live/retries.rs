//! A write that meets a conflict, loses its reply, or outlasts the read of its launcher.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use serde_json::Value;

use crate::fixtures::*;
use crate::support::*;

fn lines_about(run: &Run, object: &Value) -> Vec<Value> {
    let log = run.log().into_iter();
    log.filter(|line| line["uid"] == object.uid()).collect()
}

#[test]
fn a_pod_group_that_volcano_rewrites_goes_in_the_same_sweep_and_its_app_follows_in_order() {
    let sandbox = Sandbox::new();
    let app = App::long_dead(&sandbox.namespace, "dead");
    let group = app.pod_group("batch", 4);
    let executor =
        (app.executor(1).on_node("node")).annotation("scheduling.k8s.io/group-name", group.name());
    sandbox
        .plane
        .restore([&app.driver, &executor, &group, &app.service()]);
    let rewritten = group.clone();
    sandbox.proxy.before(deleting(&executor), move |api| {
        api.annotate(&rewritten, "touched", Some("yes"))
    });

    let sweep = sandbox.sweep(&[]).exits(0);

    let in_order = [
        executor,
        group.clone(),
        group.clone(),
        app.service(),
        app.driver,
    ];
    assert_outcomes(&sweep, &in_order, &["deleted"]);
    assert_eq!(
        sandbox.proxy.deletes(),
        in_order.each_ref().map(|it| it.name())
    );
    assert_eq!(lines_about(&sweep, &group).len(), 1);
}

#[test]
fn an_object_that_never_holds_still_is_changed_after_a_few_tries_and_counted_once() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    let (api, executor, count) = (sandbox.api.clone(), app.executor(1), AtomicUsize::new(0));
    let is_its_delete = deleting(&executor);
    let touch = move || {
        let count = count.fetch_add(1, Ordering::SeqCst).to_string();
        api.annotate(&executor, "touched", Some(&count));
    };
    sandbox.proxy.always(is_its_delete, Fault::hook(touch));

    let daemon = sandbox.daemon(&["--mode", "enforce", "--schedule", "1h"]);
    daemon.wait_for_sweeps(1);

    assert_eq!(sandbox.proxy.deletes(), [app.executor(1).name(); 4]);
    let counted = |outcome| {
        daemon
            .metrics()
            .sum("deletions_total", &[("outcome", outcome)])
    };
    assert_eq!(
        [counted("changed"), counted("deferred")],
        [Some(1.0), Some(3.0)]
    );
}

#[test]
fn a_delete_whose_reply_is_lost_counts_as_deleted_and_its_app_goes_on() {
    let sandbox = Sandbox::new();
    let app = App::long_dead(&sandbox.namespace, "dead");
    // The executor stays as terminating, and the Service is gone at once.
    let objects = [app.executor(1).on_node("node"), app.service(), app.driver];
    sandbox.plane.restore(&objects);
    for object in &objects[..2] {
        sandbox.proxy.times(1, deleting(object), Fault::Cut);
    }

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_outcomes(&sweep, &objects, &["deleted"]);
    assert_eq!(lines_about(&sweep, &objects[0]).len(), 1);
}

#[test]
fn a_pin_that_follows_a_delete_which_never_arrived_does_not_pass_for_that_delete() {
    let sandbox = Sandbox::new();
    let executor = sandbox.leak("dead").executor(1);
    let pinned = executor.clone();
    sandbox.proxy.before(deleting(&executor), move |api| {
        api.annotate(&pinned, PIN, Some("true"))
    });
    let timeout = Fault::Reply(Response::failure(504, "Timeout"));
    sandbox.proxy.times(1, deleting(&executor), timeout);

    assert_eq!(sandbox.sweep(&[]).exits(0).outcome(&executor), "changed");
    sandbox.assert_deletes_sent(&[executor]);
}

/// A finished SparkApplication with an executor and a PodGroup, and that launcher as it is once it reruns.
fn launched(sandbox: &Sandbox) -> (App, Value, Value) {
    let (app, launcher) = App::long_dead(&sandbox.namespace, "edited").under_kubeflow("FAILED");
    let group = without_owner(app.pod_group("batch", 4)).owned_by(&launcher);
    sandbox
        .plane
        .restore([&launcher, &app.driver, &app.executor(1), &group]);
    (
        app,
        group,
        launcher.set("/status/applicationState/state", "PENDING_RERUN"),
    )
}

/// Waits until every read of the launcher so far is too old for a write, however slow the machine made it.
fn outlast_the_reads(since: std::time::Instant) {
    std::thread::sleep(since.elapsed().min(Duration::from_secs(2)) * 2 + Duration::from_secs(1));
}

#[test]
fn a_rerun_that_begins_in_mid_batch_keeps_its_pod_group() {
    let sandbox = Sandbox::new();
    let (app, group, rerun) = launched(&sandbox);
    let (plane, began) = (sandbox.plane, std::time::Instant::now());
    sandbox.proxy.before(deleting(&app.executor(1)), move |_| {
        plane.restore([&rerun]);
        outlast_the_reads(began);
    });

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&group), "changed");
    sandbox.assert_deletes_sent(&[app.executor(1)]);
}

#[test]
fn a_launcher_that_is_made_again_in_mid_batch_keeps_its_pod_group() {
    let sandbox = Sandbox::new();
    let (app, group, rerun) = launched(&sandbox);
    sandbox.api.delete(&rerun);
    let (plane, began) = (sandbox.plane, std::time::Instant::now());
    sandbox.proxy.before(deleting(&app.executor(1)), move |_| {
        plane.restore([&rerun]);
        outlast_the_reads(began);
    });

    assert_eq!(sandbox.sweep(&[]).exits(0).outcome(&group), "changed");
    sandbox.assert_deletes_sent(&[app.executor(1)]);
}

#[test]
fn a_late_retry_of_a_delete_waits_for_a_new_read_of_its_launcher() {
    for (reruns, outcome) in [(true, "changed"), (false, "deleted")] {
        let sandbox = Sandbox::new();
        let (_, group, rerun) = launched(&sandbox);
        let (plane, began) = (sandbox.plane, std::time::Instant::now());
        sandbox.proxy.before(deleting(&group), move |_| {
            plane.restore(reruns.then_some(&rerun));
            outlast_the_reads(began);
        });
        let outage = Fault::Reply(Response::failure(503, "ServiceUnavailable"));
        sandbox.proxy.times(1, deleting(&group), outage);

        assert_eq!(sandbox.sweep(&[]).exits(0).outcome(&group), outcome);
        assert_eq!(sandbox.api.fetch(&group).is_some(), reruns);
    }
}

#[test]
fn a_delete_that_went_through_unseen_is_on_the_trail_though_its_launcher_has_changed() {
    let sandbox = Sandbox::new();
    let (_, group, rerun) = launched(&sandbox);
    let (plane, began) = (sandbox.plane, std::time::Instant::now());
    let was_sent = Arc::new(AtomicBool::new(false));
    let (sent, is_read) = (was_sent.clone(), reading(&group));
    sandbox.proxy.before(deleting(&group), move |_| {
        plane.restore([&rerun]);
        outlast_the_reads(began);
        sent.store(true, Ordering::Relaxed);
    });
    sandbox.proxy.times(1, deleting(&group), Fault::Cut);
    let is_later_read = move |it: &Request| was_sent.load(Ordering::Relaxed) && is_read(it);
    sandbox.proxy.times(1, is_later_read, forbidden());

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&group), "deleted");
    assert_eq!(lines_about(&sweep, &group).len(), 1);
}
