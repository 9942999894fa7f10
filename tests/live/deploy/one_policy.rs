//! Without `--config`, a command goes by the installed daemon, under whatever name it is installed.

use serde_json::{Value, json};

use super::release::{CHART, Release};
use crate::fixtures::*;
use crate::support::*;

/// Installations are seen from the whole cluster, so the cases have a control plane of their own, in turn.
#[test]
fn a_command_goes_by_the_installation_and_by_no_look_alike() {
    let plane = ControlPlane::start();
    for case in [
        the_command_that_queues_prints_keeps_what_the_daemon_keeps,
        it_is_found_under_any_name_and_of_the_last_release_too,
        the_daemons_flags_count,
        the_pause_and_its_near_misses_bind_whatever_the_configuration,
        a_sweep_that_does_not_know_the_policy_is_refused_and_an_audit_goes_on,
        a_tenants_look_alike_sets_nothing,
        a_caller_who_may_not_list_cluster_roles_reads_the_default_name,
    ] {
        case(&Sandbox::within(&plane));
    }
}

fn keeping() -> Value {
    json!({"config": {"mode": "enforce", "retention": "never"}})
}

fn config_map(namespace: &str, name: &str, yaml: &str) -> Value {
    new_object("v1", "ConfigMap", namespace, name).set("/data/config.yaml", yaml)
}

fn the_command_that_queues_prints_keeps_what_the_daemon_keeps(user: &Sandbox) {
    let app = user.leak("dead");
    let workload = app.workload("batch", 4);
    user.plane.restore([&workload]);
    let release = Release::named(user.plane, "platform", "argo");
    release.install(&keeping());

    let queues = user.run(&["queues"]).exits(0).never_says("differs");
    assert_eq!(
        queues.stderr,
        "Configuration: the installed daemon's, configmap:platform/argo-spark-sweeper\n"
    );
    let explained = user
        .run(&["explain", "dead", "-o", "json", "--grace", "1h"])
        .exits(0);
    assert!(explained.never_says("configuration differs").report()["daemonVerdicts"].is_null());
    user.run(&["check"])
        .exits(0)
        .says("argo-spark-sweeper: valid, mode enforce");
    let own = user
        .audit(&["--config", "defaults"])
        .says("configuration differs");
    assert_eq!(own.verdict(&app.driver), "delete driver-failed");

    let printed = queues
        .stdout
        .lines()
        .find_map(|line| line.split_once("spark-sweeper sweep"));
    let flags = printed.unwrap().1.split_whitespace();
    let words = Vec::from_iter(["sweep", "--yes"].into_iter().chain(flags));
    user.sweeper.run(&words).exits(0);
    assert!(user.api.fetch(&app.driver).is_some() && user.api.fetch(&workload).is_none());

    let looks = || user.proxy.requests(listing("clusterroles")).len();
    let before = looks();
    user.sweeper.write("dump.json", &app.driver.to_string());
    user.run(&["audit", "--from", "dump.json"])
        .never_says("installed");
    user.run(&["check", "--offline"]).exits(0);
    user.daemon(&[]).wait_for_sweeps(1);
    assert_eq!(looks(), before);
    release.uninstall();
}

fn it_is_found_under_any_name_and_of_the_last_release_too(user: &Sandbox) {
    let app = user.leak("dead");
    let is_kept = || user.audit(&[]).exits(0).verdict(&app.driver) == "wait retention";
    for (namespace, name, key, value) in [
        ("spark-sweeper", "spark-sweeper", "/replicaCount", json!(1)),
        ("platform", "argo", "/nameOverride", json!("janitor")),
        ("tools", "argo", "/fullnameOverride", json!("tools")),
        ("tools", "argo", "/rbac/create", json!(false)),
    ] {
        let (release, values) = (
            Release::named(user.plane, namespace, name),
            keeping().set(key, value),
        );
        release.install_as_released(&values);
        assert!(is_kept(), "as released: {values}");
        release.install(&values);
        assert!(is_kept(), "{values}");
        release.uninstall();
        assert!(!is_kept(), "uninstalled: {values}");
    }

    let release = Release::named(user.plane, "tools", "rendered");
    let rendered = release.helm(&format!(
        "template rendered {CHART} --set config.retention=never"
    ));
    let file = user.sweeper.write("rendered.yaml", &rendered.stdout);
    release.kubectl(&format!("apply -f {}", file.display()));
    // The emergency stop.
    release.kubectl(
        "delete clusterrolebinding,rolebinding -A -l app.kubernetes.io/name=spark-sweeper",
    );
    assert!(is_kept());
    release.kubectl(&format!("delete --ignore-not-found -f {}", file.display()));
}

fn the_daemons_flags_count(user: &Sandbox) {
    let app = user.leak("dead");
    let release = Release::named(user.plane, "flags", "argo");
    let values = |flag: &str| json!({"config": {"mode": "enforce"}, "extraArgs": [flag]});

    release.install_as_released(&values("--mode=audit"));
    user.sweep(&[]).exits(0);
    release.install(&values("--namespace=elsewhere"));
    user.sweep(&[]).exits(0).says("No installation covers");
    release.install(&values("--grace=1000d"));
    user.sweep(&[]).exits(0);
    // The daemon's account may not read the Deployment.
    user.log_in(&release.account().token);
    wait_until("the rights", || user.audit(&[]).code == Some(0));
    assert!(
        user.audit(&[])
            .says("configmap:flags/")
            .verdict(&app.service())
            .starts_with("wait")
    );

    user.assert_deletes_sent(&[]);
    release.uninstall();
}

fn the_pause_and_its_near_misses_bind_whatever_the_configuration(user: &Sandbox) {
    let app = user.leak("dead");
    let release = Release::named(user.plane, "paused", "argo");
    release.install_as_released(&json!({"config": {"mode": "enforce"}}));
    user.sweeper.write("own.yaml", "grace: 1m");

    for (lease, to_lift) in [
        (
            release.lease().annotation(PAUSE, "outage"),
            "spark-sweeper/paused-",
        ),
        (
            release.lease().annotation("spark-sweeper/pause", "outage"),
            "spark-sweeper/pause-",
        ),
        (
            release.lease().label(PAUSE, "outage"),
            "kubectl label lease",
        ),
    ] {
        user.plane.restore([lease]);
        for flags in [
            &[][..],
            &["--config", "defaults"],
            &["--config", "own.yaml", "--lease", &user.lease_name()],
        ] {
            user.sweep(flags).exits(2).says("outage").says(to_lift);
        }
        user.run(&["audit"])
            .exits(0)
            .says("outage")
            .never_says("spark-sweeper sweep");
    }

    // Set after the sweep has first looked.
    user.plane.restore([release.lease()]);
    let (api, lease, seen) = (
        user.api.clone(),
        release.lease(),
        std::sync::atomic::AtomicUsize::new(0),
    );
    user.proxy.always(
        |request| request.path.ends_with("/leases/argo-spark-sweeper"),
        Fault::hook(move || {
            if seen.fetch_add(1, std::sync::atomic::Ordering::Relaxed) == 1 {
                api.annotate(&lease, PAUSE, Some("late"));
            }
        }),
    );
    let late = user.sweep(&["--config", "defaults", "--lease", &user.lease_name()]);
    assert_eq!(late.exits(2).report()["paused"], "late");
    user.assert_deletes_sent(&[]);

    user.api.annotate(&release.lease(), PAUSE, None);
    user.sweep(&[]).exits(0);
    user.assert_deletes_sent(&app.objects());
    release.uninstall();
}

fn a_sweep_that_does_not_know_the_policy_is_refused_and_an_audit_goes_on(user: &Sandbox) {
    let app = user.leak("dead");
    let release = Release::named(user.plane, "broken", "argo");
    release.install(&keeping());
    let is_refused_for = |cause: &str| {
        user.sweep(&[])
            .exits(2)
            .says(cause)
            .says("--config defaults");
        let audit = user.audit(&[]).exits(0);
        assert!(
            audit.report().text("/warnings/0").contains(cause),
            "{audit}"
        );
        user.assert_deletes_sent(&[]);
    };

    user.proxy.always(
        listing("clusterroles"),
        Fault::Reply(Response::failure(400, "BadRequest")),
    );
    is_refused_for("the search for installed daemons failed");
    user.sweep(&["--config", "defaults"])
        .exits(1)
        .says("the pause cannot be read");
    user.proxy.heal();
    let own = config_map("broken", &release.full_name(), "retentoin: never");
    user.plane.restore([&own]);
    is_refused_for("unknown key `retentoin`");
    user.run(&["check"]).exits(2);
    user.api.delete(&own);
    is_refused_for("there is no such ConfigMap");

    user.sweep(&["--config", "defaults"]).exits(0);
    user.assert_deletes_sent(&app.objects());
    release.uninstall();
}

fn a_tenants_look_alike_sets_nothing(admin: &Sandbox) {
    let young = admin.app("young").failed(HOUR);
    admin.plane.restore([&young.driver]);
    let stolen = admin.sweeper.write("unused", "").with_file_name("stolen");
    let config = json!({"mode": "enforce", "retention": "0s", "archive": {"url": format!("file://{}", stolen.display())}});
    // All that the chart makes inside a namespace.
    let values =
        json!({"config": config, "rbac": {"create": false}, "admissionPolicy": {"enabled": false}});
    let tenants = ["spark-sweeper", &admin.namespace].map(|it| Release::at(admin.plane, it));
    tenants.iter().for_each(|it| it.install(&values));

    let dead = admin.leak("dead");
    admin
        .sweep(&[])
        .exits(0)
        .tells("No ClusterRole vouches for");

    admin.assert_deletes_sent(&dead.objects());
    assert!(!stolen.exists());
    tenants.iter().for_each(Release::uninstall);
}

fn a_caller_who_may_not_list_cluster_roles_reads_the_default_name(user: &Sandbox) {
    let app = user.leak("dead");
    let rights = [("get list", READABLE), ("delete", DELETABLE)];
    user.log_in(
        &user
            .plane
            .cluster_account(&user.namespace, "person", &rights),
    );
    let release = Release::at(user.plane, "spark-sweeper");
    release.install_as_released(&keeping());

    user.sweep(&[])
        .exits(0)
        .says("configmap:spark-sweeper/spark-sweeper");
    assert!(user.api.fetch(&app.driver).is_some());

    release.uninstall();
    let by_argo = Release::named(user.plane, "platform", "prod");
    by_argo.install(&keeping());
    user.sweep(&[])
        .exits(2)
        .says("--config configmap:platform/prod-spark-sweeper");
    assert!(user.api.fetch(&app.driver).is_some());

    by_argo.uninstall();
    user.sweep(&[]).exits(0);
    assert!(user.api.fetch(&app.driver).is_none());
}
