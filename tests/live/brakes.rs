//! What holds a sweep back: limits, the breaker, modes and the pause.

use std::time::Duration;

use crate::fixtures::*;
use crate::support::*;

#[test]
fn the_budget_drains_over_several_sweeps_in_whole_apps_and_quota_goes_first() {
    let sandbox = Sandbox::new();
    sandbox.sweeper.configure("limits: {deletesPerSweep: 6}");
    let apps = sandbox.leaks(3);
    let workload = apps[1].workload("batch", 64);
    sandbox.plane.restore([&workload]);

    let first = sandbox.sweep(&[]).exits(0);

    sandbox.assert_deletes_sent(&[apps[1].objects(), vec![workload]].concat());
    assert_outcomes(&first, &apps[0].objects(), &["deferred"]);
    for left in [4, 0] {
        sandbox.sweep(&[]).exits(0);
        assert_eq!(sandbox.names().len(), left);
    }
}

#[test]
fn an_app_larger_than_the_budget_drains_too_and_its_driver_goes_last() {
    let sandbox = Sandbox::new();
    sandbox.sweeper.configure("limits: {deletesPerSweep: 3}");
    let app = sandbox.leak("large");

    sandbox.sweep(&[]).exits(0);
    assert_eq!(Vec::from_iter(sandbox.names()), [app.driver.name()]);

    sandbox.sweep(&[]).exits(0);
    sandbox.assert_deletes_sent(&app.objects());
}

#[test]
fn deletes_keep_to_their_rate() {
    let sandbox = Sandbox::new();
    sandbox.sweeper.configure("limits: {deletesPerSecond: 5}");
    let apps = sandbox.leaks(4);

    sandbox.sweep(&[]).exits(0);

    sandbox.assert_deletes_sent(&objects_of(&apps));
    let deletes = sandbox.proxy.requests(Request::is_delete);
    let span = deletes[15].received - deletes[0].received;
    assert!(
        span >= Duration::from_secs(2),
        "16 deletes took only {span:?}"
    );
}

/// Three apps with a Running executor, of which the breaker allows two.
fn too_many_running_pods() -> (Sandbox<'static>, Vec<App>) {
    let sandbox = Sandbox::new();
    sandbox.sweeper.configure("limits: {breakerApps: 2}");
    let apps = sandbox.leaks(3);
    (sandbox, apps)
}

#[test]
fn the_breaker_spares_apps_with_running_pods_until_a_person_overrides_it() {
    let (sandbox, apps) = too_many_running_pods();
    let finished = App::long_dead(&sandbox.namespace, "finished").driver;
    sandbox.plane.restore([&finished]);
    sandbox.run(&["audit"]).exits(0).says("breaker");

    assert_outcomes(
        &sandbox.sweep(&[]).exits(0),
        &objects_of(&apps),
        &["deferred"],
    );
    sandbox.assert_deletes_sent(&[finished]);

    assert_outcomes(
        &sandbox.sweep(&["--override-breaker"]).exits(0),
        &objects_of(&apps),
        &["deleted"],
    );
}

#[test]
fn a_reviewed_plan_passes_the_breaker() {
    let (sandbox, apps) = too_many_running_pods();
    sandbox
        .sweeper
        .write("plan.json", &sandbox.audit(&[]).exits(0).stdout);

    sandbox.sweep(&["--plan", "plan.json"]).exits(0);

    sandbox.assert_deletes_sent(&objects_of(&apps));
}

#[test]
fn the_daemon_shows_an_open_breaker_and_closes_it_at_the_limit() {
    let (sandbox, apps) = too_many_running_pods();
    let daemon = sandbox.daemon(&ENFORCE);
    daemon.wait_for_metric("breaker_open", &[], 1.0);
    daemon.wait_for_fresh_sweep();
    sandbox.assert_deletes_sent(&[]);

    sandbox.api.delete(&apps[0].executor(1));

    sandbox.wait_until_gone(&objects_of(&apps));
    daemon.wait_for_metric("breaker_open", &[], 0.0);
}

#[test]
fn the_daemon_only_audits_unless_told_to_enforce() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead");

    let daemon = sandbox.daemon(&[]);
    daemon.wait_for_sweeps(2);

    assert_eq!(daemon.metrics().sum("leaked_objects", &[]), Some(4.0));
    assert_eq!(sandbox.proxy.writes(), [""; 0]);
}

#[test]
fn each_way_to_cap_the_mode_defers_every_delete() {
    let enforcing_override = "overrides: [{match: {namespaces: ['*']}, mode: enforce}]";
    let only_elsewhere = format!("enforceNamespaces: [elsewhere]\n{enforcing_override}");
    for (config, args, annotation) in [
        ("mode: audit", &[][..], None),
        ("mode: audit", &[], Some("enforce")),
        (enforcing_override, &["--mode", "audit"], None),
        (enforcing_override, &[], Some("audit")),
        (&only_elsewhere, &[], None),
        ("mode: enforce", &[], Some("pleas-stop")),
    ] {
        let sandbox = Sandbox::new();
        let app = sandbox.leak("dead");
        sandbox.sweeper.configure(config);
        sandbox
            .api
            .annotate(&sandbox.namespace_object(), MODE, annotation);

        let sweep = sandbox.sweep(args).exits(0);

        assert_eq!(
            sandbox.proxy.writes(),
            [""; 0],
            "with {config:?}, {args:?} and {annotation:?}"
        );
        assert_outcomes(&sweep, &app.objects(), &["deferred"]);
    }
}

#[test]
fn a_namespace_that_is_off_is_not_even_reported() {
    let (off, on) = (Sandbox::new(), Sandbox::new());
    off.leak("hidden");
    let swept = on.leak("swept");
    off.api.annotate(&off.namespace_object(), MODE, Some("off"));

    let sweep = on.sweep(&["-n", &off.namespace]).exits(0);

    assert_eq!(sweep.rows().len(), 4);
    on.assert_deletes_sent(&swept.objects());
}

#[test]
fn unreadable_namespaces_mean_audit_unless_a_person_named_them() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    sandbox
        .sweeper
        .configure(&format!("namespaces: {{include: [{}]}}", sandbox.namespace));
    sandbox.restrict_to(&[
        ("get list", &READABLE.replace("namespaces ", "")),
        ("delete", DELETABLE),
    ]);

    let unnamed = sandbox
        .sweeper
        .run(&["sweep", "--yes", "-o", "json"])
        .exits(1);
    assert_eq!(unnamed.coverage("namespaces"), "forbidden");
    sandbox.assert_deletes_sent(&[]);

    sandbox.sweep(&[]).exits(0);
    sandbox.assert_deletes_sent(&app.objects());
}

#[test]
fn a_dry_run_proves_the_rights_and_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.sweeper.configure("releaseKueueGroups: true");
    let (app, group) = (sandbox.leak("dead"), sandbox.app("group").failed(HOUR));
    let workload = group.group_workload("batch", 8);
    sandbox.plane.restore([&group.driver, &workload]);
    let before = sandbox.api.objects(&sandbox.namespace);

    let allowed = sandbox.sweep(&["--dry-run"]).exits(0);
    assert_outcomes(
        &allowed,
        &[app.objects(), vec![workload]].concat(),
        &["dry-run"],
    );
    sandbox.assert_deletes_sent(&app.objects());

    sandbox.restrict_to(&[("get list", READABLE)]);
    assert_eq!(
        sandbox
            .sweep(&["--dry-run"])
            .exits(1)
            .outcome(&app.executor(1)),
        "failed"
    );

    assert_eq!(sandbox.api.objects(&sandbox.namespace), before);
    assert!(
        sandbox
            .api
            .list("v1", "Event", &sandbox.namespace)
            .is_empty()
    );
}

#[test]
fn a_suspect_is_deleted_only_when_its_own_reason_is_named() {
    let sandbox = Sandbox::new();
    let app = sandbox.suspect("sidecar");

    for args in [&[][..], &["--delete-suspect", "launcher-gone"]] {
        assert_eq!(
            sandbox.sweep(args).exits(0).verdict(&app.driver),
            "suspect driver-exited"
        );
        sandbox.assert_deletes_sent(&[]);
    }

    sandbox
        .sweep(&["--delete-suspect", "driver-exited"])
        .exits(0);
    sandbox.assert_deletes_sent(&[app.driver]);
}

#[test]
fn a_pause_in_mid_sweep_stops_the_deletes_within_one_batch() {
    let sandbox = Sandbox::new();
    sandbox.sweeper.configure("limits: {deletesPerSecond: 2}");
    sandbox.leaks(15);
    let lease = sandbox.lease();
    sandbox.plane.restore([&lease]);
    sandbox.proxy.before(Request::is_delete, move |api| {
        api.annotate(&lease, PAUSE, Some("incident"))
    });

    sandbox
        .sweep(&["--lease", &sandbox.lease_name()])
        .exits(2)
        .says("incident");

    let deletes = sandbox.proxy.deletes().len();
    assert!(
        (1..=20).contains(&deletes),
        "{deletes} deletes are more than ten seconds' worth"
    );
}
